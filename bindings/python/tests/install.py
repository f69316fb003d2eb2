"""Each way to install gives a working package outside the checkout.

`make test-foreign` runs this file. The builds are unoptimized and share the checkout's compiled
dependencies.
"""

import os
import subprocess
import sys

import pytest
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
    "CARGO_TARGET_DIR": str(ROOT / "target"),
    "MATURIN_PEP517_ARGS": "--profile dev",
    **os.environ,
}


def run(*args, cwd):
    subprocess.run(list(map(str, args)), cwd=cwd, env=BUILD, check=True)


def wheel(folder):
    """`build` makes the sdist and then the wheel from it, so this tries both."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    (path,) = folder.glob("thinker_game-*-abi3-*.whl")
    return path


@pytest.mark.parametrize(
    "source",
    [lambda _: ROOT, wheel, lambda _: f"git+{ROOT.as_uri()}"],
    ids=["folder", "sdist and wheel", "git"],
)
def test_install(source, tmp_path):
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run(python, "-m", "pip", "install", "--no-cache-dir", source(tmp_path), cwd=tmp_path)
    run(python, "-c", EXAMPLE, cwd=tmp_path)
    run(python, "-m", "thinker", "score", "1234", "1325", cwd=tmp_path)
