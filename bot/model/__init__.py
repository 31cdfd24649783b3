"""The model: the one gate to it, and the check on all that it says."""
