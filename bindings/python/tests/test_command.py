"""`python -m thinker`, and one seed giving one game everywhere."""

import json
import signal
import subprocess
import sys

import pytest
from support import DATA, ENVIRONMENT, play_out, python

import thinker


@pytest.mark.parametrize(
    ("args", "status"),
    [("--version", 0), ("solve --max-guesses 4", 1), ("score 1234 12", 2), ("--nonsense", 2)],
)
def test_exit_statuses(args, status):
    run = python("-m", "thinker", *args.split())
    assert run.returncode == status
    assert "Traceback" not in run.stderr


def test_json_comes_out():
    run = python("-m", "thinker", "score", "1234", "1325", "--json")
    assert json.loads(run.stdout) == {"black": 1, "white": 2}


@pytest.mark.parametrize("level", thinker.LEVELS)
def test_a_seed_gives_the_same_game_as_in_the_terminal(level, tmp_path):
    game = play_out(thinker.Game(opponent=level, seed=2024))
    lines = ["random", *(str(row.guess) for row in game.rows()), "save game.json"]
    options = ["--level", level, "--seed", 2024]
    python("-m", "thinker", *options, input="\n".join(lines), cwd=tmp_path, check=True)
    assert thinker.Game.load(tmp_path / "game.json") == game


@pytest.mark.parametrize("line", (DATA / "seeded-games.txt").read_text().splitlines())
def test_a_seed_gives_the_same_game_as_in_c(line):
    preset, strategy, seed, secret, *guesses = line.split()
    game = play_out(thinker.Game(preset, player=strategy, seed=int(seed)))
    assert (str(game.secret()), [str(row.guess) for row in game.rows()]) == (secret, guesses)


def test_ctrl_c_ends_a_game_that_waits_for_input():
    with subprocess.Popen(
        [sys.executable, "-m", "thinker", "--solo"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        # A background job inherits "ignore", which a terminal's user would not have.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) in (-signal.SIGINT, 128 + signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
