"""Graded deals and the daily deal."""
