"""The lessons' drawings: numbers in, picture out. Each takes the matplotlib axes to draw on."""
