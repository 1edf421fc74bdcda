"""The small controls that the forms are made of."""

from textual.content import Content
from textual.widgets import Checkbox, Input, Select

from dodeca.game.errors import Malformed
from dodeca.game.money import parse_amount
from dodeca.game.tidying import whole_number


class Tick(Checkbox):
    """A checkbox whose state shows in its mark, and not only in its colour."""

    def __init__(self, label: str, value: bool, id: str | None = None) -> None:
        super().__init__(label, value, id=id, compact=True)

    def render(self) -> Content:
        self.BUTTON_INNER = "✓" if self.value else " "
        return super().render()


def short_field(value: object, id: str) -> Input:
    return Input(str(value), id=id, compact=True, classes="short")


def choice(choices: tuple[str, ...], value: str, id: str) -> Select[str]:
    return Select.from_values(choices, value=value, id=id, allow_blank=False, compact=True)


def number_in(field: Input, label: str) -> int:
    """What is typed in a field, or a refusal. An empty field is 0."""
    if (number := whole_number(field.value.strip() or "0")) is None:
        raise Malformed(f"{label} must be a whole number.")
    return number


def amount_in(field: Input, what: str) -> int:
    """The cents that are typed in a field, or a refusal."""
    if not field.value.strip():
        raise Malformed(f"Type the {what}, such as 1.00.")
    return parse_amount(field.value)
