"""The rules of every game, in the standard library alone."""
