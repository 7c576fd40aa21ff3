"""The race on one screen."""
