"""The check on what a model says about the board."""
