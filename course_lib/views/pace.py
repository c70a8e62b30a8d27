"""How fast a story plays by itself."""


def frame_milliseconds(frames: int) -> int:
    """About half a minute in all, but no frame too short to see or too long to wait for."""
    return min(max(30_000 // frames, 120), 1500)
