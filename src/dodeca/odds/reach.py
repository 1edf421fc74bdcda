"""How far a pot can grow, and so how many pots the solver must look at."""

import numpy as np

from dodeca.game.rules import Rules
from dodeca.odds.totals import Floats, ways


def growth_in_round(rules: Rules, players: int, risk: float) -> int:
    """A growth that the rest of a round exceeds with at most this probability, however played."""
    # Passing only shortens a round. The nth chance is the best so far with probability 1/n,
    # whatever the totals add up to, and only such a chance gives the challengers new ones.
    challenges = (players - 1) * rules.chances
    left = np.arange(challenges + 1)
    renewed = left + -left % rules.chances if rules.knockout else np.full_like(left, challenges)
    playing = (left == challenges).astype(float)
    lengths = [0.0, 0.0]
    while playing.sum() > risk / 100:
        leads = playing / len(lengths)
        playing = np.roll(playing - leads, -1) + np.bincount(renewed, leads, len(left))
        lengths.append(playing[0])
        playing[0] = 0
    return _growth(rules, np.array(lengths), risk * 0.99)


def growth_in_lead(rules: Rules, players: int, risk: float) -> int:
    """Likewise, before the lead next changes."""
    lengths = np.zeros((players - 1) * rules.chances + 2)
    lengths[-1] = 1
    return _growth(rules, lengths, risk)


def _growth(rules: Rules, lengths: Floats, risk: float) -> int:
    """Chernoff's bound on the sum of a random number of chances."""
    ends, goes_on = (np.array(counts) for counts in ways(rules))
    rates = np.geomspace(0.002, 20, 150) / len(ends)
    grown = np.exp(np.outer(rates, np.arange(len(ends)))) / (ends.sum() + goes_on.sum())
    finite = grown @ goes_on < 1
    one_chance = np.log((grown @ ends)[finite] / (1 - grown @ goes_on)[finite])
    counts = lengths.nonzero()[0]
    terms = np.outer(one_chance, counts) + np.log(lengths[counts])
    return int(((np.logaddexp.reduce(terms, axis=1) - np.log(risk)) / rates[finite]).min()) + 1
