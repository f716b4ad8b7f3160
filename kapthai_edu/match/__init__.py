"""A table with no screen: seats, purses, undo, whose turn it is, and what each seat may see."""
