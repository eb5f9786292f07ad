deepwell_library(core)
