"""Race rooms."""
