"""The record: a table's history as JSON."""

from dataclasses import asdict
from functools import cache
from typing import Any

import msgspec

from dodeca.game.errors import Illegal, Malformed
from dodeca.game.history import History
from dodeca.game.names import clean_name, fenced, find_name
from dodeca.game.round import Play, Round, Source
from dodeca.game.rules import Rules
from dodeca.game.stakes import parse_stakes
from dodeca.game.terms import Terms
from dodeca.game.throw import Throw
from dodeca.sheets.referee import Referee

FORMAT = 1


def record_of(history: History) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "players": history.players,
        "bots": history.bots,
        "rounds": [_round(round) for round in history.rounds],
        "net": history.net,
        "next": _terms(history.terms),
    }


def _round(round: Round) -> dict[str, Any]:
    return {**_terms(round.terms), **_results(round), "moves": list(map(_move, round.plays))}


def _terms(terms: Terms) -> dict[str, Any]:
    return {
        "seats": list(terms.seats),
        "bots": [name for name in terms.seats if name in terms.bots],
        "rules": dict(_fields(terms.rules)),
        "stakes": str(terms.stakes),
        "cash": terms.cash,
    }


@cache
def _fields(rules: Rules) -> dict[str, Any]:
    return asdict(rules)


def _results(round: Round) -> dict[str, Any]:
    return {name: getattr(round, name) for name in ("winner", "turn", "high", "pot", "paid")}


def _move(play: Play) -> dict[str, Any]:
    if play.throw is None:
        return {"player": play.player, "pass": True}
    return {"player": play.player, "dice": list(play.throw), "source": play.source}


class _Move(msgspec.Struct):
    player: str
    dice: list[int] | None = None
    passes: bool = msgspec.field(default=False, name="pass")
    source: Source = "typed"


class _Terms(msgspec.Struct, kw_only=True):
    seats: list[str]
    bots: list[str] | None = None
    rules: dict[str, Any] = {}
    stakes: str = "none"
    cash: bool = False


class _Round(_Terms, kw_only=True):
    moves: list[_Move]
    winner: str | None = None
    pot: int | None = None


class _Format(msgspec.Struct):
    format: int


class _Record(msgspec.Struct):
    rounds: list[_Round]
    players: list[str] = []
    bots: list[str] = []
    next: _Terms | None = None


def read_record(text: str, referee: Referee) -> None:
    """Only the terms and the moves are believed. Results are worked out again."""
    record = _decode(text)
    for number, listed in enumerate(record.rounds, 1):
        with referee.at(f"round {number}"):
            if referee.round:
                raise Illegal("The round before this one is not over. Check its moves.")
            referee.state(_read_terms(listed, record))
        _read_moves(number, listed, referee)
    with referee.at("the next round"):
        if record.next or not record.rounds:
            referee.state(_read_terms(record.next or _Terms(seats=record.players), record))


def _decode(text: str) -> _Record:
    try:
        if (version := msgspec.json.decode(text, type=_Format, strict=False).format) != FORMAT:
            raise Malformed(
                f"This record is in format {version}, not {FORMAT}. A newer dodeca may read it."
            )
        return msgspec.json.decode(text, type=_Record, strict=False)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Malformed(f"This is not a whole record: {error}. Export it again.") from None


def _read_terms(listed: _Terms, record: _Record) -> Terms:
    seats = tuple(map(clean_name, listed.seats))
    bots = record.bots if listed.bots is None else listed.bots
    return Terms(
        seats,
        frozenset(seat for seat in seats if find_name(seat, bots)),
        Rules().changed(listed.rules),
        parse_stakes(listed.stakes),
        listed.cash,
    )


def _read_moves(number: int, listed: _Round, referee: Referee) -> None:
    round = None
    for count, move in enumerate(listed.moves, 1):
        with referee.at(f"round {number}, move {count}"):
            if round and round.winner:
                raise Illegal(f"{fenced(round.winner)} has already won, but the moves go on.")
            if move.passes == (move.dice is not None):
                raise Malformed('A move has either "dice" or "pass": true.')
            throw = None if move.dice is None else Throw(*move.dice)
            round = referee.move(move.player, throw, move.source)
    if round and round.terms == referee.stated:
        with referee.at(f"round {number}"):
            if listed.winner not in (None, round.winner) or listed.pot not in (None, round.pot):
                referee.warn("Its winner or pot is not what its moves give. The moves stand.")
