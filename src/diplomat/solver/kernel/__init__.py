"""The Numba kernels: a second implementation of the rules, built for searching."""
