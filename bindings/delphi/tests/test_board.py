"""Plays the desktop board with keys and the mouse. It needs an X server, and xdotool."""

import itertools
import json
import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

BOARD = Path(__file__).resolve().parents[3] / "target" / "board" / "thinker-board"
PATIENCE = 60
MENU_HEIGHT = 27

# Points of the design in BoardLayout.pas.
Point = tuple[int, int]
DESIGN = (1080, 690)
SUBMIT, HINT, UNDO, REVIEW = (182, 576), (75, 640), (182, 640), (289, 640)
SWATCHES = {
    color: (98 + (color - 1) % 3 * 84, 431 + (color - 1) // 3 * 60) for color in range(1, 7)
}
OWN_TRAY = [(788 + 52 * place, 611) for place in range(4)]
FIRST_ROW = [(432 + 52 * place, 124) for place in range(4)]
LID, RIGHT_FIELD = (395, 611), (740, 56)


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def score(secret: Sequence[int], guess: Sequence[int]) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, len(set(secret) & set(guess)) - black


class Board(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.autosave = self.folder / "thinker-board" / "autosave.json"

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertIsNone(self.process.poll(), f"the board ended before {what}")
            if time.monotonic() > deadline:
                self.fail(f"waited in vain for {what}")
            time.sleep(0.03)

    def focus(self, title: str) -> str:
        search = ("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title)
        self.until(lambda: xdotool(*search), f"a window named {title}")
        window = xdotool(*search).split()[0]
        xdotool("windowfocus", "--sync", window)
        return window

    def start(self, *arguments: str) -> None:
        home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        self.process = subprocess.Popen([BOARD, *arguments], env=os.environ | home)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.window = self.focus(" — ")
        self.until(lambda: self.looks(RIGHT_FIELD) == "crimson", "the first picture")

    def quit(self) -> None:
        xdotool("key", "ctrl+q")
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def headline(self) -> str:
        return xdotool("getwindowname", self.window).strip().partition(" — ")[2]

    def expect(self, *headlines: str) -> None:
        self.until(lambda: self.headline() in headlines, f"one of {headlines}")

    def pixel(self, point: Point) -> Point:
        size = xdotool("getwindowgeometry", self.window).split()[-1]
        width, height = map(int, size.split("x"))
        scale = min(width / DESIGN[0], (height - MENU_HEIGHT) / DESIGN[1])
        x = width / 2 + (point[0] - DESIGN[0] / 2) * scale
        y = (height + MENU_HEIGHT) / 2 + (point[1] - DESIGN[1] / 2) * scale
        return round(x), round(y)

    def looks(self, point: Point) -> str:
        crop = "1x1+{}+{}".format(*self.pixel(point))
        command = [
            "import",
            "-silent",
            "-window",
            self.window,
            "-crop",
            crop,
            "-depth",
            "8",
            "rgb:",
        ]
        red, green, _ = subprocess.check_output(command)
        if red > 2 * green:
            return "crimson" if red > 130 else "hollow"
        return "paper" if green > 230 else "other"

    def click(self, *points: Point, button: int = 1) -> None:
        for point in points:
            xdotool("mousemove", "--window", self.window, *self.pixel(point), "click", button)

    def enter(self, code: Sequence[object]) -> None:
        xdotool("key", *code, "Return")

    def start_anew(self) -> None:
        """Enter starts the next game only once the lid is fully open."""
        self.until(lambda: self.looks(LID) == "hollow", "the lid to open")
        time.sleep(1)
        xdotool("key", "Return")
        self.expect("Hide your code")

    def saved(self) -> Any:
        return json.loads(self.autosave.read_text())

    def rows(self, seat: int = 0) -> list[Any]:
        return [move for move in self.saved()["moves"] if move["seat"] == seat]

    def expect_rows(self, count: int) -> None:
        self.until(lambda: len(self.rows()) == count, f"row {count}")

    def guesses(self) -> list[list[int]]:
        return [row["guess"] for row in self.rows()]

    def test_a_whole_duel(self) -> None:
        self.start("--seed=7", "--level=hard")
        self.expect("Hide your code")
        for hole, clicks in zip(OWN_TRAY[:3], (2, 4, 1), strict=True):
            self.click(*[hole] * clicks)
        self.click(OWN_TRAY[3], button=3)
        self.click(SUBMIT)
        self.expect("Try 1 of 6")
        self.assertEqual(self.saved()["seats"][0]["secret"], [2, 4, 1, 6])
        self.assertEqual(self.looks(LID), "crimson")

        candidates = list(itertools.permutations(range(1, 7), 4))
        endings = ("You won!", "A draw", "The computer won")
        for round_ in range(1, 7):
            guess = candidates[0]
            if round_ % 2:
                self.enter(guess)
            else:
                self.click(*(SWATCHES[color] for color in guess), SUBMIT)
            self.expect_rows(round_)
            self.expect(f"Try {round_ + 1} of 6", *endings)
            row = self.rows()[-1]
            self.assertEqual(tuple(row["guess"]), guess)
            candidates = [c for c in candidates if score(c, guess) == (row["black"], row["white"])]
            if row["black"] == 4:
                break

        self.assertEqual(candidates, [tuple(self.saved()["seats"][1]["secret"])])
        theirs = self.rows(1)
        if theirs[-1]["black"] < 4:
            self.expect("You won!")
        else:
            self.expect("A draw" if len(theirs) == round_ else "The computer won")
        self.until(lambda: self.looks(LID) == "hollow", "the lid to open")
        self.click(REVIEW)
        self.until(lambda: self.looks(RIGHT_FIELD) == "paper", "the review")
        self.start_anew()
        self.quit()

    def test_a_refusal_a_hint_and_undo_in_a_resized_window(self) -> None:
        self.start("--seed=1", "--level=easy")
        xdotool("windowsize", "--sync", self.window, 700, 600)
        self.enter("1234")
        self.enter("1231")
        self.expect("That did not work")
        self.assertEqual(self.rows(), [])
        xdotool("key", "BackSpace", "5", "Return")
        self.expect("Try 2 of 6")
        self.click(HINT)
        self.expect("Hint")
        self.click(SUBMIT)
        self.expect("Try 3 of 6")
        self.click(UNDO)
        self.expect("Try 2 of 6")
        self.assertEqual(self.guesses(), [[1, 2, 3, 5]])
        xdotool("key", "Escape")
        self.click(*FIRST_ROW)
        xdotool("key", "Left", "Up", "Return")
        self.expect("Try 3 of 6")
        self.assertEqual(self.guesses(), [[1, 2, 3, 5], [1, 2, 3, 6]])

    def test_saving_and_resuming_bulls_and_cows_in_russian(self) -> None:
        self.start("--game=bulls-and-cows", "--seed=2", "--lang=ru")
        self.expect("Загадайте код")
        self.enter("9870")
        self.enter("0123")
        self.expect("Ход 2")
        xdotool("key", "ctrl+s")
        self.focus("Сохранить игру")
        copy = self.folder / "copy.json"
        xdotool("type", copy)
        xdotool("key", "Return")
        self.until(copy.exists, "the saved game")
        self.focus(" — ")
        self.enter("4567")
        self.expect("Ход 3")
        self.quit()

        self.start()
        self.expect("Try 3")
        self.assertEqual(self.guesses(), [[0, 1, 2, 3], [4, 5, 6, 7]])
        self.quit()
        self.start(str(copy))
        self.expect("Try 2")

    def test_a_second_press_keeps_the_result(self) -> None:
        self.start("--seed=7")
        self.enter("2461")
        self.expect("Try 1 of 6")
        secret = self.saved()["seats"][1]["secret"]
        xdotool("key", "--delay", 100, *secret, "Return", "Return", "Return")
        self.expect("You won!")
        self.until(lambda: self.looks(LID) == "hollow", "the lid to open")
        self.assertEqual(self.guesses(), [secret])

    def test_resigned_games_open_and_the_last_game_is_kept(self) -> None:
        self.start("--seed=7")
        self.enter("2461")
        self.expect("Try 1 of 6")
        self.quit()
        kept, game, file = self.autosave.read_text(), self.saved(), self.folder / "resigned.json"
        game["seats"][0]["secret"] = None
        for seat, headline in enumerate(("You gave up", "The computer gave up")):
            file.write_text(json.dumps(game | {"resigned": seat}))
            self.start(str(file))
            self.expect(headline)
            self.quit()
        self.assertEqual(self.autosave.with_suffix(".previous.json").read_text(), kept)

    def test_a_damaged_autosave_is_reported_and_kept(self) -> None:
        self.autosave.parent.mkdir()
        self.autosave.write_text("{ damaged")
        self.start()
        self.expect("That did not work")
        self.enter("1234")
        self.expect("Try 1 of 6")
        self.assertEqual(self.autosave.with_suffix(".unreadable.json").read_text(), "{ damaged")

    def test_the_window_answers_while_the_computer_thinks(self) -> None:
        self.start("--game=mastermind")
        self.enter("1234")
        self.expect("Try 1 of 10")
        self.quit()
        # An exact move after a poor opening on this board would take days.
        game, secret, opening = self.saved(), list(range(1, 10)), [1] * 9
        game["rules"] |= {"pegs": 9, "colors": 9}
        game["exact"] = True
        game["seats"] = [{"player": name, "secret": secret} for name in ("person", "knuth")]
        game["moves"] = [
            {"seat": seat, "guess": opening, "black": 1, "white": 0} for seat in (0, 1)
        ]
        self.autosave.write_text(json.dumps(game))

        self.start()
        self.enter("222222222")
        self.expect("The computer thinks…")
        self.click(UNDO)
        self.expect("Try 2 of 10")
        xdotool("key", "Return")
        self.expect("The computer thinks…")
        self.quit()
