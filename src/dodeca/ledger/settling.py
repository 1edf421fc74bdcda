"""The fewest payments that settle a set of balances."""

from collections.abc import Iterator

from dodeca.game.facts import Payment
from dodeca.game.tally import Counts

EXACT_UP_TO = 14  # people who owe or are owed; beyond that there may be a payment or two to spare

Group = list[tuple[str, int]]


def settle(balances: Counts) -> list[Payment]:
    """A group that sums to zero settles in one payment fewer than its size: find most groups."""
    assert sum(balances.values()) == 0, "what some owe, the others are owed"
    people = [(name, cents) for name, cents in balances.items() if cents]
    groups = []
    # Two who cancel exactly are a group in some best answer, and each pair shrinks the search.
    for person in list(people):
        match = next((other for other in people if other[1] == -person[1]), None)
        if match and person in people:
            people.remove(person)
            people.remove(match)
            groups.append([person, match])
    groups += _most_groups(people) if len(people) <= EXACT_UP_TO else [people]
    payments = (payment for group in groups for payment in _payments(group))
    return sorted(payments, key=lambda payment: (-payment.cents, payment.payer))


def _most_groups(people: Group) -> Iterator[Group]:
    """Subsets are bit masks. `most[subset]` is how many zero-sum groups it can be cut into."""
    bits = [1 << index for index in range(len(people))]
    sums = [0]
    for _, cents in people:
        sums += [total + cents for total in sums]
    most = [0] * len(sums)
    for subset in range(1, len(sums)):
        most[subset] = max(most[subset ^ bit] for bit in bits if subset & bit) + (not sums[subset])
    subset, group = len(sums) - 1, list[tuple[str, int]]()
    while subset:
        _, bit = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        subset ^= bit
        group.append(people[bits.index(bit)])
        if not sums[subset]:
            yield group
            group = []


def _payments(group: Group) -> Iterator[Payment]:
    left = dict(group)
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        yield Payment(payer, payee, cents)
