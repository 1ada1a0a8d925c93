"""Why a plan is good, in a player's words."""
