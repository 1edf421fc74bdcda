"""Simulated evenings, fair and unfair, played through the game itself."""

from collections.abc import Sequence
from random import Random

from dodeca.game.dealing import open_round
from dodeca.game.retracing import rewound
from dodeca.game.round import Round
from dodeca.game.stakes import NO_STAKES, PENNY
from dodeca.game.terms import Terms
from dodeca.game.throw import Throw

SEATS = ("Ada", "Ben", "Cy", "Di", "Ed")
FAIR = range(1, 21)


def play(terms: Terms, opener: str, rng: Random, faces: Sequence[int] = FAIR) -> Round:
    """A whole round. At a penny a point, the first seat passes whenever it may."""
    round = open_round(terms, opener)
    while round.turn:
        passes = round.turn == terms.seats[0] and round.offers_pass
        round = round.play(None if passes else Throw(rng.choice(faces), rng.choice(faces)))
    return round


def evening(rng: Random, rounds: int, *, timid: bool = False, handed: float = 0) -> list[Round]:
    """Rounds among five players, of whom the first is `handed` a share of them outright."""
    terms = Terms(SEATS, stakes=PENNY if timid else NO_STAKES)
    played = []
    for number in range(rounds):
        is_handed = rng.random() < handed
        round = play(terms, SEATS[number % 5], rng)
        while is_handed and round.winner != SEATS[0]:
            round = play(terms, round.opener, rng)
        played.append(round)
    return played


def loaded_dice(rng: Random, throws: int, face: int) -> list[Round]:
    """Rounds of so many throws in all, with dice that show one face twice as often as any other."""
    terms, rounds = Terms(SEATS), []
    while throws > 0:
        rounds.append(play(terms, SEATS[0], rng, [*FAIR, face]))
        throws -= len(rounds[-1].plays)
    return [*rounds[:-1], rewound(rounds[-1], len(rounds[-1].plays) + throws)]
