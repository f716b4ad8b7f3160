"""Cards that ask a question, and hand the answers in."""
