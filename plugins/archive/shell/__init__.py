"""`tutorbot ask` and `tutorbot archive`, and the planted archive on which a model is scored."""
