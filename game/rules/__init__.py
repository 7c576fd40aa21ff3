"""Every rule of the game. No I/O: the seed and the time come in as arguments."""
