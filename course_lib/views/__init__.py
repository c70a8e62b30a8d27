"""A step as words, tables and a picture. Nothing here clusters anything."""
