"""What the course holds for Ta t'in kau and Mah-jongg: rules in words, stages, and a learner's games."""
