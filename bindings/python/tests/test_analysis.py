"""Evaluation, comparison, the exact search, trees, reviews and puzzles."""

import json
import sys

import pytest
from support import DATA, play_out, table

import thinker
from thinker import Rules, Tree

KNOWN = [
    case
    for case in table(DATA / "known-results.csv")
    if (case["pegs"], case["colors"], case["condition"]) == ("4", "6", "")
]


def lowest(rows, candidates):
    return candidates[0]


@pytest.fixture(scope="module")
def tree():
    return thinker.solve("thinker").tree


@pytest.mark.parametrize("case", KNOWN, ids=lambda it: f"{it['strategy']}-{it['repeats']}")
def test_known_totals(case):
    rules = Rules(4, 6, repeats=case["repeats"] == "yes")
    evaluation = thinker.evaluate(rules, case["strategy"], threads=2)
    assert (evaluation.total, evaluation.secrets) == (int(case["total"]), rules.secret_count)
    assert (evaluation.exact, evaluation.sampled) == (True, False)


def test_openings_and_seeds():
    assert thinker.evaluate("mastermind", "first", opening="1111").total == 7471
    assert thinker.evaluate("mastermind", "first", opening=[1, 1, 2, 2]).total < 7471
    every = thinker.evaluate("thinker", "original", opening="all")
    assert (every.secrets, round(every.mean, 4), every.sampled) == (360 * 360, 4.0754, False)
    one, same, other = (thinker.evaluate("thinker", "random", seed=seed) for seed in (1, 1, 2))
    assert one == same != other
    assert str(one).endswith("sampled")


def test_a_function_sees_each_position_once():
    seen = []

    def strategy(rows, candidates):
        assert candidates == thinker.Solver("thinker", rows=rows).candidates()
        seen.append(tuple(rows))
        return str(candidates[0])

    assert thinker.evaluate("thinker", strategy) == thinker.evaluate("thinker", "first")
    assert len(seen) == len(set(seen)) == 360


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("1123", "guess 1, '1123', is illegal: color 1 appears twice"),
        (None, "guess 1, None, is illegal: expected a code"),
        ("1234", "not won after 1000 guesses"),
    ],
)
def test_a_function_that_fails(answer, cause):
    with pytest.raises(thinker.StrategyFailsError, match=cause) as failure:
        thinker.evaluate("thinker", lambda rows, candidates: answer)
    assert f"secret {failure.value.secret}" in str(failure.value)


def test_the_exception_of_a_function_passes_through():
    with pytest.raises(IndexError) as failure:
        thinker.evaluate("thinker", lambda rows, candidates: rows[0].guess)
    if sys.version_info >= (3, 11):
        assert failure.value.__notes__ == ["in the strategy, at guess 1 against secret 1234"]


def test_compare(tree):
    comparison = thinker.compare("thinker", ["original", lowest, tree])
    totals = {label: evaluation.total for label, evaluation in comparison.items()}
    assert totals == {"original": 528178, "lowest": 1493, "tree": 1446}
    assert list(thinker.compare("thinker", {"a": "knuth", "b": "knuth"})) == ["a", "b"]
    with pytest.raises(thinker.InvalidArgumentError, match="two strategies are called 'tree'"):
        thinker.compare("thinker", [tree, tree])
    with pytest.raises(thinker.InvalidArgumentError, match="no strategies"):
        thinker.compare("thinker", [])


def test_odds_count_pairs_of_games():
    # Both sides take one, two or three guesses, and only the first try counts.
    comparison = thinker.compare(Rules(1, 3, tries=1), ["first", "knuth"])
    assert comparison.odds("first", "knuth") == thinker.Odds(win=2, draw=5, loss=2)
    assert comparison["first"].odds(comparison["knuth"]).chances == (1 / 3, 1 / 3, 1 / 3)
    ours, theirs = (thinker.evaluate("mastermind", name) for name in ("knuth", "first"))
    assert ours.odds(theirs).win == theirs.odds(ours).loss > ours.odds(theirs).loss


def test_the_options_of_solve():
    best = thinker.solve("thinker", threads=2, time_limit=float("inf"))
    assert (best.total, best.lower_bound, best.proven) == (1446, 1446, True)
    assert thinker.solve("thinker", objective="worst").lower_bound == 5
    assert thinker.solve("mastermind", consistent=True).total == 5660
    with pytest.raises(thinker.NoStrategyError, match="within 4"):
        thinker.solve("thinker", max_guesses=4)
    with pytest.raises(thinker.UndecidedError, match="within 5"):
        thinker.solve("mastermind", max_guesses=5, work_limit=1)
    with pytest.raises(thinker.TooLargeError):
        thinker.solve("mastermind", memory_limit=1000)
    later = thinker.solve("mastermind", rows=["1122 1 1"])
    assert (later.secrets, later.tree.rows) == (208, [((1, 1, 2, 2), (1, 1))])


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"work_limit": 1000}])
def test_a_stopped_search_gives_a_whole_tree(limit):
    solution = thinker.solve(Rules(4, 7, repeats=True), **limit)
    assert solution.lower_bound <= 11228 <= solution.total == solution.tree.verify().total
    assert not solution.proven
    assert "not proven" in str(solution)


def test_a_tree_serves_as_a_strategy(tree):
    assert thinker.evaluate("thinker", tree).total == 1446
    assert thinker.evaluate("thinker", lambda rows, _: tree.guess_after(rows)).total == 1446
    assert thinker.Solver(strategy=tree).next_guess() == tree.guess_after([])
    game = play_out(thinker.Game(player=tree, seed=3))
    assert (game.players, game.outcome) == ((tree,), "won")
    assert tree.guess_after(["6543 0 2", "6543 0 2"]) is None
    with pytest.raises(thinker.InvalidArgumentError, match="the strategy is for"):
        thinker.Solver("mastermind", tree)


def test_tree_files(tree, tmp_path):
    tree.save(tmp_path / "tree.json")
    assert Tree.load(str(tmp_path / "tree.json")) == tree
    assert tree.to_dot().startswith("digraph")
    assert str(tree.guess_after([])) in tree.to_text()

    pruned = json.loads(tree.to_json())
    del pruned["root"]["next"]["0,4"]
    with pytest.raises(thinker.StrategyFailsError) as failure:
        Tree.from_json(json.dumps(pruned)).verify()
    assert thinker.score(failure.value.secret, pruned["root"]["guess"]) == (0, 4)
    for text in ["", "[" * 100_000, thinker.Game().to_json(), json.dumps(pruned | {"version": 99})]:
        with pytest.raises(thinker.BadFileError):
            Tree.from_json(text)


def test_review():
    first, again = thinker.review("thinker", ["1234 1 1", "1234 1 1"])
    assert (first.before, first.after, first.candidate, first.guesses_lost) == (360, 48, True, 0)
    assert (again.ruled_out_by, again.guesses_lost, again.exact) == (1, 1, True)
    assert again.best != again.row.guess
    with pytest.raises(thinker.ContradictionError):
        thinker.review("thinker", ["1234 1 1", "1234 1 2"])


def test_a_puzzle_has_one_solution_and_follows_its_seed():
    puzzle = thinker.puzzle("mastermind")
    assert puzzle == thinker.puzzle("mastermind", seed=puzzle.seed)
    rows = Rules.preset("mastermind").parse_log(str(puzzle))
    assert tuple(rows) == puzzle.rows
    assert thinker.Solver("mastermind", rows=rows).candidates() == [puzzle.solution]


def test_a_tree_from_a_position_is_not_compared_with_whole_games():
    part = thinker.solve("thinker", rows=["1234 1 1"]).tree
    with pytest.raises(thinker.InvalidArgumentError, match="middle of a game"):
        thinker.compare("thinker", [part, "optimal"])


def test_a_solution_says_what_was_proven():
    solution = thinker.solve("thinker", objective="worst")
    assert (solution.objective, solution.lower_bound) == ("worst", 5)
    assert str(solution).endswith("worst case proven optimal")


def test_a_puzzle_prints_in_its_symbols():
    rules = thinker.Rules(4, 6, symbols="RGBYOP")
    puzzle = thinker.puzzle(rules, seed=7)
    assert str(puzzle).startswith("RYGO: 2 black, 1 white")
