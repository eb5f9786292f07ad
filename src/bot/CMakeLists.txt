deepwell_library(bot deepwell_replay needs::threads)
# Its inner loops are short, and gain from being unrolled.
target_compile_options(deepwell_bot PRIVATE $<$<CONFIG:Release>:-O3>)
