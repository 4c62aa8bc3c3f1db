"""The stages that turn a program into one file. pipeline.py runs them in order."""
