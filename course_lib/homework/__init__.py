"""Setting, checking and grading homework."""
