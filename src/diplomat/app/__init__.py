"""Everything that a player can do, and what it counts as. Hosts only carry requests here."""
