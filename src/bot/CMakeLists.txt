deepwell_library(bot deepwell_replay needs::threads)
