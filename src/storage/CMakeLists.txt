deepwell_library(storage deepwell_replay PRIVATE needs::sqlite)
