"""Where the program's throws come from."""

from collections.abc import Callable
from random import Random
from secrets import randbelow

from dodeca.coach import tutorial
from dodeca.game.rules import Rules
from dodeca.game.table import Table
from dodeca.game.throw import Throw

Dice = Callable[[Table], Throw]


def table_dice(table: Table) -> Throw:
    """The operating system's dice, unless the table is seeded or is the tutorial."""
    rules, options = table.round_in_play().terms.rules, table.options
    if options.tutorial:
        return tutorial.STEPS[table.drawn].throw
    if options.seed is None:
        return system_throw(rules)
    # Seeding each throw by its number lets a resumed table go on where it stopped, and `random`
    # is the one method whose sequence Python promises to keep.
    seeded = Random(f"{options.seed}/{table.drawn}")
    return Throw(*(int(seeded.random() * rules.faces) + 1 for _ in range(rules.dice)))


def system_throw(rules: Rules) -> Throw:
    # One number, read as a digit for each die, is one call to the system and not several.
    sides, dice = rules.faces, rules.dice
    number = randbelow(sides**dice)
    return Throw(*[number // sides**die % sides + 1 for die in range(dice)])
