deepwell_library(files deepwell_text PRIVATE needs::toml)
