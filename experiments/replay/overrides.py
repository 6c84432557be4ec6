"""Read KEY=VALUE words in Hydra's grammar, and apply them to a config with errors that name the valid choices."""

import os
from typing import Any, NamedTuple

from hydra.core.config_loader import ConfigLoader
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import QuotedString
from hydra.errors import HydraException

from groundedcache.errors import InputError
from groundedcache.experiments.replay.settings import require

_PATH_KEYS = ("out", "memo", "path", "documents", "policy")
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", dict: "a set of keys"}


class Override(NamedTuple):
    key: str
    values: list[Any]
    adds: bool
    """Written with +, so the key may be new."""


def parse(word: str, loader: ConfigLoader) -> Override:
    key, equals, text = word.partition("=")
    if not (equals and text) or key.startswith(("~", "-")):
        raise InputError(f"Expected KEY=VALUE, got {word!r}.")
    name, adds = key.lstrip("+"), key.startswith("+")
    is_path = name.rpartition(".")[2] in _PATH_KEYS
    if is_path and text[0] not in "'\"" and text != "null":
        # Hydra's grammar has no room for spaces, brackets or non-ASCII, and would take a comma for a sweep.
        several = name not in ("out", "memo") and not os.path.exists(text)
        return Override(name, [_literal(path) for path in (text.split(",") if several else [text])], adds)
    values: list[Any]
    try:
        parsed = OverridesParser.create(loader).parse_overrides([word])[0]
        values = list(parsed.sweep_iterator()) if parsed.is_sweep_override() else [parsed.value()]
    except HydraException as error:
        if "(" in text and not os.path.exists(text):
            raise InputError(f"Cannot read {word!r}: {str(error).splitlines()[0]}") from error
        values = [_literal(text)]
    if not values:
        raise InputError(f"{word!r} gives no value.")
    return Override(name, [value.text if isinstance(value, QuotedString) else value for value in values], adds)


def assign(config: dict[str, Any], override: Override, value: Any) -> bool:
    """Set the key if the config has it, or may gain it. Say whether it did."""
    parent, name = _parent(config, override.key)
    if name not in parent:
        if not (override.adds and parent is not config and "_target_" in config[override.key.partition(".")[0]]):
            return False
        *branches, name = name.split(".")
        for branch in branches:
            parent[branch] = parent = {}
    kind = type(parent.get(name))
    interpolated = isinstance(value, str) and value.startswith("${")
    if kind in _KINDS and not interpolated and (override.key, value) != ("protocol.retrieval_cache", None):
        require(type(value) is kind or (kind, type(value)) == (float, int), override.key, value, _KINDS[kind])
    parent[name] = value
    return True


def siblings(config: dict[str, Any], key: str) -> list[str]:
    """The keys that the user may have meant."""
    parent, name = _parent(config, key)
    return [key[: len(key) - len(name)] + sibling for sibling in parent]


def _parent(config: dict[str, Any], key: str) -> tuple[dict[str, Any], str]:
    head, dot, rest = key.partition(".")
    return _parent(config[head], rest) if dot and isinstance(config.get(head), dict) else (config, key)


def _literal(text: str) -> str:
    return os.path.expanduser(text).replace("${", r"\${")
