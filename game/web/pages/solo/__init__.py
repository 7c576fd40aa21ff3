"""A one-player game."""
