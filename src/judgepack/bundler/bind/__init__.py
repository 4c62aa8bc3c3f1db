"""Every name to a symbol, by Python's scoping rules."""
