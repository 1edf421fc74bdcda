"""A sentence for each thing that happens at a table."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from dodeca.dealer.dealer import Scene
from dodeca.game.bests import Feat, Mark, chance_marks, marks, merged
from dodeca.game.facts import Answered, Fact, Move, Payment, StandIn, Start, Undo
from dodeca.game.names import fenced
from dodeca.game.retracing import last_chance
from dodeca.game.round import Play, Round
from dodeca.game.table import Table
from dodeca.game.tally import added
from dodeca.game.terms import Terms
from dodeca.game.throw import INFERNO, Throw
from dodeca.odds.totals import totals
from dodeca.view.words import count, does, listed, money, one_in, paid, terms_in_brief

Kind = Literal[
    "throw", "again", "lead", "tie", "miss", "pass", "win", "record", "coins", "coach", "note"
]

RARE = 0.05


class Line(msgspec.Struct, frozen=True):
    """`cry` is a word or two that a screen may set large: Doubles!"""

    kind: Kind
    text: str
    cry: str = ""

    def __str__(self) -> str:
        return f"{self.cry} {self.text}".strip()


def news(scene: Scene) -> list[Line]:
    """What has just happened; for someone who has only now looked, the last move."""
    lines = [Line("coach", text) for text in scene.feedback]
    for fact in scene.facts:
        lines += _told(fact, scene)
    if not lines and scene.table.round and scene.table.round.plays:
        lines += _last_move(scene)
    return lines


def added_up(numbers: Sequence[int]) -> str:
    """`33 + 4 + 25 = 62`."""
    terms = " + ".join(map(str, numbers))
    return f"{terms} = {sum(numbers)}" if len(numbers) > 1 else terms


def win_sentence(round: Round) -> str:
    winner = round.winner or ""
    sentence = f"{does(winner, 'win')} with {round.high}"
    if pot := round.pot:
        sentence += f", and the pot of {money(pot)}: a net of {money(round.net[winner])}"
    return f"{sentence}."


def describe_best(feat: Feat, mark: Mark) -> tuple[str, str]:
    """The name of a record, and its figure."""
    match feat:
        case "total":
            return "highest total", str(mark.value)
        case "chain":
            return "longest chain", count(mark.value, "throw")
        case "pot":
            return "biggest pot", money(mark.value)
    return "longest run of wins", count(mark.value, "round")


def _told(fact: Fact, scene: Scene) -> Iterator[Line]:
    table = scene.table
    match fact:
        case Move() | Answered():
            yield from _last_move(scene)
        case Start(opener):
            yield Line("note", f"Round {table.standing.rounds + 1}. {does(opener, 'open')}.")
            if table.terms.cash and table.terms.stakes.ante:
                yield Line("coins", f"Everyone puts {money(table.terms.stakes.ante)} in the jar.")
        case Undo(moves):
            yield from _undone(moves, scene.before, table)
        case Terms():
            yield from (Line("note", text) for text in _changes(scene.before.terms, fact, table))
        case StandIn(player, True):
            yield Line("note", f"A stand-in throws for {fenced(player)} until the round ends.")
        case StandIn(player, False):
            yield Line("note", f"{does(player, 'are')} back.")
        case Payment():
            yield Line("note", f"{paid(fact)}.")


def _last_move(scene: Scene) -> Iterator[Line]:
    table = scene.table
    round = table.round_in_play()
    play = round.plays[-1]
    if play.throw is None:
        yield Line("pass", f"{does(play.player, 'pass')}.{_knocked_out(round, play)}")
    elif table.asking:
        yield Line("throw", f"{does(play.player, 'throw')} {listed(map(str, play.throw))}.")
        return
    else:
        hidden = play.player in table.options.from_memory and round.turn == play.player
        yield Line("throw", _throw(round, play, play.throw, hidden))
        yield from _outcome(round, play, play.throw, table.options.odds, hidden)
        if round.terms.cash and round.terms.stakes.penny:
            yield Line(
                "coins", f"{does(play.player, 'put')} {money(play.throw.points)} in the jar."
            )
    if round.winner:
        yield Line("win", win_sentence(round), "Winner!")
        if round.terms.cash and round.pot:
            yield Line("coins", f"{does(round.winner, 'take')} {money(round.pot)} from the jar.")
    elif round.leader is None and not round.chain:
        tied = listed(map(fenced, round.queue))
        yield Line("tie", f"{tied} are level on top, and throw again.", "Tie-break!")
    yield from _records(scene, round)


def _throw(round: Round, play: Play, throw: Throw, hidden: bool) -> str:
    thrower = does(play.player, "throw")
    if hidden:
        return f"{thrower} {listed(map(str, throw))}."
    if play.total == throw.points:
        return f"{thrower} {added_up(throw)}."
    chain = [each.points for each in last_chance(round)]
    so_far = chain if len(chain) <= 8 else [play.total - throw.points, throw.points]
    return f"{thrower} {' + '.join(map(str, throw))}, making {added_up(so_far)}."


def _outcome(round: Round, play: Play, throw: Throw, odds: bool, hidden: bool) -> Iterator[Line]:
    if throw == INFERNO:
        yield Line("miss", "Three ones, the lowest throw of all.", "Inferno!")
    match play.outcome:
        case "again":
            cry = "Doubles!" if throw.is_double else "Consecutive!"
            yield Line("again", f"{does(play.player, 'throw')} again.", cry)
        case "venus":
            yield Line("lead", "Three sixes win outright.", "Venus!")
        case "open" | "lead":
            yield _lead(round, play, odds)
        case "tie" if round.terms.rules.roman:
            yield Line("tie", f"{does(play.player, 'share')} the lead.", "A tie!")
        case "tie":
            yield Line("tie", f"It does not take the lead.{_what_next(round, play)}", "A tie!")
        case _:
            short = round.high - play.total
            close = 0 < short <= 3 and not hidden and not round.terms.rules.roman
            text = f"Just {short} short of {round.high}." if close else "Not enough."
            yield Line("miss", text + _what_next(round, play), "So close!" * close)


def _lead(round: Round, play: Play, odds: bool) -> Line:
    opens = play.outcome == "open"
    text = f"{does(play.player, 'open' if opens else 'lead')} with {play.total}."
    rarity = totals(round.terms.rules).beating(play.total - 1)
    if odds and rarity < RARE:
        text += f" A total that high comes {one_in(rarity)}."
    return Line("lead", text, "" if opens else "New leader!")


def _what_next(round: Round, play: Play) -> str:
    if round.terms.rules.roman or round.winner:
        return ""
    if round.turn == play.player:
        return f" {count(round.chances_left, 'chance')} left."
    return _knocked_out(round, play) or f" {does(play.player, 'hand')} the dice on."


def _knocked_out(round: Round, play: Play) -> str:
    return f" {does(play.player, 'are')} out of this round." if round.terms.rules.knockout else ""


def _records(scene: Scene, round: Round) -> Iterator[Line]:
    """The records that the last move broke. The first marks of all break nothing."""
    standing, play = scene.table.standing, round.plays[-1]
    records = merged(scene.bests, standing.bests)
    if not records or round.chain:
        return
    is_high = play.total > records["total"].value
    if not (round.winner or is_high or len(last_chance(round)) > records["chain"].value):
        return
    before = chance_marks(round.plays[:-1])
    for feat, mark in marks(round, standing.run).items():
        if feat in records and mark.value > merged(records, before)[feat].value:
            name, figure = describe_best(feat, mark)
            yield Line("record", f"{does(mark.holder, 'have')} the {name}: {figure}.", "A record!")


def _undone(moves: int, before: Table, after: Table) -> Iterator[Line]:
    since = f", and {count(moves - 1, 'move')} by bots since" if moves > 1 else ""
    reopened = ""
    if after.rounds_won < before.rounds_won:
        payments = " Payments already recorded still stand." if after.repaid else ""
        reopened = f" The round is open again.{payments}"
    yield Line("note", f"The last move by {fenced(after.turn or '')} is undone{since}.{reopened}")
    if after.round_in_play().terms.cash:
        was, now = _in_pocket(before.revealed), _in_pocket(after)
        for name, cents in was.items():
            if change := now.get(name, 0) - cents:
                verb, place = ("take", "from") if change > 0 else ("put", "in")
                yield Line(
                    "coins", f"{does(name, verb)} {money(abs(change))} back {place} the jar."
                )


def _in_pocket(table: Table) -> dict[str, int]:
    round = table.round_in_play()
    moved = round.net if round.winner else {name: -cents for name, cents in round.paid.items()}
    return dict(added(table.standing.net, moved))


def _changes(old: Terms, new: Terms, table: Table) -> Iterator[str]:
    when = " from the next round" if table.round and table.round.terms != new and table.turn else ""
    came = [name for name in new.seats if name not in old.seats]
    went = [name for name in old.seats if name not in new.seats]
    yield from (f"{does(name, 'join')} the table{when}." for name in came)
    yield from (f"{does(name, 'leave')} the table." for name in went)
    if not came and not went and old.seats != new.seats:
        yield f"The order of play{when}: {', '.join(map(fenced, new.seats))}."
    if terms_in_brief(old) != terms_in_brief(new):
        yield f"{terms_in_brief(new)}{',' if when else ''}{when}."
