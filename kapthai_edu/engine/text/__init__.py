"""Reading what people type, and replying in sentences. No rule of the game is here."""
