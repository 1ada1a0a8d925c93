"""The kernels' shipped bitcode. `python -m tools.kernels` writes what is stale."""
