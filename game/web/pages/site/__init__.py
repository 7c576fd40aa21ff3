"""The pages around the game."""
