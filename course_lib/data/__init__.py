"""Checked, read-only data: distance tables, points and the examples."""
