"""Games, results and settings, kept in SQLite."""
