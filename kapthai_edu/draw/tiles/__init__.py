"""Pictures of tiles: alone, in groups, in graphs and in games. They are plain SVG."""
