"""Lucky or good, in words: where each player's money came from, in cents that add up."""

from dodeca.luck.money import MOST_ROUNDS, Choice, Money, Parts, Split
from dodeca.view.reports.parts import Grid, Report, Section
from dodeca.view.words import balance, count, does, money, named, named_within, whose

_TITLE = "Lucky or good?"


def money_report(split: Split) -> Report:
    """A paragraph for each person, and everyone's figures as a detail."""
    if not split.rounds:
        why = "There is no telling: best play has not been worked out for these rounds."
        return [Section(_TITLE, [why])] if split.left_out else []
    players = list(split.players.values())
    people = [each for each in players if not each.is_bot]
    columns = ["Player", "Net", "Dice", "Choices", "Seat", "Others"]
    note = "Choices are weighed against best play. Others is what everyone else's choices did."
    return [
        Section(_TITLE, [*map(_paragraph, people or players), _covered(split)]),
        Section("Where the money came from", [note], Grid(columns, [*map(_row, players)]), True),
    ]


def _paragraph(player: Money) -> str:
    parts, who = player.parts.rounded(), named_within(player.name)
    verdict, joint = _verdict(player, parts), "yet" if player.net * parts.dice < 0 else "and"
    sentences = (
        f"{does(player.name, 'have')} been {verdict}, {joint} {_result(player.net)}.",
        f"The dice {_gave(who, parts.dice)}.",
        _choices(player, cost=-parts.choices),
        f"The seating {_gave(who, parts.seat)}." if parts.seat else "",
        f"The others' play {_gave(who, parts.others)}." if parts.others else "",
    )
    return " ".join(filter(None, sentences))


def _verdict(player: Money, parts: Parts) -> str:
    if player.dearest and not parts.choices:
        return "lucky and good" if parts.dice > 0 else "good but not lucky"
    return "lucky with the dice" if parts.dice > 0 else "out of luck"


def _result(net: int) -> str:
    if not net:
        return "broken even"
    return f"{'won' if net > 0 else 'lost'} {_amount(net)}"


def _choices(player: Money, cost: float) -> str:
    if player.dearest is None:
        return f"{does(player.name, 'have')} had no choice to make."
    whom = "you " if named_within(player.name) == "you" else ""
    told = f"{whose(player.name)} choices cost {whom}{_amount(cost)}"
    return f"{told}; the dearest was {_described(player.dearest)}." if cost else f"{told}."


def _described(choice: Choice) -> str:
    throwing = "throwing on" if choice.has_missed else "throwing"
    return f"{throwing if choice.threw else 'passing'} at {choice.high}"


def _gave(who: str, cents: float) -> str:
    return f"{'gave' if cents > 0 else 'cost'} {who} {_amount(cents)}"


def _amount(cents: float) -> str:
    """Whole cents without their sign: `nothing`, `14 cents`, `$1.20`."""
    size = abs(round(cents))
    if not size:
        return "nothing"
    return count(size, "cent") if size < 100 else money(size)


def _covered(split: Split) -> str:
    rounds = f"{count(split.rounds, 'round')} at a penny a point"
    if not split.left_out:
        return f"This covers {rounds}."
    latest = "the latest" if split.rounds == MOST_ROUNDS else "the"
    return (
        f"This covers {latest} {rounds} for which best play has been worked out, "
        f"and leaves out {split.left_out:,} more."
    )


def _row(player: Money) -> list[str]:
    seat, dice, choices, others = player.parts.rounded()
    cents = player.net, dice, choices, seat, others
    return [named(player.name), *(balance(round(each)) for each in cents)]
