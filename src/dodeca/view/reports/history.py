"""What was played at a table, and who is up or down."""

from collections import Counter

from dodeca.game.bests import Bests
from dodeca.game.history import History
from dodeca.game.names import fenced
from dodeca.game.round import Round
from dodeca.game.tally import Counts
from dodeca.ledger.balances import over_time
from dodeca.ledger.settling import settle
from dodeca.view.news import describe_best, win_sentence
from dodeca.view.reports.parts import Bar, Bars, Grid, Report, Section, trend
from dodeca.view.story import story
from dodeca.view.words import balance, count, does, money, terms_in_brief, whose


def rounds_report(history: History, last: int | None = None) -> Report:
    """The latest rounds, throw by throw, and then the score."""
    if not history.rounds:
        return [Section("", ["No dice have been thrown at this table yet."])]
    left_out = max(len(history.rounds) - last, 0) if last else 0
    report = [Section("", [f"Not shown: {count(left_out, 'earlier round')}."])] if left_out else []
    for number, round in enumerate(history.rounds[left_out:], left_out + 1):
        title = f"Round {number}: {terms_in_brief(round.terms)}"
        report.append(Section(title, [*story(round, faces=True), _result(round)]))
    wins, net = Counter(round.winner for round in history.rounds), history.net
    rows = [[fenced(name), str(wins[name]), balance(net[name])] for name in net]
    return [*report, Section("Score", figure=Grid(["Player", "Wins", "Net"], rows))]


def balances_chart(history: History) -> Report:
    series = over_time(history)
    if not any(map(any, series.values())):
        return []
    lines = {fenced(name): values for name, values in series.items()}
    return [Section("Winnings over time", figure=trend(lines, lambda cents: balance(int(cents))))]


def ledger_report(debts: Counts) -> Report:
    if not any(debts.values()):
        why = "Only rounds played for stakes, with no cash jar and no bots, leave debts."
        return [Section("Ledger", ["Nobody owes anything.", why])]
    ranked = sorted(debts.items(), key=lambda item: -item[1])
    bars = [Bar(fenced(name), cents, balance(cents)) for name, cents in ranked]
    payments = [
        f"{does(each.payer, 'pay')} {fenced(each.payee)} {money(each.cents)}."
        for each in settle(debts)
    ]
    return [Section("Ledger", figure=Bars(bars)), Section("Settle up", payments)]


def bests_report(bests: Bests) -> Report:
    if not bests:
        return [Section("Records", ["There are none yet: no round has been finished."])]
    rows = [[*describe_best(feat, mark), fenced(mark.holder)] for feat, mark in bests.items()]
    return [Section("Records", figure=Grid(["Record", "Mark", "Held by"], rows, words=True))]


def _result(round: Round) -> str:
    if round.turn is None:
        return win_sentence(round)
    lead = f" {does(round.leader, 'lead')} with {round.high}." if round.leader else ""
    pot = f" The pot is {money(round.pot)}." if round.terms.stakes else ""
    return f"Unfinished.{lead} {whose(round.turn)} turn.{pot}"
