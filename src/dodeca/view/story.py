"""A round told turn by turn."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from dodeca.game.round import Play, Round
from dodeca.view.words import named

_ENDINGS = {"open": " opens", "lead": " leads", "tie": " ties", "venus": " Venus"}


def story(round: Round, *, faces: bool = False) -> list[str]:
    """`Cy: 21, 30, 67 leads`, or with `faces`, `Cy: 3+18 = 21 | 14+16 = 30 | …`."""
    turns = groupby(round.plays, attrgetter("player"))
    return [f"{named(player)}: {_turn(tuple(plays), faces)}" for player, plays in turns]


@lru_cache(maxsize=4096)  # each turn is told again at every later move of its round
def _turn(plays: tuple[Play, ...], faces: bool) -> str:
    chances, thrown = [], ""
    for play in plays:
        if faces and play.throw:
            thrown += f"{play.throw} "
        if play.outcome == "pass":
            chances.append("pass")
        elif play.outcome != "again":
            made = f"{thrown}= {play.total}" if faces else str(play.total)
            chances.append(made + _ENDINGS.get(play.outcome, ""))
            thrown = ""
    if play.outcome == "open" and len(chances) > 1:
        chances[-1] = made
        chances.append(f"opens with {max(each.total for each in plays)}")
    if play.outcome == "again":
        chances.append(f"{thrown or play.total}...")
    return (" | " if faces else ", ").join(chances)
