"""Reads a buyer's message, in English or Portuguese, into an act."""
