"""What a census adds up to."""
