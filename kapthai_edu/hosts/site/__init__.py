"""Building the website, and running the kit in a browser."""
