"""The routes for making, joining and reading a table."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict
from ipaddress import ip_address

import segno
from starlette.requests import Request
from starlette.responses import Response

from dodeca.coach import tutorial
from dodeca.dealer import arranging
from dodeca.game.errors import Refusal
from dodeca.game.facts import Fact, Start
from dodeca.game.history import History
from dodeca.game.names import bot_names, clean_name, find_name
from dodeca.game.rules import Rules
from dodeca.game.stakes import parse_stakes
from dodeca.game.terms import SEATS, Terms
from dodeca.ledger.settling import settle
from dodeca.lobby import messages
from dodeca.lobby.codes import hashed, new_token
from dodeca.lobby.room import Room
from dodeca.luck.dice import judge_dice
from dodeca.luck.players import judge_players
from dodeca.odds.prospects import prospects
from dodeca.server import limits
from dodeca.server.requests import address_of, bearer_of, body_of, json, lobby_of, token_of
from dodeca.sheets import write
from dodeca.sheets.record import record_of
from dodeca.store.rooms import Guests
from dodeca.view.reports import history, luck, odds
from dodeca.view.reports.parts import Report
from dodeca.view.reports.rules import explain
from dodeca.view.words import paid

EVENING = 12 * 3600  # seconds
_ROUNDS_SHOWN = 30
_FORMS: dict[write.Form, str] = {"txt": "text/plain", "csv": "text/csv", "json": "application/json"}


async def create(request: Request) -> Response:
    asked = await body_of(request, messages.NewTable)
    name = clean_name(asked.name)
    bots = bot_names(asked.bots, [name])
    rules, stakes = Rules().changed(asked.rules), parse_stakes(asked.stakes)
    facts: list[Fact] = [Terms((name, *bots), frozenset(bots), rules, stakes)]
    return await _open(request, facts + [Start(name)] * asked.start, [name], locked=asked.locked)


async def create_tutorial(request: Request) -> Response:
    seats = list(tutorial.TERMS.seats)
    facts: list[Fact] = [tutorial.TERMS, tutorial.OPTIONS, Start(seats[0])]
    return await _open(request, facts, seats, locked=True, saved=False)


async def join(request: Request) -> Response:
    room, token, name = await _arriving(request)
    if not find_name(name, room.seats_of(hashed(token))):
        await arranging.sit(room, hashed(token), name)
    return json({"token": token, "code": room.code}, 201)


async def claim(request: Request) -> Response:
    room, token, name = await _arriving(request)
    arranging.claim(room, hashed(token), name)
    return json({"token": token, "code": room.code}, 202)


async def record(request: Request) -> Response:
    room = await _room(request)

    def answer() -> Response:
        played, version = room.dealer.log.revealed_history()
        return json(record_of(played) | {"version": version})

    return await asyncio.to_thread(answer)


async def download(request: Request) -> Response:
    room, form = await _room(request), request.path_params["form"]
    if form not in _FORMS:
        raise Refusal(f"A download is one of {', '.join(_FORMS)}.", "not-found")
    data = await asyncio.to_thread(lambda: write.export(_history(room), form))
    headers = {"Content-Disposition": f'attachment; filename="dodeca-{room.code}.{form}"'}
    return Response(data, headers=headers, media_type=_FORMS[form])


async def invitation(request: Request) -> Response:
    """The link to share. An address that works only on the server's own machine is no use."""
    room, state = await _room(request), request.app.state
    is_local = _is_loopback(request.url.hostname or "")
    base = state.public_url or (is_local and state.lan_url)
    link = f"{base or f'{request.url.scheme}://{request.url.netloc}/'}t/{room.code}"
    picture = segno.make_qr(link).svg_data_uri(dark="#000", light="#fff", omitsize=True)
    return json({"link": link, "qr": picture, "local": is_local and not base})


async def report(request: Request) -> Response:
    room, name = await _room(request), request.path_params["name"]
    if name == "ledger":
        debts = room.revealed.debts
        due = [asdict(each) | {"label": f"Record: {paid(each)}"} for each in settle(debts)]
        return json({"sections": history.ledger_report(debts), "settle": due})
    if name not in _REPORTS:
        raise Refusal(f"The reports are ledger, {', '.join(_REPORTS)}.", "not-found")
    return json({"sections": await asyncio.to_thread(_REPORTS[name], room)})


async def rules(_: Request) -> Response:
    return json({"sections": explain(Terms())})


async def _open(
    request: Request, facts: list[Fact], seats: list[str], *, locked: bool, saved: bool = True
) -> Response:
    lobby, token = lobby_of(request), new_token()
    lobby.limits.spend(limits.NEW_TABLES, address_of(request))
    guests = Guests(hashed(token), dict.fromkeys(seats, hashed(token)), locked)
    room = await lobby.create(facts, guests, saved=saved)
    return json({"code": room.code, "token": token}, 201)


async def _arriving(request: Request) -> tuple[Room, str, str]:
    """The table, a token and a name. A token that the table knows is kept."""
    room, token = await _room(request), token_of(request)
    name = (await body_of(request, messages.Named)).name
    return room, token if token and room.knows(hashed(token)) else new_token(), name


async def _room(request: Request) -> Room:
    code = request.path_params["code"]
    return await lobby_of(request).find(code, address_of(request), bearer_of(request))


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def _history(room: Room) -> History:
    return room.dealer.log.revealed_history()[0]


def _history_report(room: Room) -> Report:
    played, records = _history(room), room.revealed.tally.bests
    *rounds, score = history.rounds_report(played, _ROUNDS_SHOWN)
    return [score, *history.balances_chart(played), *history.bests_report(records), *rounds[::-1]]


def _odds_report(room: Room) -> Report:
    terms = room.revealed.terms_in_play
    found = prospects(terms.rules, max(len(terms.seats), SEATS[0]), terms.stakes, "bold")
    return odds.totals_report(terms.rules) + odds.seats_report(found, terms.stakes, "bold")


def _luck_report(room: Room) -> Report:
    rounds = _history(room).rounds
    return luck.luck_report(judge_players(rounds), judge_dice(rounds))


def _evening_report(room: Room) -> Report:
    tonight = room.dealer.log.rounds_started_since(time.time() - EVENING)
    return luck.evening_report(_history(room).rounds[-tonight:] if tonight else ())


_REPORTS: dict[str, Callable[[Room], Report]] = {
    "rules": lambda room: explain(room.revealed.terms_in_play),
    "history": _history_report,
    "odds": _odds_report,
    "luck": _luck_report,
    "evening": _evening_report,
}
