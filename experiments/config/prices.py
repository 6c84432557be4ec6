"""The `--price` option, which `cache stats` and `proxy` share."""

import argparse
from collections.abc import Sequence

from groundedcache.errors import InputError


def add_price_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--price",
        dest="prices",
        action="append",
        default=[],
        metavar="[MODEL=]PROMPT,COMPLETION",
        help="of a million tokens, for the money saved; repeat it for each model, and leave MODEL out for any other",
    )


def read_prices(words: Sequence[str]) -> dict[str, tuple[float, float]]:
    from groundedcache.serving.savings import check_prices  # it brings numpy, which --help does not need

    prices = {}
    for word in words:
        model, _, numbers = (part.strip() for part in word.rpartition("="))
        try:
            prompt, completion = map(float, numbers.split(","))
        except ValueError:
            raise InputError(
                f"--price must be [MODEL=]PROMPT,COMPLETION for a million tokens, such as 0.15,0.6; got {word!r}."
            ) from None
        if model in prices:
            raise InputError(f"--price is given twice for {model or 'any model'}.")
        prices[model] = prompt, completion
    return dict(check_prices(prices))
