"""Close a widget once its cell has been run again. ipywidgets alone keeps every one for ever."""

import gc
from collections.abc import Iterator
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

Run = tuple[str | None, str | None]  # a cell's id, and that of one request to run it

_shown: dict[ipywidgets.Widget, Run] = {}


def present_run() -> Run:
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("msg_id")


def note_shown(widget: ipywidgets.Widget, made_in: Run) -> None:
    """Only a widget that is shown where it was made, and nowhere else, goes with its cell."""
    if made_in[0] and made_in == present_run():
        _shown[widget] = made_in
    else:
        _shown.pop(widget, None)


def close_outdated(_result: object) -> None:
    """For IPython's `post_run_cell`. A widget that the user still holds stays open."""
    cell, request = present_run()
    outdated = [widget for widget, run in _shown.items() if run[0] == cell and run[1] != request]
    if not outdated:
        return
    shell: Any = get_ipython()
    variables = [value for name, value in shell.user_ns.items() if name not in shell.user_ns_hidden]
    held = set(map(id, [*variables, *gc.get_referents(*variables)]))
    for widget in outdated:
        if id(widget) not in held:
            del _shown[widget]
            _forget_output(shell, widget)
            close_with_parts(widget)


def _forget_output(shell: Any, widget: ipywidgets.Widget) -> None:
    outputs = shell.history_manager.output_hist
    for number in [number for number, value in outputs.items() if value is widget]:
        del outputs[number]
        shell.drop_by_id({f"_{number}": widget})


def close_with_parts(widget: ipywidgets.Widget) -> None:
    for part in list(_parts(widget)):
        part.close()


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    yield widget
    own = [getattr(widget, name, None) for name in ("layout", "style", "link")]
    for part in filter(None, [*own, *getattr(widget, "children", ())]):
        yield from _parts(part)
