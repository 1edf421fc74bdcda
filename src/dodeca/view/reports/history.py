"""What was played at a table, and who is up or down."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

from dodeca.game.bests import Bests
from dodeca.game.history import History
from dodeca.game.match import Match
from dodeca.game.round import Round
from dodeca.game.tally import Counts
from dodeca.ledger.accounts import Recorded
from dodeca.ledger.balances import over_time
from dodeca.ledger.settling import Transfer
from dodeca.view.matches import goal_title, headline, score_sentence
from dodeca.view.news import describe_best, win_sentence
from dodeca.view.reports.parts import Bar, Bars, Grid, Report, Section, trend
from dodeca.view.story import story
from dodeca.view.words import (
    balance,
    count,
    does,
    moment,
    money,
    named,
    paid,
    terms_in_brief,
    whose,
)

_PAYMENTS_SHOWN = 50


def rounds_report(history: History, last: int | None = None, dates: Sequence[float] = ()) -> Report:
    """The latest rounds, throw by throw, and then the score. `dates` has one for each, or none."""
    if not history.rounds:
        return [Section("", ["No dice have been thrown at this table yet."])]
    left_out = max(len(history.rounds) - last, 0) if last else 0
    report = [Section("", [f"Not shown: {count(left_out, 'earlier round')}."])] if left_out else []
    for number, round in enumerate(history.rounds[left_out:], left_out + 1):
        title = f"Round {number}: {terms_in_brief(round.terms)}"
        if dates:
            title += f" ({date.fromtimestamp(dates[number - 1])})"
        report.append(Section(title, [*story(round, faces=True), _result(round)]))
    wins, net = Counter(round.winner for round in history.rounds), history.net
    rows = [[named(name), str(wins[name]), balance(net[name])] for name in net]
    report += _matches_report(history.matches, left_out)
    return [*report, Section("Score", figure=Grid(["Player", "Wins", "Net"], rows))]


def _matches_report(matches: Sequence[Match], left_out: int) -> Report:
    """The matches that have a round among those shown."""
    lines = [
        f"{goal_title(match.goal)}, from round {match.first_round}: "
        f"{score_sentence(match, tuple(match.score))} {headline(match) or 'No winner.'}"
        for match in matches
        if match.first_round + max(match.rounds, 1) - 1 > left_out
    ]
    return [Section("Matches", lines)] if lines else []


def balances_chart(history: History) -> Report:
    series = over_time(history)
    if not any(map(any, series.values())):
        return []
    lines = {named(name): values for name, values in series.items()}
    return [Section("Winnings over time", figure=trend(lines, lambda cents: balance(int(cents))))]


def ledger_report(debts: Counts, due: Sequence[Transfer]) -> Report:
    if not any(debts.values()):
        why = "Only rounds played for stakes, with no cash jar and no bots, leave debts."
        return [Section("Ledger", ["Nobody owes anything.", why])]
    ranked = sorted(debts, key=debts.__getitem__, reverse=True)
    bars = [Bar(named(name), debts[name], balance(debts[name])) for name in ranked]
    return [Section("Ledger", figure=Bars(bars)), *settling_report(due)]


def settling_report(due: Sequence[Transfer]) -> Report:
    lines = [f"{does(payer, 'pay')} {named(payee)} {money(cents)}." for payer, payee, cents in due]
    return [Section("Settle up", lines)] if lines else []


def payments_report(payments: Sequence[Recorded]) -> Report:
    lines = [f"{each.number}. {payment_line(each)}" for each in payments[-_PAYMENTS_SHOWN:]]
    if (left_out := len(payments) - len(lines)) > 0:
        lines.insert(0, f"Not shown: {count(left_out, 'earlier payment')}.")
    return [Section("Payments", lines)] if lines else []


def payment_line(payment: Recorded) -> str:
    return f"{paid(*payment.transfer)} on {moment(payment.at)}."


class ListedPayment(Struct, rename={"payer": "from", "payee": "to"}):
    """A payment as JSON gives it."""

    number: int
    payer: str
    payee: str
    cents: int
    at: str
    text: str

    @classmethod
    def of(cls, payment: Recorded) -> "ListedPayment":
        at = datetime.fromtimestamp(payment.at).astimezone().isoformat("T", "seconds")
        return cls(payment.number, *payment.transfer, at, payment_line(payment))


def bests_report(bests: Bests) -> Report:
    if not bests:
        return [Section("Records", ["There are none yet: no round has been finished."])]
    rows = [[*describe_best(feat, mark), named(mark.holder)] for feat, mark in bests.items()]
    return [Section("Records", figure=Grid(["Record", "Mark", "Held by"], rows, words=True))]


def _result(round: Round) -> str:
    if round.turn is None:
        return win_sentence(round)
    lead = f" {does(round.leader, 'lead')} with {round.high}." if round.leader else ""
    pot = f" The pot is {money(round.pot)}." if round.terms.stakes else ""
    return f"Unfinished.{lead} {whose(round.turn)} turn.{pot}"
