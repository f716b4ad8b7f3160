"""Questions, the judge, stages, drills, puzzles and quizzes. Nothing here opens a file."""
