"""Judging a game's decisions, and finding where it was lost."""
