"""A variant's scorecard beside the standard game's. It imports without NumPy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dodeca.game.rules import Rules
from dodeca.view.reports.parts import Grid, Report, Section
from dodeca.view.words import money

if TYPE_CHECKING:
    from dodeca.odds.scorecard import Scorecard

NOTICEABLE = 0.05  # a smaller share of a figure is not worth a word
MUCH = 1.5  # times as long, or as short

Lines = dict[str, Callable[["Scorecard"], str]]

_MAIN_LINES: Lines = {
    "The opener wins": lambda card: f"{card.win[0]:.1%}",
    "The best seat wins": lambda card: f"{max(card.win):.1%}",
    "The worst seat wins": lambda card: f"{min(card.win):.1%}",
    "Throws in a round": lambda card: f"{card.throws:,.1f}",
    "Changes of lead": lambda card: f"{card.lead_changes:.2f}",
    "Won on a last chance": lambda card: f"{card.last_chance:.1%}",
}
_MORE_LINES: Lines = {
    "The opening stands": lambda card: f"{card.opener_holds:.1%}",
    "The winning total": lambda card: f"{card.winning_total:.1f}",
    "A penny pot": lambda card: money(round(card.pot)),
}


def scorecard_in_brief(rules: Rules, players: int) -> Report:
    """What a form shows while the rules are being chosen. This is a job for the solving lane."""
    return _report(rules, players, _MAIN_LINES)


def scorecard_in_full(rules: Rules, players: int) -> Report:
    return _report(rules, players, _MAIN_LINES | _MORE_LINES)


def verdict(standard: "Scorecard", variant: "Scorecard") -> str:
    """`Shorter, and kinder to the opener.`"""
    traits = [_length(variant.throws / standard.throws), _seats(standard.win, variant.win)]
    sentence = ", and ".join(filter(None, traits))
    if changes := _direction(variant.lead_changes / standard.lead_changes, "fewer", "more"):
        sentence = f"{sentence or 'much the same'}, with {changes} changes of lead"
    return f"{sentence.capitalize() or 'Much like the standard game'}."


def _report(rules: Rules, players: int, lines: Lines) -> Report:
    from dodeca.odds.scorecard import scorecard

    cards = {"Standard": scorecard(Rules(), players)}
    sentence = "This is the standard game."
    if rules != Rules():
        cards["Yours"] = scorecard(rules, players)
        sentence = verdict(*cards.values())
    rows = [[label, *map(written, cards.values())] for label, written in lines.items()]
    return [Section("", [sentence], Grid([f"Among {players}", *cards], rows))]


def _length(ratio: float) -> str:
    word = _direction(ratio, "shorter", "longer")
    return f"much {word}" if max(ratio, 1 / ratio) > MUCH else word


def _seats(standard: list[float], variant: list[float]) -> str:
    """Fairness is the gap from the best seat to the worst, as a share of an even split."""
    widening = (max(variant) - min(variant) - (max(standard) - min(standard))) * len(standard)
    fairness = _direction(1 + widening, "fairer", "less fair")
    opener = _direction(variant[0] / standard[0], "harder on the opener", "kinder to the opener")
    return fairness if fairness == "fairer" else opener or fairness


def _direction(ratio: float, down: str, up: str) -> str:
    if abs(ratio - 1) < NOTICEABLE:
        return ""
    return up if ratio > 1 else down
