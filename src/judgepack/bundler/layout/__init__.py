"""Where each module goes in the bundle, and how each symbol is spelled there."""
