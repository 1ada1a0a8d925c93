"""Running a census, and keeping it on disk."""
