"""The all-seeing solver and the fair player. Importing this package loads no Numba."""
