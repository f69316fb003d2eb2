"""The build backend: maturin, with a target folder of its own.

Every feature set writes the same library file, so that a build for Python in Cargo's usual folder
would replace the C library.
"""

import os

from maturin import *  # noqa: F403

os.environ["CARGO_TARGET_DIR"] = os.path.abspath(
    os.path.join(os.environ.get("CARGO_TARGET_DIR", "target"), "python")
)
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
