"""The server under load, on loopback, with every move on disk."""

import asyncio
import gc
import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.measure import DODECA, Result

NAMES = ("Ada", "Ben", "Cy")
_open = build_opener(ProxyHandler({})).open


class Update(msgspec.Struct):
    type: str
    version: int = -1
    turn: str | None = None


def run() -> Iterator[Result]:
    with _server() as (url, process):
        size = _first_load(url) / 1000
        yield Result("first load of the page", f"{size:.0f} KB", "under 150 KB", size < 150)
        waits, cpu, megabytes = asyncio.run(_load(url, process, tables=200, seconds=10, pause=0))
    measured = f"{len(waits) / cpu:,.0f} moves for each second of server CPU, {megabytes:.0f} MB"
    yield Result("200 tables of 3, at full speed", measured, "no errors", True)
    with _server() as (url, process):
        waits, _, megabytes = asyncio.run(_load(url, process, tables=2000, seconds=30, pause=2))
    slow = sorted(waits)[len(waits) * 99 // 100] * 1000
    measured = f"{len(waits):,} moves, {megabytes:.0f} MB, 99% updated within {slow:.0f} ms"
    work = "2,000 tables of 3, a move every 2 s each"
    yield Result(work, measured, "no errors, under 500 MB", megabytes < 500)


@contextmanager
def _server() -> Iterator[tuple[str, psutil.Process]]:
    command = [*DODECA, "serve", "--port", "0", "--no-rate-limit", "--json"]
    _, most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    with TemporaryDirectory() as home:
        environment = os.environ | {"DODECA_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            try:
                assert process.stdout
                yield json.loads(process.stdout.readline())["url"], psutil.Process(process.pid)
            finally:
                process.kill()


def _first_load(url: str) -> int:
    """Every file of the page, compressed as a browser would get it."""
    names = [file.name for file in (files("dodeca.web") / "static").iterdir()]
    paths = ["", *(f"static/{name}" for name in names if name.endswith((".js", ".css", ".svg")))]
    responses = (_open(Request(url + path, headers={"Accept-Encoding": "gzip"})) for path in paths)
    return sum(len(response.read()) + len(str(response.headers)) for response in responses)


async def _load(
    url: str, server: psutil.Process, tables: int, seconds: float, pause: float
) -> tuple[list[float], float, float]:
    """How long each throw took to reach all three, the server's CPU time, and its memory."""
    seated = [await _seat(url) for _ in range(tables)]
    gc.disable()  # this client's own pauses would be counted against the server
    waits: list[float] = []
    before, end = sum(server.cpu_times()[:2]), time.perf_counter() + seconds

    async def play(sockets: dict[str, ClientConnection], delay: float) -> None:
        await asyncio.sleep(delay)
        update = Update("update", 0)
        while (sent := time.perf_counter()) < end:
            # Starting a round is work for the server, but is not counted as a move.
            kind, version = "throw" if update.turn else "start", update.version
            await sockets[update.turn or NAMES[0]].send(
                json.dumps({"type": kind, "version": version})
            )
            for socket in sockets.values():
                while (update := await _hear(socket)).version == version:
                    continue
            if kind == "throw":
                waits.append(time.perf_counter() - sent)
                await asyncio.sleep(max(pause - waits[-1], 0))

    rng = Random(1)
    await asyncio.gather(*(play(sockets, rng.random() * pause) for sockets in seated))
    gc.enable()
    return waits, sum(server.cpu_times()[:2]) - before, server.memory_info().rss / 1e6


async def _seat(url: str) -> dict[str, ClientConnection]:
    def post(path: str, name: str) -> Any:
        return json.load(_open(f"{url}api/{path}", json.dumps({"name": name}).encode()))

    made = post("tables", NAMES[0])
    table = f"tables/{made['code']}"
    tokens = [made["token"], *(post(f"{table}/seats", name)["token"] for name in NAMES[1:])]
    sockets = {}
    for name, token in zip(NAMES, tokens, strict=True):
        sockets[name] = await connect(
            f"ws{url[4:]}api/{table}/live", proxy=None, ping_interval=None
        )
        await sockets[name].send(json.dumps({"type": "hello", "token": token}))
        await _hear(sockets[name])
    return sockets


async def _hear(socket: ClientConnection) -> Update:
    async with asyncio.timeout(20):
        data = await socket.recv(decode=False)
    update = msgspec.json.decode(data, type=Update)
    assert update.type == "update", data
    return update
