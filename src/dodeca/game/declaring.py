"""How a rule is declared, so that flags, forms, parsers and tests can be made from that alone."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, get_args

from dodeca.game.errors import Malformed, quoted


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(range(self.least, self.most + 1))

    def __str__(self) -> str:
        return f"{self.least} to {self.most}"


@dataclass(frozen=True, slots=True)
class Choice:
    words: Mapping[str, str]  # for each value, what a form calls it

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.words)

    def __str__(self) -> str:
        return f"one of {', '.join(self.words)}"


@dataclass(frozen=True, slots=True)
class Switch:
    alone: bool = False  # it is another game, and takes none of the other rules

    @property
    def values(self) -> tuple[bool, ...]:
        return False, True

    def __str__(self) -> str:
        return "true or false"


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    name: str  # in Python and JSON
    default: Any
    kind: Number | Choice | Switch
    label: str
    sentence: str

    @property
    def spelling(self) -> str:
        """The name as flags and scoresheets have it: `free-pass`."""
        return self.name.replace("_", "-")

    @property
    def is_alone(self) -> bool:
        return isinstance(self.kind, Switch) and self.kind.alone

    def check(self, value: object) -> None:
        if type(value) is not type(self.default) or value not in self.kind.values:
            raise Malformed(f"{self.name} must be {self.kind}, not {quoted(value)}.")


def declared_in(rules: type[Any]) -> dict[str, Rule]:
    """The rules of a dataclass whose fields are `Annotated[type, kind, label, sentence]`."""
    return {
        each.name: Rule(each.name, each.default, *get_args(each.type)[1:]) for each in fields(rules)
    }
