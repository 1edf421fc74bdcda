"""How surprising a count is. SciPy is slow to import, so that waits until it is needed."""

FALSE_ALARMS = 0.02  # how often a fair evening may get a verdict, over all that is tested


def at_least(count: int, trials: float, chance: float) -> float:
    """The binomial tail, for a number of trials that need not be whole."""
    from scipy.special import betainc

    if count <= 0:
        return 1.0
    return float(betainc(count, max(trials - count + 1, 1e-9), chance))


def at_most(count: int, trials: float, chance: float) -> float:
    from scipy.special import betaincc

    return 1.0 if count >= trials else float(betaincc(count + 1, trials - count, chance))


def either_way(count: int, trials: float, chance: float) -> float:
    return min(1.0, 2 * at_least(count, trials, chance), 2 * at_most(count, trials, chance))


def evenness(counts: list[int]) -> float:
    """Pearson's test that every count is expected to be the same."""
    from scipy.special import chdtrc

    expected = sum(counts) / len(counts)
    return float(chdtrc(len(counts) - 1, sum((n - expected) ** 2 for n in counts) / expected))
