"""The view: all that one viewer may see of a table. The socket's update is its JSON."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dodeca.coach import tutorial
from dodeca.coach.quiz import Quiz, Stage
from dodeca.game.facts import Move
from dodeca.game.names import fenced
from dodeca.game.retracing import last_chance
from dodeca.game.round import Round
from dodeca.game.table import Table
from dodeca.odds.forecast import Beating, Forecast
from dodeca.view import words
from dodeca.view.news import Line, added_up, caveat, jar, news, win_sentence
from dodeca.view.scene import NO_ODDS, Odds, Scene
from dodeca.view.story import story
from dodeca.view.words import balance, count, does, money, one_in, percent, terms_in_brief, whose

Action = Literal["start", "throw", "pass", "undo", "answer", "skip"]
Standing = Literal["turn", "leader", "waiting", "failed", "out", "winner", "next-round", "ready"]


class Seat(Struct, frozen=True):
    name: str
    label: str  # the name to draw
    role: Literal["person", "bot", "stand-in"]
    standing: Standing
    score: str  # winnings if money has been played for, else a count of wins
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
    jar: str = ""
    caveat: str = ""
    dice: Dice
    real_dice: bool
    seats: list[Seat]
    score_label: str
    thinking: bool = False  # a bot is waiting for the solver
    tutorial: bool = False
    news: list[Line]
    story: list[str] = []
    lesson: str = ""
    advice: str = ""
    question: Question | None = None
    actions: tuple[Action, ...] = ()


class Views:
    """One scene, as each of its viewers may see it."""

    def __init__(self, scene: Scene, odds: Odds = NO_ODDS) -> None:
        self._scene, self._odds = scene, odds
        self._has_you = _has_you(scene.table.players)
        self._worded: dict[bool, View] = {}

    def of(self, seats: Collection[str] = (), actions: tuple[Action, ...] = ()) -> View:
        """For the player of these seats, who is offered these moves. With none, for a watcher."""
        is_you = not self._has_you or any(map(words.is_you, seats))
        if is_you not in self._worded:
            self._worded[is_you] = words.for_reader(is_you, _watchers_view, self._scene, self._odds)
        table, view = self._scene.table, self._worded[is_you]
        if table.round and not actions:
            return view
        has_the_dice = "throw" in actions or "answer" in actions
        if has_the_dice and view.turn in table.options.from_memory:
            view = words.for_reader(is_you, _from_memory, view)
        elif "pass" in actions and self._odds.forecast:
            view = replace(view, advice=_advice(self._odds.forecast))
        if (quiz := self._scene.quiz) and "answer" in actions:
            view = replace(view, question=question(quiz, table.version))
        if seats and table.round is None and table.can_start and "start" not in actions:
            view = replace(view, status="Waiting for the host to start.")
        return replace(view, actions=actions) if actions else view


@lru_cache(maxsize=4096)
def _has_you(names: tuple[str, ...]) -> bool:
    return any(map(words.is_you, names))


def question(quiz: Quiz, version: int) -> Question:
    id = f"{version}-{quiz.stage}-{quiz.missed is not None:d}"
    return Question(id, quiz.stage, quiz.question, quiz.feedback)


def _advice(forecast: Forecast) -> str:
    if forecast.advice:
        return words.advice_sentence(forecast.advice)
    choice = "Pass" if forecast.best_passes else "Throw"
    return f"{choice}, by rule of thumb: this table is too large to solve exactly."


def _watchers_view(scene: Scene, odds: Odds) -> View:
    # While someone adds, everything is drawn as it was before their throw, except the dice.
    table = scene.table.revealed
    round, options, terms = table.round, table.options, table.terms_in_play
    for_money = bool(terms.stakes) or any(table.tally.net.values())
    view = View(
        version=table.version,
        scene=scene.number,
        round=table.standing.rounds + 1,
        terms=terms_in_brief(terms),
        status="Ready to start." if table.can_start else "Waiting for players.",
        jar=jar(scene) if round and round.terms.cash else "",
        caveat="" if round and round.turn and round.plays else caveat(terms),
        dice=_dice(scene),
        real_dice=options.real_dice,
        seats=_seats(table, odds.forecast, for_money),
        score_label="Winnings" if for_money else "Wins",
        news=news(scene, odds.beating),
        tutorial=options.tutorial,
        lesson=tutorial.lesson(table.drawn) if options.tutorial else "",
    )
    if round is None:
        return view
    view = _with_round(view, round, odds.beating)
    if adder := scene.table.adder:
        status = f"{does(adder, 'are')} adding."
        return replace(_without_sums(view), adder=adder, status=status)
    if odds.thinking and round.turn:
        return replace(view, thinking=True, status=f"{does(round.turn, 'are')} thinking.")
    return view


def _without_sums(view: View) -> View:
    return replace(view, total=None, chain="", need="", need_no_odds="", pot="")


def _with_round(view: View, round: Round, beating: Beating | None) -> View:
    chain, (need, need_no_odds) = last_chance(round), _need(round, beating)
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
        need=need,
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


def _need(round: Round, beating: Beating | None) -> tuple[str, str]:
    """What the thrower still needs, with the odds of it and without."""
    turn, short = round.turn, round.high + 1 - round.total
    if turn is None or round.phase != "challenge":
        return "", ""
    if short <= 0:
        return (past := f"{does(turn, 'are')} already past {round.high}."), past
    text = f"{does(turn, 'need')} {short} more" if round.chain else f"{does(turn, 'need')} {short}"
    if beating is None:
        return f"{text}.", f"{text}."
    return f"{text}: {one_in(beating.odds(short - 1))}.", f"{text}."


def _dice(scene: Scene) -> Dice:
    table = scene.table
    rules = (table.round or table).terms.rules
    plays = table.round.plays if table.round else ()
    if not plays or plays[-1].throw is None:
        return Dice(rules.dice, rules.faces)
    fresh = any(isinstance(fact, Move) for fact in scene.facts)
    return Dice(rules.dice, rules.faces, tuple(plays[-1].throw), plays[-1].source == "typed", fresh)


def _seats(table: Table, forecast: Forecast | None, for_money: bool) -> list[Seat]:
    round, tally = table.round, table.tally
    playing = table.terms_in_play
    wins = forecast.wins if forecast else {}
    seats = []
    for name in dict.fromkeys((*playing.seats, *table.terms.seats)):
        is_bot = name in (playing if name in playing.seats else table.terms).bots
        standing = _standing(round, name)
        score = (
            balance(tally.net.get(name, 0)) if for_money else count(tally.wins.get(name, 0), "win")
        )
        seats.append(
            Seat(
                name,
                words.label(name),
                "bot" if is_bot else "stand-in" if table.is_automatic(name) else "person",
                standing,
                score,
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


def scores(view: View) -> str:
    return ", ".join(f"{fenced(seat.label)} {seat.score}" for seat in view.seats) + "."


def in_full(view: View) -> str:
    """Where the round stands, for someone who cannot see the table."""
    chain = f"Last thrown: {view.chain}." if view.chain and view.turn else ""
    pot = f"The pot is {view.pot}." if view.pot and view.turn else ""
    parts = [f"Round {view.round}.", view.target, chain, view.status, view.need, pot, scores(view)]
    return " ".join(filter(None, parts))


def chances_to_win(view: View) -> str:
    chances = [f"{fenced(seat.label)} {seat.percent}" for seat in view.seats if seat.percent]
    return f"To win: {', '.join(chances)}." if chances else ""
