"""Measures the Python package. `make bench` runs it on a release build."""

import os
import signal
import threading
import time
import timeit
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

import thinker

Array: TypeAlias = NDArray[np.uint8]


def seconds(statement: str, number: int, runs: int = 15, **names: object) -> float:
    """The CPU time of one execution, in the quickest of several runs."""
    timer = timeit.Timer(statement, timer=time.thread_time, globals={"thinker": thinker, **names})
    return min(timer.repeat(runs, number)) / number


def show(what: str, figure: str) -> None:
    print(f"  {what:<58}{figure:>12}")


def scoring() -> None:
    print("score, per call (target: under 300 ns)")
    forms: dict[str, Callable[[str], object]] = {
        "strings": str,
        "Code": thinker.Code,
        "lists": lambda text: list(thinker.Code(text)),
        "numpy rows": lambda text: np.array(thinker.Code(text), np.uint8),
    }
    for name, form in forms.items():
        took = seconds("thinker.score(a, b)", 10_000, a=form("1234"), b=form("1325"))
        show(name, f"{took * 1e9:.0f} ns")


def recording() -> None:
    print("record a row and count, 5 pegs and 8 colors (target: under 100 us)")
    rules = thinker.Rules.preset("super-mastermind")
    secrets = rules.secrets()[::331]
    times: dict[int, list[float]] = {}
    for seed, secret in enumerate(secrets):
        solver = thinker.Solver(rules, "random", seed=seed)
        while not solver.is_solved:
            guess = solver.next_guess()
            feedback = thinker.score(secret, guess)
            step = "s = solver.copy(); s.record(guess, feedback); s.count"
            took = seconds(step, 5, 5, solver=solver, guess=guess, feedback=feedback)
            times.setdefault(len(solver.rows) + 1, []).append(took)
            solver.record(guess, feedback)
    for number in (1, 2, 3):
        mean, most = np.mean(times[number]) * 1e6, max(times[number]) * 1e6
        show(
            f"row {number} of {len(secrets)} random games, mean (slowest: {most:.0f})",
            f"{mean:.1f} us",
        )
    mean = np.concatenate(list(times.values())).mean() * 1e6
    show("all rows, mean", f"{mean:.1f} us")


def color_counts(codes: Array) -> Array:
    counts: Array = (codes[:, :, None] == np.unique(codes)).sum(axis=1, dtype=np.uint8)
    return counts


def numpy_broadcast(codes: Array) -> tuple[Array, Array]:
    """The usual vectorized scorer, in bytes throughout."""
    counts = color_counts(codes)
    black = (codes[:, None] == codes[None]).sum(axis=2, dtype=np.uint8)
    return black, np.minimum(counts[:, None], counts[None]).sum(axis=2, dtype=np.uint8) - black


def numpy_tuned(codes: Array) -> tuple[Array, Array]:
    """One pass for each place and color, in place, which numpy runs in SIMD."""
    black, white, scratch = np.zeros((3, len(codes), len(codes)), np.uint8)
    for place in np.ascontiguousarray(codes.T):
        np.equal(place[:, None], place, out=scratch.view(np.bool_))
        black += scratch
    for color in np.ascontiguousarray(color_counts(codes).T):
        white += np.minimum(color[:, None], color, out=scratch)
    white -= black
    return black, white


def matrices() -> None:
    print("score_matrix (target: 20 times as fast as vectorized numpy)")
    for preset in ("mastermind", "bulls-and-cows"):
        codes = thinker.Rules.preset(preset).secret_array()
        ours = seconds("thinker.score_matrix(codes)", 1, codes=codes)
        show(f"{preset}, {len(codes)} by {len(codes)}", f"{ours * 1e3:.2f} ms")
        for peer in (numpy_broadcast, numpy_tuned):
            assert np.array_equal(peer(codes), thinker.score_matrix(codes))
            theirs = seconds("peer(codes)", 1, 5, peer=peer, codes=codes)
            show(f"  {peer.__name__}: {theirs / ours:.1f} times as long", f"{theirs * 1e3:.2f} ms")


def long_calls() -> Iterator[tuple[str, Callable[[], object]]]:
    large, huge = thinker.Rules(7, 7, repeats=True), thinker.Rules(9, 10, repeats=True)
    solver = thinker.Solver(huge, "knuth", exact=True, rows=["1 1 2 2 3 3 4 4 5: 1 3"])
    codes = thinker.Rules.preset("super-mastermind").secret_array()
    yield "evaluate", lambda: thinker.evaluate(large, "entropy")
    yield "evaluate on two threads", lambda: thinker.evaluate(large, "entropy", threads=2)
    yield "evaluate a function", lambda: thinker.evaluate(large, lambda rows, left: left[0])
    yield "solve", lambda: thinker.solve("super-mastermind")
    yield "solve on two threads", lambda: thinker.solve("super-mastermind", threads=2)
    yield "exact_count", solver.exact_count
    rows = ["11223344 1 2", "12345678 1 4"]
    exact = thinker.Solver(thinker.Rules(8, 8, repeats=True), "knuth", exact=True, rows=rows)
    yield "next_guess, exact", exact.next_guess
    yield "rate_all", thinker.Solver(large).rate_all
    yield "score_matrix", lambda: thinker.score_matrix(codes)


def delay_of_interrupt(call: Callable[[], object], after: float) -> float | None:
    """The time from Ctrl-C to `KeyboardInterrupt`, or None if the call ended first."""
    timer = threading.Timer(after, os.kill, (os.getpid(), signal.SIGINT))
    due = time.perf_counter() + after
    try:
        timer.start()
        call()
        timer.cancel()
        timer.join()
    except KeyboardInterrupt:
        return time.perf_counter() - due
    return None


def interrupts() -> None:
    print("Ctrl-C to KeyboardInterrupt, slowest of three (target: under 200 ms)")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name, call in long_calls():
        delays = [delay for after in (0.02, 0.2, 1) if (delay := delay_of_interrupt(call, after))]
        show(name, f"{max(delays) * 1e3:.0f} ms" if delays else "too quick")


if __name__ == "__main__":
    print(f"thinker {thinker.__version__} with {thinker.KERNEL}, numpy {np.__version__}")
    scoring()
    recording()
    matrices()
    interrupts()
