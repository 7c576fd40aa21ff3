"""Forms, headers, cross-site checks and static files. Nothing here knows of the game."""
