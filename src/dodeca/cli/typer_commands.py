"""Help without Python's types in it: a switch takes no value, and a name is plainly text."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup


class PlainCommand(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _drop_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)


class PlainGroup(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _drop_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)


def _drop_types(parameters: list[Any], context: Any) -> None:
    for each in parameters:
        if isinstance(each, TyperArgument):
            each.display_type_rich = lambda ctx: None  # type: ignore[method-assign]
        elif each.metavar is None:
            kind = each.display_type(context).strip("<>")
            each.metavar = {"bool": "", "str": "NAME", "int": "N"}.get(kind, kind)
