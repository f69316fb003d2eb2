"""What the tests share."""

import csv
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "tests" / "data"
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def python(*args, **options):
    """Run another interpreter to its end."""
    return subprocess.run(
        [sys.executable, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
        timeout=120,
        **options,
    )


def play_out(game):
    """Finish a game, with the lowest candidate as each person's guess."""
    while not game.is_over:
        if game.phase == "hide":
            game.hide()
        elif game.players[game.turn] == "person":
            game.guess(game.solver(game.turn, strategy="first").next_guess())
        else:
            game.play_computer()
    return game
