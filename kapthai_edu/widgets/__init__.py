"""Things to click. No rule of the game lives here."""
