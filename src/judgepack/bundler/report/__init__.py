"""What the shaken program has to tell the user: refusals, warnings, notes and explanations."""
