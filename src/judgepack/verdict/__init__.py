"""From a run to a ruling."""
