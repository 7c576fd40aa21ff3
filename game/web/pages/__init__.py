"""A blueprint for each job, and what its templates show."""
