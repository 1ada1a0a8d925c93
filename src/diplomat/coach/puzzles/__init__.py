"""Puzzles: positions from real deals, each with one clearly best idea."""
