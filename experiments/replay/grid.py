"""Expand a command line into cells."""

import copy
import itertools
import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.config_loader import ConfigLoader
from hydra.core.utils import setup_globals
from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from groundedcache.errors import InputError
from groundedcache.experiments.replay.arguments import GROUPS
from groundedcache.experiments.replay.overrides import Override, assign, parse, siblings
from groundedcache.experiments.replay.settings import Cell, Run, require
from groundedcache.models import cache_dir

_COLUMNS = ("dataset", "regime", "router", "protocol", "generator", "seed", "router.partitioned")
_REPORT_KEYS = ("error_budget", "price_prompt", "price_completion", "wandb")
_RUN_KEYS = ("out", "memo", "concurrency", "dry_run", *_REPORT_KEYS)


def config_loader(config_dir: Path | None = None) -> ConfigLoader:
    version.setbase("1.3")
    setup_globals()
    search_path = create_config_search_path("pkg://groundedcache.conf")
    if config_dir:
        search_path.prepend("user", f"file://{config_dir.resolve()}")
    return ConfigLoaderImpl(search_path)


def expand(loader: ConfigLoader, grids: Sequence[Sequence[str]], parallel: bool = False) -> tuple[Run, list[Cell]]:
    """Every combination of each grid's values. Of two words with one key, the later holds.

    A key applies to the cells that have it, so `router=no_cache,full router.tau_q=0.9,0.95` is three cells.
    """
    cells: dict[str, Cell] = {}
    for words in grids:
        overrides = {override.key: override for override in (parse(word, loader) for word in words)}
        unused = {key: dict[str, None]() for key in overrides if key not in GROUPS}
        for key, override in overrides.items():
            if len(override.values) > 1 and key.partition(".")[0] in _RUN_KEYS:
                raise InputError(f"{key} holds for the whole command, so it takes one value.")
        for values in itertools.product(*(override.values for override in overrides.values())):
            point = dict(zip(overrides, values, strict=True))
            config, applied = _compose(loader, overrides, point)
            for key in list(unused):
                if key in applied:
                    del unused[key]
                else:
                    unused[key].update(dict.fromkeys(siblings(config, key)))
            run = _take_run(config)
            _settle_timing(config, parallel or run.concurrency > 1)
            swept = {key: point[key] for key in applied if len(overrides[key].values) > 1 and key not in _COLUMNS}
            cells.setdefault(json.dumps(config, sort_keys=True), Cell.of(config, swept))
        for key, valid in unused.items():
            raise InputError(f"There is no key {key}. Valid keys: {', '.join(valid)}.")
    return run, list(cells.values())


def _compose(
    loader: ConfigLoader, overrides: Mapping[str, Override], point: Mapping[str, Any]
) -> tuple[Any, list[str]]:
    """The resolved config of one point, and the keys that applied to it."""
    choices = {key: str(value) for key, value in point.items() if key in GROUPS}
    if choices.get("dataset") == "files":
        choices.setdefault("regime", "recorded")
    elif choices.get("protocol") == "paper":
        choices.setdefault("regime", "exact_repeat")
    config = copy.deepcopy(_load(loader) | {group: _option(loader, group, name) for group, name in choices.items()})
    if choices.get("regime") == "recorded" and "n" not in point:
        config["n"] = None  # the whole log
    applied = [key for key, value in point.items() if key in GROUPS or assign(config, overrides[key], value)]
    return _resolved(config), applied


def _resolved(config: dict[str, Any]) -> Any:
    if not re.search(r"\$\{|\?\?\?", json.dumps(config)):  # most cells have nothing to resolve, and OmegaConf is slow
        return config
    try:
        return OmegaConf.to_container(OmegaConf.create(config), resolve=True, throw_on_missing=True)
    except MissingMandatoryValue as error:
        raise InputError(f"Set {error.full_key}=VALUE.") from error
    except OmegaConfBaseException as error:
        raise InputError(f"{error.full_key}: {str(error).splitlines()[0]}") from error


@cache
def _option(loader: ConfigLoader, group: str, name: str) -> Any:
    """Hydra takes a tenth of a second to compose, so it is asked once for each option, not for each cell."""
    if name not in (options := loader.get_group_options(group)):
        raise InputError(f"There is no {group}={name}. Valid choices: {', '.join(options)}.")
    return _load(loader, f"{group}={name}")[group]


@cache
def _load(loader: ConfigLoader, *words: str) -> Any:
    config = loader.load_configuration("config", list(words), RunMode.RUN)
    return OmegaConf.to_container(OmegaConf.masked_copy(config, [str(key) for key in config if key != "hydra"]))


def _take_run(config: dict[str, Any]) -> Run:
    own = {key: config.pop(key) for key in _RUN_KEYS}
    require(isinstance(own["out"], str), "out", own["out"], "a folder")
    memo = Path(own["memo"]) if own["memo"] else cache_dir() / "memos"
    return Run(Path(own["out"]), memo, own["concurrency"], own["dry_run"], {key: own[key] for key in _REPORT_KEYS})


def _settle_timing(config: dict[str, Any], crowded: bool) -> None:
    if config["timing"] == "auto":
        config["timing"] = "live" if config["generator"].get("name") == "vllm" else "composed"
    if crowded and config["timing"] in ("live", "composed"):  # calls that run side by side slow each other
        config["timing"] = "none"
