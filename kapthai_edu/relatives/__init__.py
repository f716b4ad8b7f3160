"""Other games, related to Collecting Tens. The engine knows nothing of them."""
