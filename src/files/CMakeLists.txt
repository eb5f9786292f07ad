deepwell_library(files needs::fmt PRIVATE needs::toml)
