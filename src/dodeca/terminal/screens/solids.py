"""A die as lines of text: a real solid, turned in space and traced in Braille dots."""

from functools import cache
from itertools import combinations, product
from math import cos, sin, sqrt
from typing import NamedTuple

import numpy as np

from dodeca.odds.totals import Floats

SMALLEST_SOLID = 7  # rows; below this there is room only for an outline

_PHI = (1 + sqrt(5)) / 2
_EYE = 4.0  # how far the viewer is from a die of radius 1
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_FIGURES = (
    "┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓",
    "┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
    "┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛",
)


class _Solid(NamedTuple):
    corners: Floats
    normals: Floats
    edges: list[tuple[int, int, list[int]]]  # two corners, and the two faces that meet there


def die(sides: int, face: str, rows: int, spin: float = 0) -> list[str]:
    """`rows` lines, twice as wide. At a spin of 0 the die is at rest with a face to the viewer."""
    if rows < SMALLEST_SOLID:
        return ["  ╱▔▔▔╲  ", f" ▕ {face:^3} ▏ ", "  ╲▁▁▁╱  "]
    cells = _traced(_solid(sides), rows, spin)
    figures = ["".join(line[3 * int(d) : 3 * int(d) + 3] for d in face) for line in _FIGURES]
    figures = figures if rows >= 10 and len(face) < 3 else [face]
    for row, text in enumerate(figures, (rows - len(figures) + 1) // 2):
        start = rows - len(text) // 2
        cells[row][start : start + len(text)] = text
    return ["".join(row) for row in cells]


def _traced(solid: _Solid, rows: int, spin: float) -> list[list[str]]:
    turn = _turn(0, spin * 2.3) @ _turn(1, spin * 1.4) @ _turn(2, spin)
    corners, normals = solid.corners @ turn, solid.normals @ turn
    size = rows * 4
    flat = corners[:, :2] * (0.96 * _EYE / (_EYE - corners[:, 2:]))
    points = (flat * (1, -1) + 1) * (size - 1) / 2
    dots = [[0] * (rows * 2) for _ in range(rows)]
    for start, end, faces in solid.edges:
        if (normals[faces] @ ((0, 0, _EYE) - corners[start]) > 0).any():
            length = round(abs(points[end] - points[start]).max()) + 1
            for x, y in np.linspace(points[start], points[end], length).round().astype(int):
                dots[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    return [[chr(0x2800 + cell) if cell else " " for cell in row] for row in dots]


@cache
def _solid(sides: int) -> _Solid:
    """A cube, a dodecahedron, or for any other die an icosahedron."""
    cube, octahedron = _signed(1, 1, 1), _signed(0, 0, 1)
    icosahedron = _signed(0, 1, _PHI)
    dodecahedron = np.vstack([cube, _signed(0, _PHI, 1 / _PHI)])
    shapes = {6: (cube, octahedron), 12: (dodecahedron, icosahedron)}
    corners, normals = shapes.get(sides, (icosahedron, dodecahedron))
    heights = corners @ normals.T
    on_face = np.isclose(heights, heights.max())
    edges = [
        (a, b, shared)
        for a, b in combinations(range(len(corners)), 2)
        if len(shared := np.flatnonzero(on_face[a] & on_face[b]).tolist()) == 2
    ]
    # Turn the first face to the viewer, with one of its corners at the top.
    front, corner = normals[0], corners[on_face[:, 0]][0]
    up = corner - front * (corner @ front)
    up /= np.linalg.norm(up)
    rest = np.array([np.cross(up, front), up, front]).T
    if sides == 6:
        rest = rest @ _turn(2, np.pi / 4) @ _turn(1, 0.28) @ _turn(0, 0.28)
    return _Solid(corners @ rest, normals @ rest, edges)


def _signed(x: float, y: float, z: float) -> Floats:
    """Unit vectors for every sign and every rotation of three coordinates."""
    signed = product((x, -x), (y, -y), (z, -z))
    points = {point[n:] + point[:n] for point in signed for n in range(3)}
    vectors: Floats = np.array(sorted(points))
    return vectors / sqrt(x * x + y * y + z * z)


def _turn(axis: int, angle: float) -> Floats:
    about_x = np.array([[1, 0, 0], [0, cos(angle), sin(angle)], [0, -sin(angle), cos(angle)]])
    return np.roll(about_x, axis, axis=(0, 1))
