"""The page's door into Python."""
