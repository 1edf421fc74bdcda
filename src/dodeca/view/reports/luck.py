"""The luck report, and the summing-up of an evening."""

from collections.abc import Sequence
from math import sqrt

from dodeca.game.round import Round
from dodeca.luck import dice
from dodeca.luck.evening import highlights
from dodeca.luck.players import Form, Luck
from dodeca.view.reports.parts import Bar, Bars, Grid, Report, Section, trend
from dodeca.view.words import count, does, named, one_in, percent

_MOST_CHARTS = 5
_BAND = 2  # standard deviations, which hold about 19 in 20


def luck_report(players: list[Luck], fairness: dice.Fairness) -> Report:
    if not fairness.sets:
        return [Section("", ["No dice have been thrown yet. Play a few rounds, then ask again."])]
    return [*_players(players), *_dice(fairness)]


def evening_report(rounds: Sequence[Round]) -> Report:
    moments = highlights(rounds)
    if moments is None:
        return []
    throw, loss, comeback = moments
    finished = sum(round.turn is None for round in rounds)
    lines = []
    if throw.after > throw.before:
        lines.append(
            f"Luckiest throw: {throw.play.throw} by {named(throw.player)}, whose chance to win "
            f"went from {percent(throw.before)} to {percent(throw.after, sure=throw.after == 1)}."
        )
    lines += [
        f"Cruellest loss: {named(loss.player)}, who stood at {percent(loss.before)} and then lost "
        f"to a total of {loss.round.high}.",
        f"Longest odds overcome: {named(comeback.player)}, who won from {one_in(comeback.before)}.",
    ]
    return [Section(f"The evening, in {count(finished, 'round')}", lines)]


def _players(players: list[Luck]) -> Report:
    if not players:
        return [Section("Is anyone lucky?", ["Too few rounds to tell: it takes 20 or more."])]
    judged = [luck for luck in players if luck.anyone is not None]
    columns = ["Player", "Rounds", "Wins", "Mean total", "Threw again", "Verdict"]
    note = "In brackets, what fair dice give on average."
    rows = [[*_figures(luck.form), luck.verdict.replace("-", " ")] for luck in players]
    rarest_first = sorted(judged, key=lambda luck: luck.anyone or 0)
    return [
        Section("Is anyone lucky?", [_verdict(luck, len(judged)) for luck in players]),
        Section("", [note], Grid(columns, rows)),
        *(_chart(luck.form) for luck in rarest_first[:_MOST_CHARTS]),
    ]


def _chart(form: Form) -> Section:
    ahead = [0, *(ahead for ahead, _ in form.path)]
    band = [0, *(_BAND * sqrt(max(variance, 0)) for _, variance in form.path)]
    text = (
        f"{ahead[-1]:+z.1f} after {count(form.rounds, 'round')}. The band, now {band[-1]:.1f} "
        "either way, holds one player 19 times in 20."
    )
    chart = trend({named(form.name): ahead}, "{:+z.1f}".format, band)
    return Section(f"{named(form.name)}: wins above or below expectation", [text], chart)


def _verdict(luck: Luck, compared: int) -> str:
    form, verdict, anyone = luck
    wins = f"{count(form.wins, 'win')} in {form.rounds:,}, where {form.expected:.1f} were expected"
    if anyone is None:
        return f"{named(form.name)}: too few rounds to tell. About {form.rounds_needed:,} would do."
    if abs(form.wins - form.expected) < 1:
        return f"{does(form.name, 'have')} been {verdict}: {wins}."
    how = "this well" if form.wins >= form.expected else "this badly"
    who = f"Someone among {compared} players" if compared > 1 else "A player"
    return f"{does(form.name, 'have')} been {verdict}: {wins}. {who} does {how} {_often(anyone)}."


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


def _dice(fairness: dice.Fairness) -> Report:
    report = [Section("Are the dice fair?", [_dice_verdict(*each) for each in fairness.sets])]
    for tested, verdict in fairness.sets:
        if verdict == "suspect" or (verdict == "fair" and tested.label.thrower is None):
            report.append(_faces(tested))
    return report


def _faces(tested: dice.Tested) -> Section:
    sides = tested.label.sides
    expected = sum(tested.faces) / sides
    margin = _BAND * sqrt(expected * (1 - 1 / sides))
    low, high = expected - margin, expected + margin
    bars = [Bar(str(face), seen, f"{seen:,}") for face, seen in enumerate(tested.faces, 1)]
    text = [
        f"{_check(tested.doubles).capitalize()}.",
        f"{_check(tested.consecutive).capitalize()}.",
        f"With fair dice, nearly every bar ends in the band: {low:,.0f} to {high:,.0f}.",
    ]
    return Section(f"{_dice_name(tested.label)}: each face", text, Bars(bars, (low, high)))


def _dice_verdict(tested: dice.Tested, verdict: dice.Verdict) -> str:
    start = f"{_dice_name(tested.label)}, {count(tested.throws, 'throw')}:"
    if verdict == "too-few":
        return f"{start} too few to tell. About {tested.throws_needed:,} would do."
    if verdict == "fair":
        return f"{start} fair, as far as these can show."
    worst = min(tested.checks, key=lambda check: check.p)
    found = _check(worst)
    if worst is tested.oddest_face or worst.p > tested.evenness:
        found = f"the faces are uneven; furthest off, {_check(tested.oddest_face)}"
    return f"{start} suspect: {found}. Fair dice look this odd {one_in(max(tested.p, 1e-10))}."


def _check(check: dice.Check) -> str:
    return (
        f"{check.what} came {count(check.seen, 'time')}, where {check.expected:,.0f} were expected"
    )


def _dice_name(label: dice.Label) -> str:
    if label.source == "program":
        return f"The program's d{label.sides}"
    return f"Real d{label.sides}" + (f" thrown by {named(label.thrower)}" if label.thrower else "")
