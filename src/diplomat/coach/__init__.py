"""The solver and the fair player, put into a player's terms: hints, reviews, lessons and deals."""
