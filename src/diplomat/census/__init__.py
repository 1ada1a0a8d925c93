"""Win rates over many consecutive deals."""
