"""What the program can reach, and what it can see of its own names."""
