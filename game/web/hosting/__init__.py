"""The key and the server."""
