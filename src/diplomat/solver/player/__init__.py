"""Playing without sight of the stock."""
