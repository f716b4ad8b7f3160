"""The table, and the deal, replay and review that are shown on it."""
