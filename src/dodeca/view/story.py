"""A round told turn by turn."""

from itertools import groupby
from operator import attrgetter

from dodeca.game.round import Round
from dodeca.view.words import named

_ENDINGS = {"open": " opens", "lead": " leads", "tie": " ties", "venus": " Venus"}


def story(round: Round, *, faces: bool = False) -> list[str]:
    """`Cy: 21, 30, 67 leads`, or with `faces`, `Cy: 3+18 = 21 | 14+16 = 30 | …`."""
    lines = []
    for player, turn in groupby(round.plays, attrgetter("player")):
        plays, chances, thrown = list(turn), [], ""
        for play in plays:
            if faces and play.throw:
                thrown += f"{play.throw} "
            if play.outcome == "pass":
                chances.append("pass")
            elif play.outcome != "again":
                made = f"{thrown}= {play.total}" if faces else str(play.total)
                chances.append(made + _ENDINGS.get(play.outcome, ""))
                thrown = ""
        if play.outcome == "open" and round.terms.rules.opening > 1:
            chances[-1] = made
            chances.append(f"opens with {max(each.total for each in plays)}")
        if play.outcome == "again":
            chances.append(f"{thrown or play.total}...")
        lines.append(f"{named(player)}: {(' | ' if faces else ', ').join(chances)}")
    return lines
