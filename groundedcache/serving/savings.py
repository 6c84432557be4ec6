"""What the cache saved: what counts towards it, and the report. Stores keep the counts' names, so they are a format."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from groundedcache.answers import model_name
from groundedcache.entry import TokenUsage
from groundedcache.errors import InputError
from groundedcache.result import Result
from groundedcache.serving.tally import Counts, read_totals
from groundedcache.stores.base import Store

Prices = Mapping[str, tuple[float, float]]
"""By model, the price of a million prompt tokens and of a million completion tokens. "" is any other model."""


def of_lookup(result: Result) -> Counts:
    """A stale hit saves nothing by itself, since a generation is to follow it."""
    if result.hit and not result.stale:
        return {"lookups:hit": 1, **of_hit(result.usage)}
    return {f"lookups:{result.reason or 'hit'}": 1}


def of_hit(usage: TokenUsage | None) -> Counts:
    return {"saved:without_usage": 1} if usage is None else {"saved:with_usage": 1, **_tokens("", *usage)}


def of_judge_call(name: str, prompt: int, completion: int) -> Counts:
    return {"judge:calls": 1, **_tokens("judge_", model_name(name), prompt, completion)}


def _tokens(whose: str, model: str | None, prompt: int, completion: int) -> Counts:
    model = model or "unknown"
    return {f"{whose}prompt:{model}": prompt, f"{whose}completion:{model}": completion} if prompt or completion else {}


def report(store: Store, prices: Prices | None) -> dict[str, Any]:
    prices, totals = check_prices({} if prices is None else prices), read_totals(store)
    prompt, completion = Counter(totals["prompt"]), Counter(totals["completion"])
    prompt.subtract(totals["judge_prompt"])
    completion.subtract(totals["judge_completion"])
    models = sorted({*prompt, *completion})
    priced = {model: price for model in models if (price := prices.get(model, prices.get("")))}
    money = sum(prompt[model] * price[0] + completion[model] * price[1] for model, price in priced.items()) / 1e6
    return {
        "lookups": totals["lookups"],
        "generations_saved": sum(totals["saved"].values()),
        "hits_without_usage": totals["saved"].get("without_usage", 0),
        "judge_calls": totals["judge"].get("calls", 0),
        "judge_tokens": sum(totals["judge_prompt"].values()) + sum(totals["judge_completion"].values()),
        "prompt_tokens_saved": prompt.total(),
        "completion_tokens_saved": completion.total(),
        "tokens_saved": prompt.total() + completion.total(),
        "money_saved": round(money, 12) if prices and len(priced) == len(models) else None,
        "unpriced_models": [model for model in models if model not in priced],
    }


def check_prices(prices: Prices) -> Prices:
    if not isinstance(prices, Mapping):
        raise InputError(f"prices must map each model's name to its two prices, got {type(prices).__name__}.")
    for model, price in prices.items():
        is_pair = isinstance(price, tuple | list) and len(price) == 2
        if not (is_pair and all(isinstance(each, int | float) and 0 <= each < math.inf for each in price)):
            raise InputError(f"The price for {model or 'any model'} must be two numbers of 0 or more, got {price!r}.")
    return prices
