"""Running dodeca as a process of its own."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "dodeca"]


def start(*arguments, env=None, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | (env or {}), **pipes | options)


def read_until(process, text):
    """What a process prints, up to and including the first line that has this text."""
    lines = []
    for line in process.stdout:
        lines.append(line.decode())
        if text in lines[-1]:
            return "".join(lines)
    raise AssertionError(f"{text!r} never came: {lines} {process.stderr.read()}")


def send(process, text):
    process.stdin.write(text.encode())
    process.stdin.flush()
