"""The game explained, as it is configured."""

from collections.abc import Iterator

from dodeca.game.rules import DECLARED, Rules
from dodeca.game.terms import Terms
from dodeca.view.reports.parts import Report, Section
from dodeca.view.words import count, money

_ROMAN = [
    "Each player throws three six-sided dice once, and the highest sum wins.",
    "Three sixes, the Venus throw, wins outright: later seats do not throw.",
    "Those who are tied on top throw again, in the same order, until one wins.",
    "Three ones is called the Inferno, and is just a 3.",
]


def explain(terms: Terms) -> Report:
    rules = terms.rules
    steps = _ROMAN if rules.roman else list(_steps(rules))
    return [
        Section(
            "The Roman game" if rules.roman else "Double Dodecahedron",
            [f"{number}. {step}" for number, step in enumerate(steps, 1)],
        ),
        *([Section("House rules", house_rules(rules))] if rules.house_rules else []),
        Section("Stakes", list(_stakes(terms))),
        Section("", ["Double Dodecahedron is a game by Ken St. Andre."]),
    ]


def house_rules(rules: Rules) -> list[str]:
    """Each rule that differs from the author's, in its own declared words."""
    lines = []
    for name, value in rules.house_rules.items():
        rule = DECLARED[name]
        setting = rule.label if value is True else f"{rule.label} {value}"
        lines.append(f"{setting}: {rule.sentence[0].lower()}{rule.sentence[1:]}")
    return lines


def _steps(rules: Rules) -> Iterator[str]:
    yield f"Throw two {rules.sides}-sided dice and add the faces."
    wrap = f", or {rules.sides} and 1" if rules.wrap else ""
    forcing = {
        "both": f"doubles (2 and 2) or consecutive faces (3 and 4{wrap})",
        "doubles": "doubles (2 and 2)",
        "consecutive": f"consecutive faces (3 and 4{wrap})",
    }
    if rules.again == "never":
        yield "Nothing is thrown again: each throw is one chance."
    else:
        yield (
            f"On {forcing[rules.again]} you must throw again and add that too, as often as they "
            "come. The whole chain is one chance."
        )
    opening = "The opener has one chance."
    if rules.opening > 1:
        opening = f"The opener takes all of {rules.opening} chances, and leads with the best."
    beat, tie = ("equal or beat", "enough") if rules.tie_leads else ("beat", "not enough")
    yield (
        f"{opening} Each other player has {count(rules.chances, 'chance')} to {beat} the high "
        f"total. Each chance starts from nothing, and a tie is {tie}."
    )
    takes_it = "Whoever does so" if rules.tie_leads else "Whoever beats it"
    if rules.knockout:
        yield (
            f"{takes_it} is the leader and hands the dice on. A turn that ends without the "
            "lead knocks you out of the round, and the last one in wins."
        )
    else:
        yield (
            f"{takes_it} is the leader and hands the dice on, and all the others get a fresh "
            "turn. When they have all failed, the leader wins."
        )
    if rules.free_pass:
        yield "A challenger may pass before any chance, even the first. That ends their turn."
    elif rules.chances > 1:
        yield "After a miss you may pass, which ends your turn. It saves money at a penny a point."
    yield "The next seat opens the next round."


def _stakes(terms: Terms) -> Iterator[str]:
    if terms.stakes.ante:
        yield f"Everyone puts in an ante of {money(terms.stakes.ante)}. The winner takes the pot."
    elif terms.stakes.penny:
        yield (
            "A penny a point: every throw puts its sum, in cents, into the pot, hit or miss. "
            "The winner takes it all."
        )
    else:
        yield "None. The game can also be played for an ante, or for a penny a point."
    if terms.stakes and terms.cash:
        yield "Real coins go in a jar, so no debts are left."
