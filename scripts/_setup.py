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
NEWEST_PYTHON = "3.15"


def install(group: str = "", python: str | None = None) -> Path:
    """Install the game, and a group of development tools, unless that is already done.

    Another `python` gets an environment of its own. Gives the folder of the installed programs.
    """
    if group:  # without bytecode, each process that a test starts would compile the game again
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    venv = TOOLS / "other-python" if python else VENV
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs))
    stamp = venv / f"installed-{group or 'game'}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return venv / BIN.name
    print(f"Installing into {venv.relative_to(ROOT)}; this happens once.", file=sys.stderr)
    os.environ.setdefault("UV_CACHE_DIR", str(TOOLS / "cache"))
    uv = _find_uv()
    step(uv, "venv", "--quiet", "--allow-existing", *(["-p", python] if python else []), venv)
    extra = ["--group", group] if group else ["--compile-bytecode"]
    step(uv, "pip", "install", "-q", "-p", venv, "-c", "constraints.txt", "-e", ".", *extra)
    stamp.write_text(wanted.hexdigest())
    return venv / BIN.name


def newest_python() -> str:
    """One that is installed, or conda-forge's if micromamba is; else a version for uv to fetch."""
    if installed := shutil.which(f"python{NEWEST_PYTHON}"):
        return installed
    if not (micromamba := shutil.which("micromamba")):
        return NEWEST_PYTHON
    prefix = TOOLS / f"python-{NEWEST_PYTHON}"
    if not prefix.exists():
        package = f"python={NEWEST_PYTHON}"
        step(micromamba, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", package)
    return str(prefix)


def install_node_packages(purpose: str) -> str:
    """Install what package-lock.json pins, unless that is already done, and give npm's path."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit(f"{purpose} needs Node.js and its npm. Install them from https://nodejs.org.")
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = ROOT / "node_modules" / ".installed"
    if not (stamp.exists() and stamp.read_text() == wanted):
        step(npm, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
        stamp.write_text(wanted)
    return npm


def install_debian_packages(*names: str) -> bool:
    """Install these if this is root on Debian, as in CI, and say whether it is."""
    # Ubuntu has the same marker file as Debian, but its browsers are only pointers to snaps.
    is_debian = Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists()
    if not (is_debian and os.geteuid() == 0):
        return False
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    step("apt-get", "update", "-qq")
    step("apt-get", "install", "-qq", "--no-install-recommends", *names)
    return True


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
