"""Hints and reviews. Imports the rules and the standard library only, apart from `train`."""
