"""What is stored for a visitor, and its formats. docs/saved-formats.md describes them."""
