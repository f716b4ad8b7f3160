"""The history's figures."""
