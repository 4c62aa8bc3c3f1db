"""Runs a file as a judge would: interpreters, processes and limits."""
