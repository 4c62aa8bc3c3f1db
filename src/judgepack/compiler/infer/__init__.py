"""Finds the code that can run, and what is certain of each value in it."""
