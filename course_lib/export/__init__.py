"""Self-contained files that need no kernel and no network."""
