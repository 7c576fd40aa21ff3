"""The Flask side. Imports run one way: pages, playing, saved, text, http, hosting, settings."""
