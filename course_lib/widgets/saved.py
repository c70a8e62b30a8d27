"""What a saved notebook keeps of a widget."""

import base64


def still_forms(widget: object, png: bytes) -> dict[str, str]:
    """A picture and the numbers, to go beside the live view for wherever no kernel runs."""
    return {"text/plain": repr(widget), "image/png": base64.b64encode(png).decode("ascii")}
