"""Runs of many games, and their results."""
