"""The stages that teach each game, one press at a time."""
