"""Questions, drills and hands to build."""
