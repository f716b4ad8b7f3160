"""Learners and their records, saved work and hand-ins, with the readers of their older formats."""
