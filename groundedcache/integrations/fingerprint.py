"""A digest of how a framework's objects are set up, equal in every process that sets them up alike."""

import dis
import json
import re
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from itertools import pairwise
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from pydantic import BaseModel

from groundedcache.primitives.hashing import digest

_SHAPES_NO_ANSWER = re.compile(
    r"callback|rate_limiter|verbose|api_key|secret|password|(?:access|session|ad)_token$"
    r"|^template_vars$"  # read from the template, in an order that differs between processes
)
_EMPTY_CELL = CellType()
_MUTATORS = ("append", "extend", "add", "update", "setdefault", "pop")
_SETTING = str | int | float | dict | list | tuple | BaseModel


def fingerprint(*values: Any, essence: Callable[[Any], Any] = lambda value: None) -> str:
    """Where `essence` returns something for an object, that counts in its place."""
    return digest(json.dumps(_described(values, essence, (), nested=False)))


def _described(value: Any, essence: Callable[[Any], Any], path: tuple[int, ...], nested: bool) -> Any:
    """`nested` is set inside a plain object, where another counts by its class alone: it could lead anywhere."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes | Enum | re.Pattern):
        return repr(value)
    if isinstance(value, type):
        return f"{value.__module__}.{value.__qualname__}"
    if id(value) in path:
        return None
    inner = partial(_described, essence=essence, path=(*path, id(value)), nested=nested)
    if isinstance(value, Mapping):
        return sorted(([inner(name), inner(item)] for name, item in value.items()), key=lambda pair: str(pair[0]))
    if isinstance(value, list | tuple):
        return [inner(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(inner, value), key=str)
    if (parts := essence(value) or _parts_of_a_function(value)) is not None:
        return inner(parts)
    if isinstance(value, BaseModel):
        return inner([type(value), _fields(value)])
    if nested or isinstance(value, ModuleType):
        return inner(type(value))
    return inner([type(value), settings(getattr(value, "__dict__", {}))], nested=True)


def settings(attributes: Mapping[str, Any]) -> dict[str, Any]:
    """Without credentials and observers, so that a new key or a tracer does not empty the cache."""
    return {name: value for name, value in attributes.items() if not _SHAPES_NO_ANSWER.search(name)}


def values_read_by(function: FunctionType) -> list[Any]:
    """Of its closure and its module. What it visibly changes, such as a log of its calls, is state and is left out."""
    steps = list(dis.get_instructions(function))
    changed = {step.argval for step in steps if step.opname in ("STORE_DEREF", "STORE_GLOBAL")}
    changed |= {step.argval for step, then in pairwise(steps) if then.argval in _MUTATORS}
    named = {name: function.__globals__.get(name) for name in function.__code__.co_names} | _closure(function)
    return [value for name, value in named.items() if name not in changed]


def _closure(function: FunctionType) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return {name: cell.cell_contents for name, cell in cells if cell != _EMPTY_CELL}


def _fields(model: BaseModel) -> dict[str, Any]:
    """Not model_dump(), which leaves out prompt formatters and a wrapped model. Other private values are clients."""
    private = {name: item for name, item in (model.__pydantic_private__ or {}).items() if isinstance(item, _SETTING)}
    return settings(dict(model) | private)


def _parts_of_a_function(value: Any) -> list[Any] | None:
    """Its name is not enough: all lambdas have the same."""
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, FunctionType):
        return [value.__module__, value.__code__, value.__defaults__, value.__kwdefaults__, [*_closure(value).values()]]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names]
    return None
