"""Charts and diagrams of results."""
