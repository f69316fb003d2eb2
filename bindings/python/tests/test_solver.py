"""The solver, its ratings and the arrays, against plain Python."""

import math
from collections import Counter

import numpy as np
import pytest
from support import python

import thinker
from thinker import Rules, Solver

RULES = Rules(3, 5, repeat_guesses=True)
HUGE = Rules(9, 10, repeats=True)


def fitting(rules, rows):
    fits = lambda code: all(thinker.score(code, guess) == reply for guess, reply in rows)  # noqa: E731
    return list(filter(fits, rules.secrets()))


@pytest.fixture
def solver():
    return Solver(RULES, "knuth", rows=[("123", 1, 1)])


def test_every_form_of_a_row(solver):
    for feedback in [(1, 1), ((1, 1),), ([1, 1],), ("1A1B",), (np.uint8(1), np.int64(1))]:
        other = Solver(RULES, "knuth")
        other.record("123", *feedback)
        assert other == solver
    for row in ["123 1 1", ("123", (1, 1)), ["123", "BW"], solver.rows[0]]:
        assert Solver(RULES, "knuth", rows=iter([row])) == solver


@pytest.mark.parametrize(
    ("row", "error"),
    [
        (("124", 2, 1), thinker.IllegalError),
        (("124", 257, 0), thinker.IllegalError),
        (("124", 2**32 + 1, 0), thinker.IllegalError),
        (("124", -1, 0), thinker.MalformedError),
        (("124", (1, 0, 0)), thinker.MalformedError),
        (("124", 1, 0, 0), thinker.MalformedError),
        (("124", 1), TypeError),
        (("123", 0, 1), thinker.ContradictionError),
    ],
)
def test_a_refused_row_changes_nothing(solver, row, error):
    before = solver.copy()
    with pytest.raises(error):
        solver.record_all([("145", 1, 0), row])
    assert solver == before


def test_candidates_follow_the_rows(solver):
    solver.record("145", 1, 0)
    codes = fitting(RULES, solver.rows)
    assert (solver.count, solver.exact_count()) == (len(codes), len(codes))
    assert (solver.candidates(), solver.candidates(limit=1)) == (codes, codes[:1])
    places = zip(*codes, strict=True)
    assert solver.possible_colors() == tuple(tuple(sorted(set(place))) for place in places)
    assert [solver.ruled_out_by(code) for code in ("123", "152", codes[0])] == [1, 2, None]
    assert solver.undo() == ((1, 4, 5), (1, 0))
    assert solver.candidates() == fitting(RULES, solver.rows)


@pytest.mark.parametrize("strategy", thinker.STRATEGIES)
def test_every_strategy_cracks_a_code(strategy):
    solver = Solver("thinker", strategy, seed=5)
    while not solver.is_solved:
        guess = solver.next_guess()
        assert solver.next_move().guess == solver.advise().guess == guess
        solver.record(guess, thinker.score("6152", guess))
    assert solver.candidates() == [(6, 1, 5, 2)]


def test_advice_explains_a_guess_that_cannot_win():
    advice = Solver("mastermind", "knuth", rows=["1122 1 1"]).advise()
    assert (advice.guess, advice.rating.candidate) == ((1, 1, 3, 4), False)
    assert advice.best_candidate.candidate
    assert advice.best_candidate.worst > advice.rating.worst


def test_ratings_match_their_definitions(solver):
    codes, ratings = solver.candidates(), solver.rate_all()
    assert len(ratings) == RULES.guess_count
    for index, guess in enumerate(ratings.guesses):
        groups = Counter(thinker.score(code, guess) for code in codes)
        sizes = groups.values()
        figures = {
            "worst": max(sizes),
            "parts": len(sizes),
            "expected_size": sum(size * size for size in sizes) / len(codes),
            "bits": sum(size * math.log2(len(codes) / size) for size in sizes) / len(codes),
            "candidate": tuple(guess) in codes,
        }
        rating = solver.rate(guess)
        assert (rating.groups, rating.exact) == (groups, True)
        for name, value in figures.items():
            assert float(getattr(rating, name)) == pytest.approx(float(value))
            assert getattr(ratings, name)[index] == getattr(rating, name)
        lost = ratings.bits.max() - rating.bits
        assert solver.appraise(guess).bits_lost == pytest.approx(lost)


def test_a_contradiction_carries_its_diagnosis():
    rows = [("1234", (1, 2)), ("1356", (0, 2)), ("2345", (3, 0))]
    with pytest.raises(thinker.ContradictionError) as refusal:
        Solver(rows=rows)
    diagnosis, rules = refusal.value.diagnosis, Rules.preset("thinker")
    assert diagnosis.complete
    assert diagnosis.suspects
    for suspect in diagnosis.suspects:
        others = fitting(rules, rows[: suspect.row - 1] + rows[suspect.row :])
        replies = Counter(thinker.score(code, rows[suspect.row - 1][0]) for code in others)
        assert suspect.candidates == len(others)
        assert {fix.feedback: fix.candidates for fix in suspect.corrections} == replies

    with pytest.raises(thinker.ContradictionError) as refusal:
        Solver(rows=["1234 0 2", "1234 0 3", "1234 0 4"])
    assert refusal.value.diagnosis.sets == ((1, 2), (1, 3), (2, 3))


def test_an_estimate_says_so():
    solver = Solver(Rules(8, 8, repeats=True), "knuth", rows=["11111111 0 0"])
    assert isinstance(solver.count, thinker.Estimate)
    assert f"{solver.count}" == f"about {int(solver.count)}"
    assert solver.count == pytest.approx(7**8, rel=0.1)
    assert not solver.rate("22222222").exact
    solver.exact = True
    rating = solver.rate("22222222")
    assert (rating.exact, rating.groups[0, 0], solver.exact_count()) == (True, 6**8, 7**8)


@pytest.mark.parametrize(
    ("call", "size"),
    [
        (HUGE.secrets, 10**9),
        (HUGE.guess_array, 10**9),
        (Solver(HUGE).candidates, 10**9),
        (Solver(HUGE).candidate_array, 10**9),
        (Solver(HUGE).rate_all, 10**9),
        (lambda: Solver(Rules(10, 10, repeats=True)), 10**10),
        (lambda: thinker.score_matrix(np.ones((10**5, 4), np.uint8)), 10**10),
    ],
)
def test_too_much_is_refused_with_its_size(call, size):
    with pytest.raises(thinker.TooLargeError) as refusal:
        call()
    assert refusal.value.limit < refusal.value.size == size


def test_arrays_hold_the_same_codes_as_lists(solver):
    for array, codes in [
        (RULES.secret_array(), RULES.secrets()),
        (RULES.guess_array(), RULES.guesses()),
        (solver.candidate_array(), solver.candidates()),
        (solver.candidate_array(limit=0), []),
    ]:
        assert (array.dtype, array.shape) == (np.uint8, (len(codes), 3))
        assert list(map(tuple, array)) == codes


@pytest.mark.parametrize(
    "form", [list, np.array, np.asfortranarray, np.uint8, np.int32, lambda it: map(str, it)]
)
def test_the_score_matrix(form):
    secrets, guesses = RULES.secrets(), RULES.guesses()
    expected = np.array([[thinker.score(secret, guess) for guess in guesses] for secret in secrets])
    assert np.array_equal(np.dstack(thinker.score_matrix(form(secrets), form(guesses))), expected)


def test_the_edges_of_the_score_matrix():
    assert thinker.score_matrix(["12", "21"])[1].tolist() == [[0, 2], [2, 0]]
    assert thinker.score_matrix([], ["12"])[0].shape == (0, 1)
    with pytest.raises(thinker.IllegalError, match="2 pegs, not 3"):
        thinker.score_matrix(["12"], ["123"])
    with pytest.raises(thinker.IllegalError, match="color 257"):
        thinker.score_matrix(np.array([[1, 257]]))
    with pytest.raises(TypeError, match="not str"):
        thinker.score_matrix("1234", "1234")


def test_only_arrays_need_numpy():
    script = """
import sys
sys.modules["numpy"] = None
import thinker
solver = thinker.Solver()
print(solver.appraise(solver.candidates()[0]).rating.worst)
print(thinker.evaluate("thinker", "knuth").total)
for call in solver.rate_all, solver.candidate_array, solver.rules.secret_array:
    try:
        call()
    except ImportError as error:
        print(error)
thinker.score_matrix(["1234"])
"""
    run, advice = python("-c", script), "this call returns arrays: pip install numpy"
    assert run.stdout.splitlines() == ["88", "1490", advice, advice, advice]
    assert run.stderr.splitlines()[-1] == f"ImportError: {advice}"


def test_a_solver_advises_as_the_hint_does():
    game = thinker.Game("mastermind", seed=1)
    assert game.hint() == game.solver().advise() == Solver("mastermind").advise()


def test_a_whole_row_is_recorded():
    solver = Solver()
    solver.record("1234 1 2")
    solver.record(thinker.Row(thinker.Code("1356"), thinker.Feedback(0, 2)))
    assert solver.count == 20
    with pytest.raises(TypeError, match="white needs black"):
        solver.record("5243", white=1)
