"""What the tests and the benchmarks share: positions, oracles, servers and a browser driver."""
