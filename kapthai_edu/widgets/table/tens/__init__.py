"""Collecting Tens on the board."""
