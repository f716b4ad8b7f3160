"""One markbook for each class: its files, whose they are, and the teacher's marks. No student's code runs here."""
