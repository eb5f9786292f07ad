deepwell_library(text needs::fmt)
