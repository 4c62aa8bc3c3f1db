"""The bundle's text, its header and its source map."""
