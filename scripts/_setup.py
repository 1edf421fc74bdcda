"""Builds the clone's own environment, with nothing but Python and pip to start from."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(group: str = "") -> None:
    """Install the game, and a group of development tools, unless that is already done."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs))
    stamp = VENV / f"installed-{group or 'game'}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    os.environ.setdefault("UV_CACHE_DIR", str(TOOLS / "cache"))
    uv = _find_uv()
    step(uv, "venv", "--quiet", "--allow-existing", VENV)
    extra = ["--group", group] if group else []
    os.environ.setdefault("UV_COMPILE_BYTECODE", "1")
    step(uv, "pip", "install", "-q", "-p", VENV, "-c", "constraints.txt", "-e", ".", *extra)
    stamp.write_text(wanted.hexdigest())


def step(*command: object) -> None:
    """Run one step of the set-up, keeping standard output clear for the program's own."""
    words = [str(word) for word in command]
    if subprocess.call(words, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(words)}")


def _find_uv() -> str:
    places = os.pathsep.join([*os.get_exec_path(), str(TOOLS / "bin"), str(TOOLS / "Scripts")])
    if not shutil.which("uv", path=places):
        step(sys.executable, "-m", "pip", "install", "--quiet", "--target", TOOLS, "uv")
    return shutil.which("uv", path=places) or sys.exit("pip did not install uv; install it first.")
