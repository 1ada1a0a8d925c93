"""Finding wins."""
