"""Questions, answers, drills, progress and problem sets. Nothing here needs a screen."""
