"""The parts of a beam search."""
