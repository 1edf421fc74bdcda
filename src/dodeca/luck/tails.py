"""How surprising a count is: the odds that fair dice give one as far out, which is its tail."""

from collections.abc import Iterator
from itertools import count as counting
from math import erfc, exp, lgamma, log, log1p, sqrt, tau

FALSE_ALARMS = (
    0.02  # how often a fair evening may get a verdict on its players, or on its real dice
)

_SETTLED = 1e-15
_NEARLY_NOTHING = 1e-300


def at_least(count: int, trials: float, odds: float) -> float:
    """The binomial odds of this many successes or more. The trials need not be a whole number."""
    if count <= 0:
        return 1.0
    return _beta_below(odds, count, max(trials - count + 1, 1e-9))


def at_most(count: int, trials: float, odds: float) -> float:
    """The binomial odds of this many successes or fewer. The trials need not be a whole number."""
    if count >= trials:
        return 1.0
    return _beta_below(1 - odds, trials - count, count + 1)


def either_way(count: int, trials: float, odds: float) -> float:
    """The binomial odds of a count this far out, whether high or low."""
    return min(1.0, 2 * at_least(count, trials, odds), 2 * at_most(count, trials, odds))


def evenness(counts: list[int]) -> float:
    """Pearson's test: the odds of counts this uneven, when each is expected to be the same."""
    expected = sum(counts) / len(counts)
    chi_squared = sum((seen - expected) ** 2 for seen in counts) / expected
    return _chi_squared_above(chi_squared, freedom=len(counts) - 1)


def _chi_squared_above(value: float, freedom: int) -> float:
    """The tail has a closed form for 1 degree of freedom, and every 2 more add one term."""
    if value == 0:
        return 1.0
    half = value / 2
    tail = erfc(sqrt(half)) if freedom % 2 else 0.0
    for fewer in range(freedom % 2, freedom, 2):
        power = fewer / 2
        tail += exp(power * log(half) - half - lgamma(power + 1))
    return min(tail, 1.0)


def _beta_below(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x <= (a + 1) / (a + b + 2):
        return _beta_factor(x, a, b) / a / _continued_fraction(_beta_terms(x, a, b))
    # The fraction settles quickly only below the middle, so above it take the other tail.
    return 1 - _beta_factor(x, a, b) / b / _continued_fraction(_beta_terms(1 - x, b, a))


def _beta_terms(x: float, a: float, b: float) -> Iterator[float]:
    for m in counting():
        if m:
            yield m * (b - m) * x / ((a + (2 * m - 1)) * (a + 2 * m))
        yield -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))


def _continued_fraction(terms: Iterator[float]) -> float:
    """1 + t₁ / (1 + t₂ / (1 + …)), by Lentz's method: each term scales the value so far."""
    value, upper, lower = 1.0, 1.0, 0.0
    for term in terms:
        upper = (1 + term / upper) or _NEARLY_NOTHING
        lower = 1 / ((1 + term * lower) or _NEARLY_NOTHING)
        value *= upper * lower
        if abs(upper * lower - 1) < _SETTLED:
            break
    return value


def _beta_factor(x: float, a: float, b: float) -> float:
    """xᵃ (1 - x)ᵇ / B(a, b).

    With counts in the millions, its logarithm is a small difference of vast ones. Stirling's
    formula lets the vast parts cancel on paper, and leaves only what is worked out here.
    """
    whole = a + b
    corrections = _stirling_error(whole) - _stirling_error(a) - _stirling_error(b)
    distance = _deviance(a, whole * x) + _deviance(b, whole * (1 - x))
    return sqrt(a * b / (tau * whole)) * exp(corrections - distance)


def _stirling_error(x: float) -> float:
    """What Stirling's formula leaves out of log Γ(x)."""
    if x < 50:
        return lgamma(x) - ((x - 0.5) * log(x) - x + log(tau) / 2)
    return 1 / (12 * x) - 1 / (360 * x**3) + 1 / (1260 * x**5)


def _deviance(seen: float, expected: float) -> float:
    """How far a count is from what was expected, as a logarithm of odds: 0 when they agree."""
    excess = seen - expected
    is_close = abs(excess) < expected / 2
    log_ratio = log1p(excess / expected) if is_close else log(seen / expected)
    return seen * log_ratio - excess
