"""The `diplomat` command. Each command has a module, which imports what it needs when it runs."""

from diplomat.cli.app import main

__all__ = ["main"]
