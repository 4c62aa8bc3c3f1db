"""Symbols across modules: what each import and each `module.name` stands for."""
