"""The house rules' part of the table's form, drawn from their declaration."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Collapsible, Input, Label, Select

from dodeca.game.declaring import Choice, Number, Rule
from dodeca.game.rules import DECLARED, Rules
from dodeca.terminal.screens.fields import Tick, short_field, whole_number

Control = Input | Select[str] | Tick


class RulesForm(VerticalGroup):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._is_standard = rules == Rules()
        self._controls = {
            name: _control(rule, getattr(rules, name)) for name, rule in DECLARED.items()
        }

    def compose(self) -> ComposeResult:
        with Collapsible(title="House rules", collapsed=self._is_standard):
            for name, control in self._controls.items():
                yield HorizontalGroup(Label(DECLARED[name].label), control)

    def rules(self) -> Rules:
        """What the form says, or a refusal."""
        return Rules().changed({name: self._value(name) for name in DECLARED})

    def _value(self, name: str) -> object:
        control = self._controls[name]
        if isinstance(control, Input):
            return whole_number(control, DECLARED[name].label)
        return control.value


def _control(rule: Rule, value: object) -> Control:
    match rule.kind:
        case Number():
            return short_field(value, rule.name)
        case Choice(words):
            options = [(label, each) for each, label in words.items()]
            return Select(options, value=str(value), id=rule.name, allow_blank=False, compact=True)
    return Tick(rule.sentence, bool(value), rule.name)
