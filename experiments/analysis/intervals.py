"""Confidence intervals for rates. Each takes numbers or arrays, and gives NaN where there are no trials."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv, ndtri

CONFIDENCE = 0.95
Z = float(ndtri((1 + CONFIDENCE) / 2))


def ratio(count: ArrayLike, total: ArrayLike) -> Any:
    """A rate with an empty denominator is blank, never 0."""
    return np.divide(count, np.where(np.greater(total, 0), total, np.nan))


def wilson(count: ArrayLike, total: ArrayLike) -> tuple[Any, Any]:
    """Wilson's two-sided 95% score interval."""
    rate, weight = ratio(count, total), ratio(Z**2, total)
    centre = (rate + weight / 2) / (1 + weight)
    half = np.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    # Rounding must not put the rate itself outside its interval.
    return np.clip(centre - half, 0, rate), np.clip(centre + half, rate, 1)


def upper_bound(count: ArrayLike, total: ArrayLike, confidence: float = CONFIDENCE) -> Any:
    """The exact (Clopper-Pearson) one-sided upper bound on a rate."""
    rest = np.subtract(total, count)
    bound = np.where(rest > 0, betaincinv(np.add(count, 1), rest, confidence), 1.0)
    return np.where(np.greater(total, 0), bound, np.nan)[()]


def effective_trials(rate: ArrayLike, variance: ArrayLike, clusters: ArrayLike) -> Any:
    """How many independent trials a clustered sample is worth, after Korn and Graubard (1998).

    Never more than the clusters: with no error seen, fifty repeats of one question are still one trial.
    """
    return np.fmin(ratio(np.multiply(rate, np.subtract(1, rate)), variance), clusters)
