"""A match in words: its score, who is at match point, and its story once it is won."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from dodeca.game.careers import Career
from dodeca.game.goal import Goal
from dodeca.game.match import Match, is_empty
from dodeca.game.table import Table
from dodeca.game.terms import Terms
from dodeca.view.words import count, does, listed, money, named, named_within


class MatchView(Struct, frozen=True):
    goal: str
    wins: int | None  # the rounds that take the match
    purse: int | None  # or the cents that everyone began with
    rounds: int
    score: str  # after the last finished round
    point: str  # who is at match point
    winner: str | None
    headline: str
    story: list[str]


def match_view(table: Table, match: Match) -> MatchView:
    seats = match_terms(table, match).seats
    return MatchView(
        goal_title(match.goal),
        match.goal.wins,
        match.goal.purse,
        match.rounds,
        score_sentence(match, seats),
        point_sentence(table, match),
        match.winner,
        headline(match),
        match_story(match, match_terms(table, match), table.tally.careers),
    )


def goal_title(goal: Goal) -> str:
    return f"Purse {money(goal.purse)}" if goal.purse else f"First to {goal.wins}"


def match_terms(table: Table, match: Match) -> Terms:
    """Those of the round that decided the match, or else of its round in hand or to come."""
    return table.round.terms if match.winner and table.round else table.terms_in_play


def scores_now(table: Table, match: Match) -> Mapping[str, int]:
    """Wins, or what is in each purse, less what has gone into a pot that is still to be won."""
    if not (match.goal.purse and table.round and table.turn):
        return match.score
    return {name: match.score[name] - paid for name, paid in table.round.paid.items()}


def at_match_point(table: Table, match: Match) -> tuple[str, ...]:
    paid = table.round.paid if table.round and table.turn else None
    return match.at_match_point(table.terms_in_play, paid)


def written_score(goal: Goal, score: int) -> str:
    return money(score) if goal.purse else str(score)


def score_sentence(match: Match, seats: tuple[str, ...]) -> str:
    """`Ada 3, Ben 2, Cy 0.`, the highest first."""
    score = match.seating(seats).score
    ranked = sorted(seats, key=score.__getitem__, reverse=True)
    return ", ".join(f"{named(n)} {written_score(match.goal, score[n])}" for n in ranked) + "."


def point_sentence(table: Table, match: Match) -> str:
    names = at_match_point(table, match)
    if not names:
        return ""
    round = "this round" if table.turn else "the next round"
    if len(names) == len(table.terms_in_play.seats):
        return f"Whoever wins {round} takes the match."
    return f"{_opening_with(names, 'or')} can take the match by winning {round}."


def headline(match: Match) -> str:
    return f"{does(match.winner, 'win')} the match!" if match.winner else ""


def match_story(match: Match, terms: Terms, careers: Mapping[str, Career]) -> list[str]:
    """How a match was won. `terms` are those of its last round."""
    if match.winner is None:
        return []
    lines = [f"After {count(match.rounds, 'round')}: {score_sentence(match, terms.seats)}"]
    lines += _how_it_went(match, match.winner, terms)
    best = match.bests["total"]
    lines.append(f"{named(best.holder)} threw the highest total, {best.value}.")
    if (run := careers.get(match.winner, Career()).run) > 1:
        lines.append(f"{does(match.winner, 'have')} won {run} matches in a row.")
    return lines


def _how_it_went(match: Match, winner: str, terms: Terms) -> Iterator[str]:
    behind, score = match.trailed[winner], match.seating(terms.seats).score
    if match.goal.purse and (broke := [n for n in terms.seats if is_empty(score[n], terms)]):
        yield f"{_opening_with(broke, 'and')} ran out of coins."
    if behind:
        gap = money(behind) if match.goal.purse else count(behind, "round")
        yield f"{named(winner)} came from {gap} behind."
    elif match.rounds > 1 and match.goal.wins == match.rounds:
        yield "A clean sweep: nobody else won a round."
    elif match.rounds > 1:
        yield f"{named(winner)} never fell behind."


def _opening_with(names: Sequence[str], last_joint: str) -> str:
    """Names for the start of a sentence: `Pip or you`."""
    first, *rest = names
    return listed([named(first), *map(named_within, rest)], last_joint)
