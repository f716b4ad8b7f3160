"""A live class, with no screen: who is in it, their work, their tables, and what the teacher has set going."""

CLASS_FILE = "class.sqlite"
