"""What several kinds of page use."""
