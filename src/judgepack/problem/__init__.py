"""What a problem brings: samples, inputs, checkers, scorers and interactors."""
