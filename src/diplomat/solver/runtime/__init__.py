"""Running the kernels."""
