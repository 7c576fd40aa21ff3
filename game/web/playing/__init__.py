"""From a form to a command, and from a command to an outcome."""
