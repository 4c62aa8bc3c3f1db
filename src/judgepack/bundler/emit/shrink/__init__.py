"""Rewrites of the linked tree that save bytes and keep meaning."""
