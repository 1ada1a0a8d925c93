"""The programs that make the weights in diplomat/solver/data."""
