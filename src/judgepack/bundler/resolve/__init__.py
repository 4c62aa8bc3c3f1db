"""Entry file to module graph, by Python's import rules, without running anything."""
