"""The class's bots against each other."""
