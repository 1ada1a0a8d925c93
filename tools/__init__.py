"""Measuring and publishing the win rates."""
