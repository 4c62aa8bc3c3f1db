"""Hunts for a generated input that fails, and then for a smaller one."""
