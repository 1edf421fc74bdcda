"""How fortune treated everyone: over an evening, in a match, and in one round.

The rounds given must be revealed ones, with no throw that is still being added up. The solving is
done in the lane that is given, a little at a time. `is_you` is as in `words.for_reader`.
"""

from collections.abc import Mapping, Sequence

from dodeca.game.match import Match
from dodeca.game.round import Play, Round
from dodeca.lanes import Lane
from dodeca.luck.course import Course, course_of
from dodeca.luck.evening import Highlights, highlights
from dodeca.luck.findings import find_highlights
from dodeca.luck.money import split
from dodeca.odds.solvers import BOLD
from dodeca.view.reports.money import money_report
from dodeca.view.reports.parts import Marker, Report, Section, Series, Trend, points_shown
from dodeca.view.words import count, for_reader, named, named_within, one_in, percent, whose_within

_MOST_LINES = 8


async def match_report(
    lane: Lane, rounds: Sequence[Round], match: Match | None, is_you: bool = True
) -> Report:
    """Lucky or good at a penny a point, and else the best moments. `rounds` are all its table's."""
    if match is None:
        return [Section("", ["This table is not playing a match."])]
    if not match.rounds:
        return [Section("", ["No round of this match has been finished yet."])]
    played = rounds[match.first_round - 1 :][: match.rounds]
    money = await split(lane, played)
    if money.rounds:
        return for_reader(is_you, money_report, money)
    moments = await find_highlights(lane, played)
    return for_reader(is_you, moments_report, "The match's best moments", moments)


async def round_report(
    lane: Lane, rounds: Sequence[Round], colours: Mapping[str, int], is_you: bool = True
) -> Report:
    """The last finished round, as a line for each player's odds, and its turning point."""
    round = next((round for round in reversed(rounds) if round.winner), None)
    if round is None:
        return [Section("", ["No round has been finished yet."])]
    if not BOLD.knows(round.terms.rules):
        return [Section("", ["The odds are not known under this round's rules."])]
    course = await lane.run(course_of, round, slow=True)
    return for_reader(is_you, _course_report, round, course, colours)


def evening_report(rounds: Sequence[Round]) -> Report:
    """For a caller with nothing else to do meanwhile."""
    return moments_report(evening_title(rounds), highlights(rounds))


def evening_title(rounds: Sequence[Round]) -> str:
    return f"The evening, in {count(sum(round.turn is None for round in rounds), 'round')}"


def moments_report(title: str, moments: Highlights | None) -> Report:
    if moments is None:
        return []
    throw, loss, comeback = moments
    lines = []
    if throw.after > throw.before:
        lines.append(
            f"Luckiest throw: {throw.play.throw} by {named_within(throw.player)}, whose chance "
            f"to win went from {percent(throw.before)} "
            f"to {percent(throw.after, sure=throw.after == 1)}."
        )
    lines += [
        f"Cruellest loss: {named(loss.player)}, who stood at {percent(loss.before)} and then lost "
        f"to a total of {loss.round.high}.",
        f"Longest odds overcome: {named(comeback.player)}, who won from {one_in(comeback.before)}.",
    ]
    return [Section(title, lines)]


def _course_report(round: Round, course: Course, colours: Mapping[str, int]) -> Report:
    text, chart = [_turning_point(round, course)], _chart(round, course, colours)
    if len(chart.lines) < len(course.odds):
        text.append(f"The lines are for the {len(chart.lines)} who came nearest to winning.")
    return [Section("How the round went", text, chart)]


def _turning_point(round: Round, course: Course) -> str:
    assert round.winner
    number, line = course.turning_point, course.odds[round.winner]
    play, is_last = round.plays[number - 1], number == len(round.plays)
    return (
        f"The turning point was {whose_within(play.player)} {_described(play)}. "
        f"It took {whose_within(round.winner)} odds of winning from {percent(line[number - 1])} "
        f"to {percent(line[number], sure=is_last)}."
    )


def _described(play: Play) -> str:
    if play.throw is None:
        return "pass"
    match play.outcome:
        case "again":
            return f"{play.throw}, which made {play.total} and went again"
        case "open":
            return f"{play.throw}, which opened with {play.total}"
        case "lead":
            return f"{play.throw}, which took the lead with {play.total}"
        case "venus":
            return f"{play.throw}, the throw of Venus"
        case _:
            return f"{play.throw}, which made only {play.total}"


def _chart(round: Round, course: Course, colours: Mapping[str, int]) -> Trend:
    peaks = {name: (name == round.winner, max(line)) for name, line in course.odds.items()}
    nearest = sorted(peaks, key=peaks.__getitem__, reverse=True)[:_MOST_LINES]
    names = [name for name in course.odds if name in nearest]
    points = points_shown(len(round.plays) + 1, keeping=course.turning_point)
    lines = [
        Series(
            named(name),
            [course.odds[name][point] for point in points],
            "won" if name == round.winner else f"{percent(max(course.odds[name]))} at best",
            colours.get(name),
        )
        for name in names
    ]
    assert round.winner
    mark = Marker(names.index(round.winner), points.index(course.turning_point), "turning point")
    throws = sum(play.throw is not None for play in round.plays)
    return Trend(lines, "start", f"throw {throws:,}", top="100%", bottom="0%", mark=mark)
