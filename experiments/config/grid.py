"""Expand a command line into cells. Hydra composes each distinct config, and plain values are set on copies of it."""

import copy
import itertools
import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from hydra import compose, initialize_config_module
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from groundedcache.errors import InputError, import_extra
from groundedcache.experiments.config.command_line import GROUPS, choices
from groundedcache.experiments.config.overrides import Override, assign, has_key, parse, siblings
from groundedcache.experiments.config.settings import Cell, RunSettings, require
from groundedcache.models import cache_dir

Composer = Callable[[tuple[str, ...]], dict[str, Any]]
"""From Hydra's words to an unresolved config, which has Hydra's own node."""

_COLUMNS = ("dataset", "regime", "router", "protocol", "generator", "seed", "router.partitioned")
_REPORT_KEYS = ("error_budget", "price_prompt", "price_completion", "wandb", "scorer")
_RUN_KEYS = ("out", "memo", "concurrency", "dry_run", *_REPORT_KEYS)


def expand(
    grids: Sequence[Sequence[str]], config_dir: Path | None = None, out: str = "runs"
) -> tuple[RunSettings, list[Cell]]:
    """Every combination of each grid's values. Of two words with one key, the later holds.

    `out` is the folder unless a word or an experiment names one. A key applies to the cells that have it,
    so `router=no_cache,full router.tau_q=0.9,0.95` is three cells.
    """
    for folder in filter(None, (config_dir, Path())):  # the user's own targets are there
        sys.path += [] if str(folder.resolve()) in sys.path else [str(folder.resolve())]
    cells: dict[str, Cell] = {}
    run: RunSettings | None = None
    with composing(config_dir) as composed:
        for words in grids:
            swept = _sweeps(words, composed, config_dir)
            unused = {key: dict[str, None]() for key in swept}
            for point in itertools.product(*swept.values()):
                config, applied = _config(point, composed)
                for key in list(unused):
                    if key in applied:
                        del unused[key]
                    else:
                        unused[key].update(dict.fromkeys(siblings(config, key)))
                own = _take_run(config, out)
                run = run if run and run.memo.parent == run.out else own  # a log stays out of the shared memo
                varied = {key: value for key, value in applied.items() if len(swept[key]) > 1 and key not in _COLUMNS}
                cells.setdefault(json.dumps(config, sort_keys=True), Cell.of(config, varied))
            for key, valid in unused.items():
                raise InputError(f"There is no key {key}. Valid keys: {', '.join(valid)}.")
    assert run is not None
    run.scorer.checked()
    passed: set[str] = set()
    for cell in cells.values():
        cell.check(passed)
    return run, list(cells.values())


@contextmanager
def composing(config_dir: Path | None) -> Iterator[Composer]:
    """Composing is slow. A shipped choice fills its own group alone, so a grid of those composes each only once."""

    @cache
    def composed(words: tuple[str, ...]) -> Any:
        picked = {word.partition("=")[0]: word for word in words}
        if len(picked) == len(words) > 1 and _shipped_choices().issuperset(words):
            return composed(()) | {group: composed((word,))[group] for group, word in picked.items()}
        try:
            config = compose("config", [*search_path(config_dir), *words], return_hydra_config=True)
        except (HydraException, OmegaConfBaseException) as error:
            raise InputError(str(error).partition("Config search path")[0].strip()) from error
        return OmegaConf.to_container(config)

    with initialize_config_module("groundedcache.conf", version_base="1.3"):
        yield composed


@cache
def _shipped_choices() -> set[str]:
    return {f"{group}={name}" for group in GROUPS if group != "experiment" for name in choices(group)}


def search_path(config_dir: Path | None) -> list[str]:
    return (
        [f"hydra.searchpath=[{json.dumps(f'file://{config_dir.resolve()}', ensure_ascii=False)}]"] if config_dir else []
    )


def _sweeps(words: Sequence[str], composed: Composer, config_dir: Path | None) -> dict[str, list[Override]]:
    """Each key's values. An experiment's `hydra.sweeper.params` count as words that come first."""
    given = {overrides[0].key: overrides for overrides in (_parsed(word, config_dir) for word in words)}
    chosen = tuple(given[key][0].word for key in given if key == "experiment")
    params = composed(chosen)["hydra"]["sweeper"]["params"] or {}
    own = [_parsed(f"{key}={values}", config_dir) for key, values in params.items()]
    swept = {overrides[0].key: overrides for overrides in own} | given
    for key, overrides in swept.items():
        if len(overrides) > 1 and re.split("[./]", key)[0] in (*_RUN_KEYS, "hydra"):
            raise InputError(f"{key} holds for the whole command, so it takes one value.")
    return swept


def _parsed(word: str, config_dir: Path | None) -> list[Override]:
    if word in ("hydra/launcher=joblib", "hydra/launcher=ray"):
        import_extra(f"hydra_plugins.hydra_{word.partition('=')[2]}_launcher", word.partition("=")[2])
    overrides = parse(word, lambda group: choices(group, config_dir))
    for sign, key, value, _ in overrides:
        if key in GROUPS and sign != "~" and value not in (valid := choices(key, config_dir)):
            raise InputError(f"There is no {key}={value}. Valid choices: {', '.join(valid)}.")
    return overrides


def _config(point: Sequence[Override], composed: Composer) -> tuple[dict[str, Any], dict[str, Any]]:
    """The resolved config of one point, and the keys that applied to it, with their values."""
    for_hydra = [each for each in point if each.sign or each.key in GROUPS or each.key.startswith("hydra")]
    words = tuple(each.word for each in for_hydra if each.sign != "~")
    picked = {each.key: each.value for each in point}
    if "regime" not in picked and "experiment" not in picked:
        words += ("regime=recorded",) if picked.get("dataset") == "files" else ()
        words += (
            ("regime=exact_repeat",) if picked.get("protocol") == "paper" and picked.get("dataset") != "files" else ()
        )
    words += tuple(each.word for each in for_hydra if each.sign == "~" and has_key(composed(words), each.key))
    hydra = composed(words)["hydra"]
    config = copy.deepcopy({key: value for key, value in composed(words).items() if key != "hydra"})
    applied = {each.key: each.value for each in for_hydra if each.word in words}
    for override in point:
        if override not in for_hydra and has_key(config, override.key):
            assign(config, override)
            applied[override.key] = override.value
    config = _resolved(config)
    config["launched"] = hydra["runtime"]["choices"]["hydra/launcher"] != "basic"
    return config, applied


def _resolved(config: dict[str, Any]) -> Any:
    """OmegaConf is slow, and is asked only about what is left once the regime's usual sizes are filled in."""
    usual = (config.get("regime") or {}).get("usual", {})
    for parent, key, default in ((config, "n", 200), (config.get("rag", {}), "top_k", 3)):
        if parent.get(key) == "usual":
            parent[key] = usual.get(key, default)
    if not re.search(r"\$\{|\?\?\?", json.dumps(config)):
        return config
    try:
        return OmegaConf.to_container(OmegaConf.create(config), resolve=True, throw_on_missing=True)
    except MissingMandatoryValue as error:
        raise InputError(f"Set {error.full_key}=VALUE.") from error
    except OmegaConfBaseException as error:
        raise InputError(f"{error.full_key}: {str(error).splitlines()[0]}") from error


def _take_run(config: dict[str, Any], out: str) -> RunSettings:
    """Takes out what holds for the whole command, and settles the timing, which depends on it."""
    if missing := [key for key in (*_RUN_KEYS, "n", "seed", "timing", "rag", "protocol") if key not in config]:
        raise InputError(f"A run needs the key {missing[0]}.")
    own, launched = {key: config.pop(key) for key in _RUN_KEYS}, config.pop("launched")
    require(isinstance(own["out"], str | None), "out", own["out"], "a folder")
    folder, is_private = Path(own["out"] or out), config.get("dataset", {}).get("name") == "files"
    memo = Path(own["memo"] or (folder / "memo" if is_private else cache_dir() / "memos"))
    report = {key: own[key] for key in _REPORT_KEYS}
    run = RunSettings(folder, memo, own["concurrency"], own["dry_run"], launched, report)
    if config["timing"] == "auto":
        config["timing"] = "live" if config.get("generator", {}).get("name") == "vllm" else "composed"
    if (launched or run.concurrency > 1) and config["timing"] in ("live", "composed"):  # calls slow each other
        config["timing"] = "none"
    return run
