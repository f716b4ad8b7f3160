"""Problem sets: their master notebooks, their keys, the students' copies, and `check`."""
