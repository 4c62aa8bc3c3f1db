"""Standard modules in Python. They are compiled with a program, and never imported."""
