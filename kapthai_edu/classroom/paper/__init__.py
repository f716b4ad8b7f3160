"""PDFs: tiles to cut out, a rules card, and worksheets with their keys."""
