"""From Python's syntax to the core language."""
