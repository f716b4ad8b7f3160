"""The related games on the board."""
