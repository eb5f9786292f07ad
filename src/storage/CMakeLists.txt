deepwell_library(storage deepwell_rules PRIVATE needs::sqlite)
