"""What the engine's calls return. The engine works out every figure; these classes hold them."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from . import _native, _svg
from ._values import Code, Feedback, Row

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Result:
    """Unpickles through the constructor, so that a later release can add fields with defaults."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        type(self).__init__(self, **state)


@dataclass(frozen=True, kw_only=True)
class Progress(Result):
    """How far a long call has come: `done` steps out of `total`, which is 0 when unknown.

    In `solve`, `best` is the value of the best tree so far, and no tree beats `lower_bound`.
    """

    done: int
    total: int
    best: int | None
    lower_bound: int | None


@dataclass(frozen=True, kw_only=True)
class Move(Result):
    """A strategy's next guess, and whether it is a `candidate` for the secret.

    `exact` is False if the guess is the best that a fixed amount of work found.
    """

    guess: Code
    candidate: bool
    exact: bool


@dataclass(frozen=True, kw_only=True)
class ComputerMove(Result):
    """The guess that the computer played in a game, and its feedback. `exact` is as in `Move`."""

    guess: Code
    feedback: Feedback
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """How a guess splits the candidates into `groups`: how many would give each feedback.

    `worst` is the size of the largest group, and `parts` the number of groups. On average the
    reply leaves `expected_size` candidates and tells `bits` bits. `candidate` is whether the
    guess can be the secret. `exact` is False if the sizes are estimates from a sample.
    """

    guess: Code
    worst: int
    parts: int
    expected_size: float
    bits: float
    candidate: bool
    exact: bool
    groups: dict[Feedback, int] = field(hash=False)


@dataclass(frozen=True, kw_only=True)
class Appraisal(Result):
    """The `rating` of a guess beside the `best`, which tells `bits_lost` bits more.

    `exact` is False if a sample gave the sizes or the best guess.
    """

    rating: Rating
    best: Rating
    bits_lost: float
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Advice(Result):
    """The `rating` of the guess to play and, if it cannot be the secret, the `best_candidate`.

    `exact` is as in `Move`.
    """

    rating: Rating
    best_candidate: Rating | None
    exact: bool

    @property
    def guess(self) -> Code:
        """The guess to play."""
        return self.rating.guess


@dataclass(frozen=True, kw_only=True, eq=False)
class Ratings(Result):
    """The figures of a `Rating` for every legal guess, as numpy arrays in the order of `guesses`.

    Its repr is abbreviated as that of an array is.
    """

    guesses: NDArray[np.uint8]
    worst: NDArray[np.int64]
    parts: NDArray[np.int64]
    expected_size: NDArray[np.float64]
    bits: NDArray[np.float64]
    candidate: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.guesses)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ratings):
            return NotImplemented
        from numpy import array_equal

        return all(array_equal(getattr(self, f.name), getattr(other, f.name)) for f in fields(self))


@dataclass(frozen=True, kw_only=True)
class Odds(Result):
    """One side's chances in a duel, as exact counts of equally likely pairs of games."""

    win: int
    draw: int
    loss: int

    @property
    def chances(self) -> tuple[float, float, float]:
        """The chances of a win, a draw and a loss, which add up to 1."""
        pairs = self.win + self.draw + self.loss
        return self.win / pairs, self.draw / pairs, self.loss / pairs

    def __str__(self) -> str:
        return "win {:.1%}, draw {:.1%}, loss {:.1%}".format(*self.chances)


@dataclass(frozen=True, kw_only=True)
class Evaluation(Result):
    """How a strategy fared: `total` guesses in `secrets` games, and `worst` in the longest.

    `histogram[0]` counts the games won with the first guess. `sampled` is True if another seed
    may give other figures. `exact` is False if some move was the best found within a budget.
    """

    secrets: int
    total: int
    mean: float
    worst: int
    histogram: tuple[int, ...]
    sampled: bool
    exact: bool

    def odds(self, other: Evaluation, *, tries: int | None = None) -> Odds:
        """The odds in a duel with `other`, for random secrets and `tries` guesses each."""
        return _native.duel_odds(self.histogram, other.histogram, tries)

    def to_svg(self) -> str:
        """The histogram as an SVG picture."""
        return _svg.histograms([(str(self), self.histogram)])

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __str__(self) -> str:
        figures = f"{self.total} guesses in {self.secrets} games"
        text = f"mean {self.mean:.4f}, worst {self.worst}, {figures}"
        return ", ".join([text, *caveats(self)])


def caveats(evaluation: Evaluation) -> list[str]:
    """What a reader of the figures has to know."""
    return ["sampled"] * evaluation.sampled + ["not exact"] * (not evaluation.exact)


@dataclass(frozen=True, kw_only=True)
class Solution(Evaluation):
    """The best `tree` that `solve` found, with its evaluation.

    `proven` is whether no strategy is better by the `objective`. None has a smaller total, or for
    "worst" a smaller worst case, than `lower_bound`.
    """

    objective: Literal["average", "worst"]
    proven: bool
    lower_bound: int
    tree: _native.Tree

    def __str__(self) -> str:
        measure = "worst case" if self.objective == "worst" else "total"
        proof = "proven optimal" if self.proven else f"not proven (lower bound {self.lower_bound})"
        return f"{super().__str__()}, {measure} {proof}"


@dataclass(frozen=True, kw_only=True)
class Correction(Result):
    """Feedback that a suspect row could have had, and how many `candidates` would then fit."""

    feedback: Feedback
    candidates: int


@dataclass(frozen=True, kw_only=True)
class Suspect(Result):
    """A `row`, numbered from 1, without which `candidates` codes fit.

    Its `corrections` come with the smallest slip first.
    """

    row: int
    candidates: int
    corrections: tuple[Correction, ...]


@dataclass(frozen=True, kw_only=True)
class Diagnosis(Result):
    """Which rows may have been scored wrongly.

    When no single row is among the `suspects`, `sets` holds the smallest sets of row numbers that
    explain it. `complete` is False if the search ran out of work, so that more may exist.
    """

    suspects: tuple[Suspect, ...]
    sets: tuple[tuple[int, ...], ...]
    complete: bool


@dataclass(frozen=True, kw_only=True)
class RowReview(Result):
    """The verdict on one `row`, with the number of candidates `before` and `after` it.

    `candidate` is whether the guess could have been the secret, and `ruled_out_by` the number of
    the first row that showed otherwise. After the `best` guess, perfect play takes `guesses_lost`
    fewer guesses on average. If `exact` is False that search was too slow: `best` is the most
    informative guess, and `guesses_lost` an estimate, by which a guess that tells a third less
    loses a third of a guess.
    """

    row: Row
    before: int
    after: int
    candidate: bool
    ruled_out_by: int | None
    best: Code
    guesses_lost: float
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Puzzle(Result):
    """Clue `rows` that only the `solution` fits. `str(puzzle)` shows the clues alone."""

    rules: _native.Rules
    rows: tuple[Row, ...]
    solution: Code
    seed: int

    def __str__(self) -> str:
        return "\n".join(f"{self.rules.format(row.guess)}: {row.feedback}" for row in self.rows)
