"""Typer's commands, with no Python types in their help, and with numbers in any script."""

import re
from collections.abc import Callable
from typing import Any

from typer import BadParameter
from typer.core import TyperArgument, TyperCommand, TyperGroup

from dodeca.game.errors import quoted
from dodeca.game.tidying import tidy

_WHOLE = re.compile(r"[+-]?[0-9_]+(?:\.0*)?")


class PlainCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        parameters: list[Any] = self.get_params(ctx)
        for each in parameters:
            if each.display_type(ctx) == "<int>":
                each.process_value = _tidying(each.process_value)
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _drop_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)


class PlainGroup(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _drop_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)


def _tidying(read: Callable[[Any, object], object]) -> Callable[[Any, object], object]:
    def read_tidied(context: Any, value: object) -> object:
        if not isinstance(value, str):
            return read(context, value)
        if not _WHOLE.fullmatch(digits := tidy(value)):
            raise BadParameter(f"{quoted(value)} is not a whole number.")
        return read(context, digits)

    return read_tidied


def _drop_types(parameters: list[Any], context: Any) -> None:
    for each in parameters:
        if isinstance(each, TyperArgument):
            each.display_type_rich = lambda ctx: None  # type: ignore[method-assign]
            continue
        kind = each.display_type(context).strip("<>")
        each.min = each.max = None  # or the help would say [x>=0]
        if each.type_descriptor.is_choice:
            # In their own column, the choices would squeeze every other flag's help.
            each.help = f"{each.help} One of {kind.replace('|', ', ')}."
            each.metavar = "WHICH"
        elif each.metavar is None:
            each.metavar = {"bool": "", "str": "NAME", "int": "N"}.get(kind, kind)
