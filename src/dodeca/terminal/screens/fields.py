"""The small controls that the forms are made of."""

from textual.content import Content
from textual.widgets import Checkbox, Input, Select

from dodeca.game.errors import Malformed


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


def whole_number(field: Input, label: str) -> int:
    """What is typed in a field, or a refusal. An empty field is 0."""
    text = field.value.strip() or "0"
    if not text.isdecimal() or len(text) > 9:
        raise Malformed(f"{label} must be a whole number.")
    return int(text)
