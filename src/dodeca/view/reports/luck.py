"""The luck report: its verdicts first, and then the figures and charts, as details."""

from math import sqrt

from dodeca.luck import dice
from dodeca.luck.findings import Findings
from dodeca.luck.players import FEWEST_ROUNDS, Form, Luck
from dodeca.view.reports.money import money_report
from dodeca.view.reports.parts import Bar, Bars, Grid, Report, Section, trend
from dodeca.view.words import count, does, listed, named, named_within, one_in

_MOST_CHARTS = 5
_BAND = 2  # standard deviations, which hold about 19 in 20


def luck_report(found: Findings) -> Report:
    if not found.dice.sets:
        return [Section("", ["No dice have been thrown yet. Play a few rounds, then ask again."])]
    sections = [
        Section("Is anyone lucky?", _on_players(found.players)),
        Section("Are the dice fair?", _on_dice(found.dice)),
        *money_report(found.money),
        *_players_in_detail(found.players),
        *_dice_in_detail(found.dice),
    ]
    return sorted(sections, key=lambda section: section.detail)


def _on_players(players: list[Luck]) -> list[str]:
    """The answer, then a line for each player who stands out, or else for whoever comes nearest."""
    judged = _rarest_first(players)
    if not judged:
        needed = min((luck.form.rounds_needed for luck in players), default=FEWEST_ROUNDS)
        return [f"It is too soon to tell: that takes about {needed:,} rounds."]
    odd = [luck for luck in judged if luck.verdict != "ordinary"]
    if not odd:
        answer = "No. Everyone has won about as often as fair dice would have it."
    elif any(luck.verdict == "lucky" for luck in odd):
        answer = "Yes, so far."
    else:
        answer = "No, but there has been some real bad luck."
    lines = [answer, *(_verdict(luck, len(judged)) for luck in odd or [judged[0]])]
    if new := [named_within(luck.form.name) for luck in players if luck.anyone is None]:
        lines.append(f"It is too soon to tell for {listed(new)}.")
    return lines


def _rarest_first(players: list[Luck]) -> list[Luck]:
    """Those who have played enough for a verdict."""
    judged = (luck for luck in players if luck.anyone is not None)
    return sorted(judged, key=lambda luck: luck.form.tail)


def _verdict(luck: Luck, compared: int) -> str:
    form, verdict, anyone = luck
    wins = f"{count(form.wins, 'win')} in {form.rounds:,}, where {form.expected:.1f} were expected"
    how = "this well" if form.wins >= form.expected else "this badly"
    who = f"someone among {compared} players" if compared > 1 else "a player"
    odds = f"With fair dice, {who} does {how} {_often(anyone or 0)}."
    if verdict != "ordinary":
        return f"{does(form.name, 'have')} been {verdict}: {wins}. {odds}"
    furthest = f"{does(form.name, 'are')} the furthest out, with {wins}."
    return furthest if abs(form.wins - form.expected) < 1 else f"{furthest} {odds}"


def _players_in_detail(players: list[Luck]) -> Report:
    if not players:
        return []
    columns = ["Player", "Rounds", "Wins", "Mean total", "Threw again", "Verdict"]
    note = "In brackets is what fair dice give on average."
    rows = [[*_figures(luck.form), luck.verdict.replace("-", " ")] for luck in players]
    return [
        Section("Each player's figures", [note], Grid(columns, rows), detail=True),
        *(_chart(luck.form) for luck in _rarest_first(players)[:_MOST_CHARTS]),
    ]


def _chart(form: Form) -> Section:
    ahead = [0, *(ahead for ahead, _ in form.path)]
    band = [0, *(_BAND * sqrt(max(variance, 0)) for _, variance in form.path)]
    text = (
        f"{ahead[-1]:+z.1f} after {count(form.rounds, 'round')}. With fair dice, the line nearly "
        f"always ends in the grey, which is now {band[-1]:.1f} either way."
    )
    chart = trend({named(form.name): ahead}, "{:+z.1f}".format, band)
    title = f"{named(form.name)}: wins above or below expectation"
    return Section(title, [text], chart, detail=True)


def _often(odds: float) -> str:
    if odds > 0.5:
        return "on most evenings"
    if odds >= 0.37:
        return "quite often"
    return one_in(odds).replace("1 in", "one evening in")


def _figures(form: Form) -> list[str]:
    chances, throws = max(form.chances, 1), max(form.throws, 1)
    return [
        named(form.name),
        f"{form.rounds:,}",
        f"{form.wins:,} ({form.expected:,.1f})",
        f"{form.points / chances:.1f} ({form.expected_points / chances:.1f})",
        f"{form.agains / throws:.1%} ({form.expected_agains / throws:.1%})",
    ]


def _on_dice(fairness: dice.Fairness) -> list[str]:
    """The answer, then a line for each kind of dice, and for any thrower who stands out."""
    answers = {
        "too-few": "It is too soon to tell.",
        "fair": "Yes, as far as anyone can tell.",
        "suspect": "Perhaps not: something is odd.",
    }
    told = [_dice_verdict(*each) for each in fairness.sets if _is_told(*each)]
    return [answers[fairness.verdict], *told]


def _is_told(tested: dice.Tested, verdict: dice.Verdict) -> bool:
    return tested.label.thrower is None or verdict == "suspect"


def _dice_in_detail(fairness: dice.Fairness) -> Report:
    rest = [_dice_verdict(*each) for each in fairness.sets if not _is_told(*each)]
    report = [Section("Each thrower's dice", rest, detail=True)] if rest else []
    charted = (tested for tested, verdict in fairness.sets if _is_told(tested, verdict))
    return report + [_faces(tested) for tested in charted if tested.is_enough]


def _faces(tested: dice.Tested) -> Section:
    sides = tested.label.sides
    expected = sum(tested.faces) / sides
    margin = _BAND * sqrt(expected * (1 - 1 / sides))
    low, high = expected - margin, expected + margin
    bars = [Bar(str(face), seen, f"{seen:,}") for face, seen in enumerate(tested.faces, 1)]
    text = [
        f"{_check(tested.doubles).capitalize()}.",
        f"{_check(tested.consecutive).capitalize()}.",
        f"With fair dice, nearly every bar ends between {low:,.0f} and {high:,.0f}.",
    ]
    title = f"{_dice_name(tested.label)}: each face"
    return Section(title, text, Bars(bars, (low, high)), detail=True)


def _dice_verdict(tested: dice.Tested, verdict: dice.Verdict) -> str:
    start = f"{_dice_name(tested.label)}, {count(tested.throws, 'throw')}:"
    if verdict == "too-few":
        return f"{start} too few to tell. About {tested.throws_needed:,} would do."
    if verdict == "fair":
        return f"{start} nothing odd."
    worst = min(tested.checks, key=lambda check: check.p)
    found = _check(worst)
    if worst is tested.oddest_face or worst.p > tested.evenness:
        found = f"the faces are uneven, and {_check(tested.oddest_face)}"
    return f"{start} {found}. The odds of that with fair dice are {one_in(max(tested.p, 1e-10))}."


def _check(check: dice.Check) -> str:
    return (
        f"{check.what} came {count(check.seen, 'time')}, where {check.expected:,.0f} were expected"
    )


def _dice_name(label: dice.Label) -> str:
    if label.source == "program":
        return f"The program's d{label.sides}"
    return f"Real d{label.sides}" + (f" thrown by {named(label.thrower)}" if label.thrower else "")
