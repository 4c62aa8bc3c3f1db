"""What the bundler knows about the standard library, the same on every host."""
