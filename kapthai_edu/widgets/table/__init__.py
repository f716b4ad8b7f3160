"""The board, and the widgets that show a game on it: the table, the replay, the review and the deal."""
