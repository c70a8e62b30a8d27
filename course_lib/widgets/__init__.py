"""The interactive parts. Only this package imports ipywidgets."""
