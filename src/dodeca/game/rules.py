"""The rules in force: the author's, unless house rules change them."""

import re
import unicodedata
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from dodeca.game.errors import Illegal, Malformed, quoted
from dodeca.game.throw import Throw

Again = Literal["both", "doubles", "consecutive", "never"]

SIDES = range(4, 101)
CHANCES = range(1, 11)
AGAIN: tuple[Again, ...] = get_args(Again)
SWITCHES = ("wrap", "knockout", "free_pass", "roman")

YES_OR_NO = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_NO_CHANGE = [deque([word]) for word in ("standard", "default", "none")]


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules, or with `roman=True` the Roman game, which has none."""

    sides: int = 20
    chances: int = 3
    again: Again = "both"
    wrap: bool = False
    knockout: bool = False
    free_pass: bool = False
    roman: bool = False

    def __post_init__(self) -> None:
        for name, allowed in (("sides", SIDES), ("chances", CHANCES)):
            if type(value := getattr(self, name)) is not int or value not in allowed:
                raise Malformed(
                    f"{name} must be {allowed[0]} to {allowed[-1]}, not {quoted(value)}."
                )
        if self.again not in AGAIN:
            raise Malformed(f"again must be one of {', '.join(AGAIN)}, not {quoted(self.again)}.")
        for name in SWITCHES:
            if type(value := getattr(self, name)) is not bool:
                raise Malformed(f"{name} must be true or false, not {quoted(value)}.")
        if self.roman and self.house_rules:
            listed = ", ".join(self.house_rules).replace("_", "-")
            raise Illegal(f"The Roman game has no house rules. Drop {listed}, or turn roman off.")

    def __str__(self) -> str:
        """The rules as a scoresheet gives them: `sides 12, free-pass`."""
        changes = {"roman": True} if self.roman else self.house_rules
        words = (name if value is True else f"{name} {value}" for name, value in changes.items())
        return ", ".join(words).replace("_", "-") or "standard"

    @property
    def dice(self) -> int:
        """How many dice make a throw."""
        return 3 if self.roman else 2

    @property
    def faces(self) -> int:
        """How many faces each die has."""
        return 6 if self.roman else self.sides

    @property
    def chances_in_turn(self) -> int:
        return 1 if self.roman else self.chances

    @property
    def house_rules(self) -> dict[str, Any]:
        """The rules that differ from the author's."""
        return {
            rule.name: getattr(self, rule.name)
            for rule in fields(self)
            if rule.name != "roman" and getattr(self, rule.name) != rule.default
        }

    def throws_again(self, throw: Throw) -> bool:
        """Doubles and consecutive faces are added and thrown again."""
        if self.roman:
            return False
        if throw.is_double:
            return self.again in ("both", "doubles")
        if throw.is_consecutive or (self.wrap and sorted(throw) == [1, self.sides]):
            return self.again in ("both", "consecutive")
        return False

    def may_pass(self, chances_left: int) -> bool:
        """Whether a challenger who is between two chances may give up the rest."""
        return not self.roman and (chances_left < self.chances or self.free_pass)

    def check(self, throw: Throw) -> None:
        """Refuse a throw that these dice cannot make."""
        if len(throw) != self.dice:
            problem = "A die is missing" if len(throw) < self.dice else "There are too many dice"
            raise Illegal(f"{problem} in {quoted(throw)}: a throw has {self.dice} faces.")
        faces = self.faces
        for face in throw:
            if not 1 <= face <= faces:
                raise Illegal(f"{face} is not on these dice: faces run from 1 to {faces}.")

    def changed(self, changes: Mapping[str, Any]) -> "Rules":
        """These rules with some of them set anew. Turning to the Roman game drops the rest."""
        known = [rule.name for rule in fields(self)]
        for name in changes:
            if name not in known:
                listed = ", ".join(known).replace("_", "-")
                raise Malformed(f"There is no rule called {quoted(name)}. The rules are {listed}.")
        if changes.get("roman") is not True:
            return replace(self, **changes)
        return Rules(**changes)


def parse_rules(text: str, earlier: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The changes named by text such as `chances 2, no wrap`, added to any earlier ones."""
    text = unicodedata.normalize("NFKC", text).lower().rstrip(". ")
    text = re.sub(r"knock[ -]out", "knockout", re.sub(r"free[ -]?pass", "free_pass", text))
    changes = dict(earlier or {})
    for clause in re.split(r"[,;]|\band\b", text):
        words = deque(re.findall(r"[^\s:=]+", clause.replace("no-", "no ")))
        while words and words not in _NO_CHANGE:
            name, value = _take_rule(words)
            if changes.setdefault(name, value) != value:
                raise Malformed(f"The rule {quoted(name)} is given two ways; keep one.")
    Rules().changed(changes)
    return changes


def _take_rule(words: deque[str]) -> tuple[str, object]:
    """Take one rule's words off the front."""
    name = words.popleft()
    if name in SWITCHES:
        return name, YES_OR_NO[words.popleft()] if words and words[0] in YES_OR_NO else True
    value = words.popleft() if words else ""
    if name == "no":
        return value, False
    if name.isdecimal():
        name, value = value.removesuffix("s") + "s", name
    return name, int(value) if re.fullmatch("[0-9]{1,9}", value) else value
