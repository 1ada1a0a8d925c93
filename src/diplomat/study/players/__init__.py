"""Who can play a census."""
