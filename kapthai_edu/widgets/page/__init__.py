"""What surrounds the other widgets: whose work it is, their progress, and the page with no code."""
