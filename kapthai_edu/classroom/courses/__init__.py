"""A course: its folder, the part of it that is handed out, and a student's copy."""
