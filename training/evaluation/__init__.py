"""A detector measured on labelled pictures, as it is shipped. Nothing here needs torch."""
