"""The odds, as pictures with their figures."""

from collections.abc import Sequence
from itertools import groupby

from dodeca.game.rules import Rules
from dodeca.game.stakes import Stakes
from dodeca.odds.advise import Curve
from dodeca.odds.figures import Advice
from dodeca.odds.prospects import Prospects
from dodeca.odds.simulate import Estimate, Simulation
from dodeca.odds.totals import chance_to_beat, totals, turn_to_beat
from dodeca.view.reports.parts import Bar, Bars, Grid, Report, Section
from dodeca.view.words import advice_sentence, cents, count, listed, money, one_in

_ROWS = 20


def totals_report(rules: Rules) -> Report:
    table = totals(rules)
    highest = int((table.above > 0.002).sum())
    step = next(step for step in (1, 2, 5, 10, 20, 25, 50) if highest / step <= _ROWS)
    bars = []
    for first in range(1, highest + 1, step):
        last = first + step - 1
        if share := float(table.exactly[first : last + 1].sum()):
            bars.append(_share(f"{first} to {last}" if step > 1 else str(first), share))
    if rest := table.beating(last):
        bars.append(_share(f"over {last}", rest))
    return [Section("The total of a chance", [f"The mean is {table.mean:.2f}."], Bars(bars))]


def beat_report(rules: Rules, high: int) -> Report:
    once = chance_to_beat(rules, high)
    turn = turn_to_beat(rules, once)
    whole_turn = f"a turn of {count(rules.chances_in_turn, 'chance')}"
    text = [f"One chance: {one_in(once)}.", f"In {whole_turn}: {one_in(turn)}."]
    odds = {"one chance": once, "a turn": turn, "a turn fails": 1 - turn}
    title = f"Beating or tying {high}" if rules.tie_leads else f"Beating {high}"
    bars = [Bar(label, value, f"{value * 100:.6g}%") for label, value in odds.items()]
    return [Section(title, text, Bars(bars, full=1))]


def seats_report(prospects: Prospects, stakes: Stakes, style: str) -> Report:
    how = {"best": "under best play", "bold": "when nobody passes", "timid": "when all pass"}
    wins = [_share(_seat(seat), win) for seat, win in enumerate(prospects.win)]
    nets = [Bar(_seat(seat), net, cents(net)) for seat, net in enumerate(prospects.net)]
    report = [Section(f"Each seat's odds of winning, {how[style]}", figure=Bars(wins))]
    if stakes:
        report.append(Section("Expected net a round", figure=Bars(nets)))
    return report


def match_report(first_to: int, odds: Sequence[float]) -> Report:
    bars = [_share(_seat(seat), win) for seat, win in enumerate(odds)]
    title = f"Each seat's odds of being first to {first_to}, when nobody passes"
    return [Section(title, ["The opener moves on a seat after every round."], Bars(bars))]


def advice_report(advice: Advice, curve: Curve) -> Report:
    report = [Section("Advice", [advice_sentence(advice)])]
    if advice.passing is None:
        return report
    pots, runs = curve.pots, []
    throws_at = dict(zip(pots, curve.throws, strict=True))
    for throws, run in groupby(pots, lambda pot: throws_at[pot]):
        if throws:
            first, *rest = map(money, run)
            runs.append(f"{first} to {rest[-1]}" if rest else first)
    where = f"at {listed(runs)}" if runs else "at none"
    text = f"Of the pots from {money(pots[0])} to {money(pots[-1])}, throwing pays {where}."
    step = max(len(pots) // 12, 1)
    bars = [
        Bar(money(pot), gain, f"{cents(gain)}: {'throw' if throws else 'pass'}")
        for pot, gain, throws in list(zip(pots, curve.gains, curve.throws, strict=True))[::step]
    ]
    return [*report, Section("What a throw gains over a pass, by pot", [text], Bars(bars))]


def simulation_report(
    thrown: Simulation, exact: Prospects | None, stakes: Stakes, styles: Sequence[str]
) -> Report:
    def grid(estimates: list[Estimate], known: list[float] | None, form: str) -> Grid:
        rows = [
            [
                f"{_seat(seat)}, {styles[seat]}" if stakes.penny else _seat(seat),
                f"{value:{form}}",
                f"{low:{form}} to {high:{form}}",
                f"{known[seat]:{form}}" if known else "not known",
            ]
            for seat, (value, low, high) in enumerate(estimates)
        ]
        return Grid(["Seat", "Thrown", "95% interval", "Exact"], rows)

    wins = grid(thrown.win, exact.win if exact else None, ".3%")
    report = [Section("Share of wins", figure=wins)]
    if stakes:
        nets = grid(thrown.net, exact.net if exact else None, "+.3f")
        report.append(Section("Net a round, in cents", figure=nets))
    return report


def _seat(seat: int) -> str:
    return f"seat {seat + 1}" if seat else "opener"


def _share(label: str, share: float) -> Bar:
    return Bar(label, share, f"{share:.2%}")
