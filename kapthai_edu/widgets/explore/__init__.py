"""Pictures and figures that follow a change of the rules."""
