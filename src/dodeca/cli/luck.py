"""`dodeca luck`."""

from dodeca.cli.flags import Json
from dodeca.cli.saved import AnyTable, saved_tables
from dodeca.cli.streams import print_json
from dodeca.luck.dice import Tested, Verdict, judge_dice
from dodeca.luck.players import Luck, judge_players
from dodeca.terminal.drawing import show
from dodeca.view.reports.luck import luck_report


def luck(table: AnyTable = None, json: Json = False) -> None:
    """Tell whether anyone is really lucky, and whether the dice are fair."""
    with saved_tables() as tables:
        logs = [each.log for each in tables.counted()] if table is None else [tables.get(table)]
        rounds = [round for log in logs for round in log.history().rounds]
    players, dice = judge_players(rounds), judge_dice(rounds)
    if not json:
        return show(luck_report(players, dice))
    return print_json(
        {
            "players": {each.form.name: _player(each) for each in players},
            "dice": {"verdict": dice.verdict, "sets": [_dice(*each) for each in dice.sets]},
        }
    )


def _player(luck: Luck) -> dict[str, object]:
    counts = ("rounds", "wins", "expected", "chances", "points", "expected_points")
    chains = ("throws", "agains", "expected_agains")
    figures = {name: getattr(luck.form, name) for name in counts + chains}
    return figures | {"verdict": luck.verdict, "anyone": luck.anyone}


def _dice(tested: Tested, verdict: Verdict) -> dict[str, object]:
    return tested.label._asdict() | {
        "throws": tested.throws,
        "verdict": verdict,
        "p": tested.p if tested.is_enough else None,
        "faces": tested.faces,
        "checks": [check._asdict() for check in tested.checks],
    }
