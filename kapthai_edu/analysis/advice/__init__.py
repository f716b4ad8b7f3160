"""What to play: exact odds, the solver and the coach."""
