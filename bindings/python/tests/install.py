"""The package installs from its sdist, and works outside the checkout and without numpy.

`make test-foreign` runs this file. A folder or a git address goes through the same backend with
more files at hand, so one build stands for all. It reuses what the checkout has compiled.
"""

import os
import subprocess
import sys

from support import ROOT

EXAMPLE = """
import importlib.resources, sys
import thinker

assert thinker.__file__.startswith(sys.prefix)
for name in "py.typed", "_native.pyi":
    assert importlib.resources.files(thinker).joinpath(name).is_file()

assert repr(thinker.score("1234", [1, 3, 2, 5])) == "Feedback(black=1, white=2)"
rules = thinker.Rules(4, 6, repeats=True)
solver = thinker.Solver(rules, strategy="knuth")
solver.record("1122", 1, 1)
assert (solver.count, tuple(solver.next_guess())) == (208, (1, 1, 3, 4))
assert thinker.evaluate(rules, "knuth").total == 5801
assert thinker.solve(rules).total == 5625
"""
BUILD = {
    **os.environ,
    "CARGO_TARGET_DIR": str(ROOT / "target"),
    "MATURIN_PEP517_ARGS": "--profile dev",
}


def run(*args, cwd):
    subprocess.run(list(map(str, args)), cwd=cwd, env=BUILD, check=True)


def test_the_sdist_builds_a_wheel_that_works(tmp_path):
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run(sys.executable, "-m", "maturin", "sdist", "--out", tmp_path, cwd=ROOT)
    (sdist,) = tmp_path.glob("thinker_game-*.tar.gz")
    run(python, "-m", "pip", "wheel", sdist, cwd=tmp_path)
    (wheel,) = tmp_path.glob("thinker_game-*-abi3-*.whl")
    run(python, "-m", "pip", "install", wheel, cwd=tmp_path)
    run(python, "-c", EXAMPLE, cwd=tmp_path)
    run(python, "-m", "thinker", "score", "1234", "1325", cwd=tmp_path)
