"""Setting up, checking, building the site, and publishing measurements."""
