"""The view: all that one viewer may see of a table. The socket's update is its JSON."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dodeca.coach import tutorial
from dodeca.coach.quiz import Quiz, Stage
from dodeca.dealer.dealer import Scene
from dodeca.game.facts import Move
from dodeca.game.names import fenced
from dodeca.game.retracing import last_chance
from dodeca.game.round import Round
from dodeca.game.table import Table
from dodeca.odds.totals import totals
from dodeca.view.forecast import Forecast
from dodeca.view.news import Line, added_up, news, win_sentence
from dodeca.view.story import story
from dodeca.view.words import balance, count, does, money, one_in, percent, terms_in_brief, whose

Action = Literal["start", "throw", "pass", "undo", "answer", "skip"]
Standing = Literal["turn", "leader", "waiting", "failed", "out", "winner", "next-round", "ready"]


class Seat(Struct, frozen=True):
    name: str
    role: Literal["person", "bot", "stand-in"]
    standing: Standing
    score: str  # a balance if money has been played for, else a count of wins
    chance: float | None = None
    percent: str = ""


class Dice(Struct, frozen=True):
    count: int
    sides: int
    faces: tuple[int, ...] = ()  # of the last throw
    typed: bool = False
    fresh: bool = False  # thrown in this very scene


class Question(Struct, frozen=True):
    id: str  # differs for each try at each sum
    stage: Stage
    text: str
    feedback: tuple[str, ...]


class View(Struct, frozen=True, kw_only=True):
    """A number that is hidden, or does not exist yet, is None; such a sentence is empty."""

    version: int
    scene: int
    round: int
    terms: str
    turn: str | None = None
    winner: str | None = None
    adder: str | None = None
    status: str
    leader: str | None = None
    high: int | None = None
    target: str = ""
    total: int | None = None
    chain: str = ""
    need: str = ""
    need_no_odds: str = ""  # for a screen that has turned the odds off for itself
    chances: int = 0
    chances_left: int = 0
    pot: str = ""
    dice: Dice
    real_dice: bool
    seats: list[Seat]
    news: list[Line]
    story: list[str] = []
    lesson: str = ""
    advice: str = ""
    question: Question | None = None
    actions: tuple[Action, ...] = ()


class Views:
    """One scene, as each of its viewers may see it."""

    def __init__(self, scene: Scene, forecast: Forecast | None = None) -> None:
        self._scene = scene
        self.shared = _spectators_view(scene, forecast)
        self._advice = forecast.advice if forecast else ""

    def of(self, seats: Collection[str], *, host: bool = False) -> View:
        """The view for a screen that makes the moves of these seats, and perhaps runs the table."""
        table, view = self._scene.table, self.shared
        mine = view.turn is not None and view.turn in seats and not table.is_automatic(view.turn)
        if mine and view.turn in table.options.from_memory:
            view = _from_memory(view)
        elif mine and self._advice:
            view = replace(view, advice=self._advice)
        if (quiz := self._scene.quiz) and view.adder in seats:
            view = replace(view, question=question(quiz, table.version))
        if seats and table.round is None and not may_start(table, seats, host):
            view = replace(view, status="Waiting for the host to start.")
        actions = tuple(_actions(table, seats, host, mine))
        return replace(view, actions=actions) if actions else view


def question(quiz: Quiz, version: int) -> Question:
    id = f"{version}-{quiz.stage}-{quiz.missed is not None:d}"
    return Question(id, quiz.stage, quiz.question, quiz.feedback)


def may_start(table: Table, seats: Collection[str], host: bool) -> bool:
    """The host starts the first round, and any player a later one."""
    return host or bool(seats and table.round)


def may_undo(table: Table, seats: Collection[str], host: bool) -> bool:
    """A slip with real dice is taken back by whoever typed it, or by the host."""
    typist = table.last_typed[1] if table.options.real_dice else None
    return typist is not None and (host or typist in seats)


def _actions(table: Table, seats: Collection[str], host: bool, mine: bool) -> Iterator[Action]:
    if table.asking:
        if table.adder in seats:
            yield "answer"
    elif mine:
        yield "throw"
        if table.round_in_play().offers_pass:
            yield "pass"
    elif table.turn:
        if seats and table.is_automatic(table.turn):
            yield "skip"
    elif may_start(table, seats, host) and table.can_start:
        yield "start"
    if may_undo(table, seats, host):
        yield "undo"


def _spectators_view(scene: Scene, forecast: Forecast | None) -> View:
    # While someone adds, everything is drawn as it was before their throw, except the dice.
    table = scene.table.revealed
    round = table.round
    view = View(
        version=table.version,
        scene=scene.number,
        round=table.standing.rounds + 1,
        terms=terms_in_brief(table.terms_in_play),
        status="Ready to start." if table.can_start else "Waiting for players.",
        dice=_dice(scene),
        real_dice=table.options.real_dice,
        seats=_seats(table, forecast),
        news=news(scene),
        lesson=tutorial.lesson(table.drawn) if table.options.tutorial else "",
    )
    if round is None:
        return view
    view = _with_round(view, round, table.options.odds)
    if adder := scene.table.adder:
        status = f"{does(adder, 'are')} adding."
        return replace(_without_sums(view), adder=adder, status=status)
    return view


def _without_sums(view: View) -> View:
    return replace(view, total=None, chain="", need="", need_no_odds="", pot="")


def _with_round(view: View, round: Round, odds: bool) -> View:
    chain, (need, need_no_odds) = last_chance(round), _need(round)
    turn, leader = round.turn, round.leader
    return replace(
        view,
        turn=turn,
        winner=round.winner,
        status=win_sentence(round) if turn is None else _status(round, turn),
        leader=leader,
        high=round.high if leader else None,
        target=f"{does(leader, 'lead')} with {round.high}." if leader and turn else "",
        total=round.plays[-1].total if chain else None,
        chain=added_up([each.points for each in chain] if len(chain) != 1 else chain[0]),
        need=need if odds else need_no_odds,
        need_no_odds=need_no_odds,
        chances=round.terms.rules.chances_in_turn if leader else 1,
        chances_left=round.chances_left if turn else 0,
        pot=money(round.pot) if round.terms.stakes else "",
        story=story(round),
    )


def _status(round: Round, turn: str) -> str:
    if round.chain:
        return f"{whose(turn)} turn: throw again."
    if not round.plays:
        return f"{whose(turn)} turn: the opening throw."
    if round.terms.rules.roman:
        return f"{whose(turn)} turn."
    if round.chances_left == 1:
        very = "the very " if len(round.queue) == 1 else ""
        return f"{whose(turn)} turn: {very}last chance!"
    return f"{whose(turn)} turn: {count(round.chances_left, 'chance')} left."


def _need(round: Round) -> tuple[str, str]:
    """What the thrower still needs, with the odds of it and without."""
    turn, short = round.turn, round.high + 1 - round.total
    if turn is None or round.leader is None:
        return "", ""
    if short <= 0:
        return (past := f"{does(turn, 'are')} already past {round.high}."), past
    text = f"{does(turn, 'need')} {short}{' more' * bool(round.chain)}"
    return f"{text}: {one_in(totals(round.terms.rules).beating(short - 1))}.", f"{text}."


def _dice(scene: Scene) -> Dice:
    table = scene.table
    rules = (table.round or table).terms.rules
    plays = table.round.plays if table.round else ()
    if not plays or plays[-1].throw is None:
        return Dice(rules.dice, rules.faces)
    fresh = any(isinstance(fact, Move) for fact in scene.facts)
    return Dice(rules.dice, rules.faces, tuple(plays[-1].throw), plays[-1].source == "typed", fresh)


def _seats(table: Table, forecast: Forecast | None) -> list[Seat]:
    round, tally = table.round, table.tally
    playing = table.terms_in_play
    for_money = bool(playing.stakes) or any(tally.net.values())
    wins = forecast.wins if forecast else {}
    seats = []
    for name in dict.fromkeys((*playing.seats, *table.terms.seats)):
        is_bot = name in (playing if name in playing.seats else table.terms).bots
        standing = _standing(round, name)
        won = tally.net.get(name, 0) + table.repaid.get(name, 0)
        seats.append(
            Seat(
                name,
                "bot" if is_bot else "stand-in" if table.is_automatic(name) else "person",
                standing,
                balance(won) if for_money else count(tally.wins.get(name, 0), "win"),
                wins.get(name),
                percent(wins[name], sure=standing == "out") if name in wins else "",
            )
        )
    return seats


def _standing(round: Round | None, name: str) -> Standing:
    if round is None or round.turn is None:
        return "winner" if round and name == round.winner else "ready"
    if name not in round.terms.seats:
        return "next-round"
    if name in round.queue:
        return "turn" if name == round.turn else "waiting"
    if name in round.leaders:
        return "leader"
    return "out" if round.terms.rules.knockout or round.terms.rules.roman else "failed"


def _from_memory(view: View) -> View:
    """On their own turn, this player holds both totals in their head."""
    return replace(
        _without_sums(view),
        high=None,
        target=f"{does(view.leader, 'lead')}. Keep the total in your head." if view.leader else "",
        story=[],
        seats=[replace(seat, chance=None, percent="") for seat in view.seats],
    )


def bot_pause(view: View) -> float:
    """Seconds for people to take in this view before a bot moves. Suspense gets longer."""
    moments = sum(bool(line.cry) for line in view.news)
    tense = view.chances_left == 1 and view.chances > 1
    return 0.7 + 0.5 * min(moments, 2) + 0.4 * tense + 1.5 * bool(view.winner)


def scores(view: View) -> str:
    return ", ".join(f"{fenced(seat.name)} {seat.score}" for seat in view.seats) + "."


def in_full(view: View) -> str:
    """Where the round stands, for someone who cannot see the table."""
    chain = f"Last thrown: {view.chain}." if view.chain and view.turn else ""
    pot = f"The pot is {view.pot}." if view.pot and view.turn else ""
    parts = [f"Round {view.round}.", view.target, chain, view.status, view.need, pot, scores(view)]
    return " ".join(filter(None, parts))


def chances_to_win(view: View) -> str:
    chances = [f"{fenced(seat.name)} {seat.percent}" for seat in view.seats if seat.percent]
    return f"To win: {', '.join(chances)}." if chances else ""
