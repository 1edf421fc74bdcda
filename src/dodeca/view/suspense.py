"""How long the dice tumble. It goes by what hangs on a throw, and never gives away its faces."""

from dodeca.game.facts import Pace
from dodeca.game.round import Round
from dodeca.view.scene import Scene

QUICK, FULL, TENSE = 0.2, 0.4, 0.8  # seconds
SLOWER: dict[Pace, float] = {"brisk": 1, "slow": 2}


def tumble(scene: Scene) -> float:
    """Seconds, for the throw that the program has just made."""
    before = scene.before
    if before.round is None or before.turn is None:
        return FULL
    if is_very_last_chance(before.round):
        return TENSE
    if not before.bot_is_next:
        return FULL
    return (FULL if before.round.chain else QUICK) * SLOWER[before.options.pace]


def is_very_last_chance(round: Round) -> bool:
    """Whether the round ends unless the chance in hand takes the lead."""
    return len(round.queue) == 1 and (round.chances_left == 1 or round.terms.rules.roman)
