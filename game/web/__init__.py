"""The Flask side: routes, saved state, settings and headers."""
