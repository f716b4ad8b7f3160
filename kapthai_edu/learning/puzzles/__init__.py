"""Puzzles: positions with one best answer, by an exact measure."""
