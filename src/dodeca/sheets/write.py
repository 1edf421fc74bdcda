"""Writing a history so that reading it back loses nothing."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from dodeca.game.history import History
from dodeca.game.round import Play, Round
from dodeca.game.terms import Terms
from dodeca.sheets.cells import DICE, SETTINGS, guarded
from dodeca.sheets.headers import written
from dodeca.sheets.record import record_text
from dodeca.sheets.referee import usual_source

Form = Literal["txt", "csv", "json"]


def export(history: History, form: Form) -> bytes:
    if form == "json":
        return "".join(record_text(history)).encode()
    if form == "csv":
        # Without the byte-order mark, Excel reads UTF-8 as the local code page.
        return _csv(history).encode("utf-8-sig")
    return "".join(f"{line}\n" for line in _scoresheet(history)).lstrip().encode()


def _scoresheet(history: History) -> Iterator[str]:
    terms, source = Terms(), "usual"
    for number, round in enumerate(history.rounds, 1):
        yield from _headers(terms, round.terms)
        terms = round.terms
        yield f"\n# Round {number}"
        for (player, _), turn in groupby(round.plays, lambda play: (play.player, play.source)):
            first, *rest = turn
            usual = usual_source(terms, player)
            throws = any(play.throw for play in (first, *rest))
            if throws and first.source != (usual if source == "usual" else source):
                source = "usual" if first.source == usual else first.source
                yield f"source: {source}"
            yield f"{player}: {_moves([first, *rest])}"
    yield from _headers(terms, history.terms)


def _headers(old: Terms, new: Terms) -> Iterator[str]:
    if old != new:
        before = written(old)
        yield ""
        for header, text in written(new).items():
            if text != before[header]:
                yield f"{header}: {text}".rstrip()


def _moves(plays: list[Play]) -> str:
    text = ""
    for play in plays:
        text += f" {play.throw or 'pass'}"
        if play.outcome != "again":
            text += f" = {play.total} |" if play.throw else " |"
    return text.strip(" |")


def _csv(history: History) -> str:
    columns = ["round", "player", *DICE, "total", "balance_cents", "source", *_settings(Terms())]
    out = io.StringIO()
    writer = csv.DictWriter(out, columns)
    writer.writeheader()
    net: Counter[str] = Counter()
    for number, round in enumerate(history.rounds, 1):
        for index, row in enumerate(_rows(round, net)):
            writer.writerow({"round": number, **row, **({} if index else _settings(round.terms))})
        net.update(round.net)
    if not history.rounds or history.terms != history.rounds[-1].terms:
        writer.writerow(_settings(history.terms))
    return out.getvalue()


def _rows(round: Round, net: Counter[str]) -> Iterator[dict[str, object]]:
    """A row for each of a round's moves, with its player's balance as the round began."""
    for play in round.plays:
        row: dict[str, object] = {"player": guarded(play.player), "balance_cents": net[play.player]}
        if play.throw is None:
            yield row | {"die1": "pass"}
        else:
            dice = dict(zip(DICE, play.throw, strict=False))
            yield row | dice | {"total": play.total, "source": play.source}


def _settings(terms: Terms) -> dict[str, object]:
    return {SETTINGS.get(header, header): guarded(text) for header, text in written(terms).items()}
