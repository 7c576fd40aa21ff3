"""What is stored for a player, and its formats. docs/saved-formats.md describes them."""
