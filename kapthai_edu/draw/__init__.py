"""Pictures: SVG for tiles, tables and graphs, HTML tables, and matplotlib figures in one style."""
