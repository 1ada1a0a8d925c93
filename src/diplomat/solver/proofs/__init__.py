"""Proving that there is no win."""
