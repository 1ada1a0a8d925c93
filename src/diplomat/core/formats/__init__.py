"""Positions and games as JSON, text and pictures."""
