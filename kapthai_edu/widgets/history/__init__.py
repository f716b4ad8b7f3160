"""The history's figures, each item with its source."""
