"""The commands /ask and /archive, and the card and spreadsheet that carry an answer."""
