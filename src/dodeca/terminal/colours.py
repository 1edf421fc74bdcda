"""The players' colours, by a terminal's own names for them."""

_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")


def player_colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]
