"""The practice widget: the student does each step, and hears at once what went wrong."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from numpy.typing import ArrayLike

from course_lib.data.checks import DataError, whole_number
from course_lib.data.files import asset
from course_lib.i18n import _
from course_lib.problems.attempt import Attempt, load, save
from course_lib.problems.generate import from_own_data, generate
from course_lib.problems.problem import Problem, as_data
from course_lib.problems.question import Question, Verdict
from course_lib.problems.telling import first_question, statement, title
from course_lib.views.blocks import Block, Text
from course_lib.views.canvas import still, still_png
from course_lib.views.markup import as_html, escape
from course_lib.views.plain import as_text
from course_lib.widgets.forms import form_html
from course_lib.widgets.reruns import note_shown, present_run
from course_lib.widgets.saved import still_forms

FOLDER = ".course-progress"


def practice(
    kind: str,
    data: ArrayLike | None = None,
    *,
    seed: int = 0,
    level: int = 1,
    ties: bool = False,
    k: int = 2,
    start: ArrayLike = "random",
) -> Practice:
    """Work a problem by hand: "upgma", "wpgma", "single", "complete", "kmeans" or "annealing".

    Problems are generated at `level` 1, 2 or 3, or made from your own `data` (with `k` and
    `start` where they apply). Progress is kept in a hidden folder beside the notebook.
    """

    whole_number(seed, "seed", 0)

    def problem(number: int) -> Problem:
        if data is None:
            return generate(kind, seed + number, level, ties=ties)
        return from_own_data(kind, data, seed + number, k, start)

    # Named by the call, so that progress is found even if a later release draws other numbers.
    call = (
        f"{kind} {level} {seed} {bool(ties)}" if data is None else json.dumps(as_data(problem(0)))
    )
    digest = hashlib.sha256(call.encode()).hexdigest()[:12]
    return Practice(problem, Path(FOLDER, f"{kind}-{digest}.json").resolve())


class Practice(AnyWidget):
    """`attempt` is the problem in hand, and `attempts` are all that were begun."""

    _esm = asset("widgets", "keys.js") + asset("widgets", "practice.js")
    _css = asset("views", "frame.css") + asset("widgets", "practice.css")

    scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    feedback: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, problem: Callable[[int], Problem], path: Path) -> None:
        self._problem, self._path, self._first = problem, path, problem(0)
        self._rung, self._trouble, self._may_save = 0, "", True
        self._made_in = present_run()
        super().__init__()
        try:
            self.attempts = load(path)
        except DataError as error:
            self.attempts, self._trouble, self._may_save = [], str(error), False
        self.attempts = self.attempts or [Attempt(self._first)]
        self._show_scene()
        self.on_msg(self._act)

    @property
    def attempt(self) -> Attempt:
        return self.attempts[-1]

    def answer(self, *parts: object) -> Verdict:
        """Answer the question in hand, as the form does."""
        verdict = self.attempt.submit(list(map(str, parts)))
        self._save()
        if verdict.status == "right":
            self._show_scene(Text(_("✓ Your last answer was right."), "yes"))
        else:
            sign = "✗ " if verdict.status == "wrong" else ""
            advice = " " + _("Try a hint.") if verdict.mistakes == ("unknown",) else ""
            self._show_feedback(Text(sign + verdict.message + advice, "no"), wrong=verdict.wrong)
        return verdict

    def hint(self) -> None:
        """One rung further: a nudge, the formula, the worked step."""
        if isinstance(self.attempt.scene, Question) and self._rung < 3:
            self._rung += 1
            self.attempt.hints += 1
            self._save()
        self._show_feedback()

    def undo(self) -> None:
        """Take back the last step; at the start of a new problem, go back to the one before."""
        if not self.attempt.answers and len(self.attempts) > 1:
            self.attempts.pop()
        else:
            self.attempt.undo()
        self._save()
        self._show_scene()

    def new_problem(self) -> None:
        self.attempts.append(Attempt(self._problem(len(self.attempts))))
        self._save()
        self._show_scene()

    def _act(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if message["turn"] != self.scene["turn"]:  # a double click must not answer two questions
            return
        acts = {"hint": self.hint, "undo": self.undo, "new": self.new_problem}
        acts.get(message["act"], lambda: self.answer(*message["answer"]))()

    def _save(self) -> None:
        if self._may_save:
            try:
                save(self.attempts, self._path)
                self._trouble = ""
            except OSError as error:
                self._trouble = _("This work is not being saved: {error}").format(error=error)

    def _show_scene(self, *news: Block) -> None:
        attempt, scene, self._rung = self.attempt, self.attempt.scene, 0
        if isinstance(scene, Question):
            heading, words = scene.prompt, as_html(scene.context()) + form_html(scene)
        else:
            heading, words = _("Solved!"), as_html([*scene.context(), *attempt.summary()])
        solved = sum(each.solved for each in self.attempts)
        tally = _("Problem {number} · solved: {count}")
        with self.hold_sync():
            self.scene = {
                "turn": self.scene.get("turn", 0) + 1,
                "title": escape(f"{title(attempt.problem)} · {heading}"),
                "words": words,
                "picture": still(scene.draw),
                "alt": _("The picture of the steps so far."),
                "tally": tally.format(number=len(self.attempts), count=solved),
                "buttons": {"hint": _("Hint"), "undo": _("Undo"), "new": _("New problem")},
            }
            self._show_feedback(*news)

    def _show_feedback(self, *news: Block, wrong: tuple[int, ...] = ()) -> None:
        scene, blocks = self.attempt.scene, list(news)
        if isinstance(scene, Question) and self._rung:
            rung = _("Hint {number} of 3").format(number=self._rung)
            blocks += [Text(rung, "note"), *scene.hints()[self._rung - 1]]
        if self._trouble:
            blocks.append(Text(self._trouble, "no"))
        serial = self.feedback.get("serial", 0) + 1
        self.feedback = {"html": as_html(blocks), "wrong": list(wrong), "serial": serial}

    def __repr__(self) -> str:
        """The first problem, whatever the progress: a stored notebook must not depend on that."""
        return as_text(statement(self._first))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        note_shown(self, self._made_in)
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        poster = still_png(first_question(self._first).draw)
        return bundle | still_forms(self, poster), metadata
