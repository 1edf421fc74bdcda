from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from dodeca.game.tally import added
from dodeca.ledger.settling import Transfer, settle
from tests.playing import any_rng


def ledgers(cents, most):
    amounts = st.lists(cents, max_size=most - 1).map(lambda some: [*some, -sum(some)])
    return amounts.map(lambda some: {f"P{n}": cents for n, cents in enumerate(some)})


def fewest(debts):
    """By trying everything: the first debt is passed whole to each other person in turn."""
    first, *rest = [cents for cents in debts if cents] or [0]
    others = ([*rest[:n], rest[n] + first, *rest[n + 1 :]] for n in range(len(rest)))
    return 1 + min(map(fewest, others)) if first else 0


@given(ledgers(st.integers(-500, 500), 40))
def test_the_payments_settle_any_ledger_exactly(ledger):
    left = Counter(ledger)
    for payment in settle(ledger):
        assert ledger[payment.payer] < 0 < min(payment.cents, ledger[payment.payee])
        left.update({payment.payer: payment.cents, payment.payee: -payment.cents})
    assert not any(left.values())


@given(ledgers(st.integers(-9, 9), 7))
def test_no_fewer_payments_would_do(ledger):
    assert len(settle(ledger)) == fewest(list(ledger.values()))


def test_twelve_people_in_four_hidden_groups():
    amounts = [cents * scale for cents in (3, 4, -7) for scale in (1, -11, 101, -1009)]
    assert len(settle({f"P{n}": cents for n, cents in enumerate(amounts)})) == 8


@given(st.lists(st.integers(-12, 12), min_size=1, max_size=7), any_rng)
def test_the_list_holds_still_while_people_pay_it_in_any_order_and_any_parts(amounts, rng):
    debts = {f"P{n}": 50 * each for n, each in enumerate([*amounts, -sum(amounts)])}
    due, paid = settle(debts), []
    while due:
        listed = due.pop(rng.randrange(len(due)))
        paid.append(listed._replace(cents=rng.choice([listed.cents, min(150, listed.cents)])))
        debts = added(debts, {listed.payer: paid[-1].cents, listed.payee: -paid[-1].cents})
        if rest := listed.cents - paid[-1].cents:
            due.append(listed._replace(cents=rest))
        assert sorted(settle(debts, paid)) == sorted(due)


def test_a_payment_that_was_not_listed_gives_a_new_list():
    debts = {"Ada": -700, "Ben": -800, "Cy": -400, "Dee": 750, "Eve": 1150}
    assert settle(debts, [Transfer("Ada", "Cy", 100)]) == settle(debts)
