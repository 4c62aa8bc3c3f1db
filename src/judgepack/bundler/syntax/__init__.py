"""Source files, edits to their text, and helpers on syntax trees."""
