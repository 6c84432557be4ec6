"""What a run is made of, once Hydra's config has become dataclasses."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hydra.errors import InstantiationException
from hydra.utils import instantiate

from groundedcache.errors import InputError

TIMINGS = ("live", "composed", "none")


@dataclass(frozen=True)
class Component:
    """One option of a config group: a `name`, a `_target_`, and the target's keyword arguments."""

    group: str
    name: str
    target: str
    options: Mapping[str, Any]

    @classmethod
    def of(cls, group: str, config: Mapping[str, Any]) -> "Component":
        if not (config.get("name") and config.get("_target_")):
            raise InputError(f"The {group} needs {group}.name and {group}._target_.")
        options = {key: value for key, value in config.items() if key not in ("name", "_target_", "paper_target")}
        return cls(group, str(config["name"]), config["_target_"], options)

    def build(self, *args: Any, **kwargs: Any) -> Any:
        # The arguments bypass Hydra, which would turn a dataclass into a config.
        try:
            make = instantiate({"_target_": self.target, **self.options}, _partial_=True, _convert_="all")
            inspect.signature(make.func).bind(*args, **make.keywords, **kwargs)
        except (InstantiationException, TypeError) as error:
            cause: BaseException = error
            while isinstance(cause, InstantiationException | ImportError) and cause.__cause__:
                cause = cause.__cause__  # Hydra's own words do not say why an import failed
            raise InputError(f"{self.group}={self.name} ({self.target}): {cause}") from error
        return make(*args, **kwargs)


@dataclass(frozen=True)
class Protocol:
    name: str
    chat: bool
    max_tokens: int
    retrieval_cache: float | None
    """The cosine at which a question is handed an earlier one's evidence. None: always retrieve."""
    naive_tau_q: float

    def __post_init__(self) -> None:
        require(self.name in ("paper", "paired"), "protocol.name", self.name, "paper or paired")
        require(self.max_tokens >= 1, "protocol.max_tokens", self.max_tokens, "at least 1")
        cosine = self.retrieval_cache
        require(isinstance(cosine, int | float | None), "protocol.retrieval_cache", cosine, "a cosine, or null")


@dataclass(frozen=True)
class Rag:
    top_k: int
    chunk_size: int
    chunk_overlap: int
    keep: float

    def __post_init__(self) -> None:
        require(self.top_k >= 1, "rag.top_k", self.top_k, "at least 1")
        require(0 <= self.chunk_overlap < self.chunk_size, "rag.chunk_overlap", self.chunk_overlap, "under chunk_size")
        require(0 < self.keep <= 1, "rag.keep", self.keep, "above 0, and at most 1")


@dataclass(frozen=True)
class Pipeline:
    """All of a cell but its router. Cells that share one share their requests, evidence and fresh answers."""

    dataset: Component
    regime: Component
    paper_target: str | None
    protocol: Protocol
    generator: Component
    retriever: Component
    embedder: Component
    rag: Rag
    n: int | None
    seed: int
    timing: str

    def __post_init__(self) -> None:
        require(self.n is None or self.n >= 1, "n", self.n, "at least 1")
        require(self.seed >= 0, "seed", self.seed, "0 or more")
        require(self.timing in TIMINGS, "timing", self.timing, f"auto, {', '.join(TIMINGS)}")


@dataclass(frozen=True)
class Cell:
    pipeline: Pipeline
    router: Component
    swept: Mapping[str, Any]
    """The swept keys that have no summary column of their own."""
    config: Mapping[str, Any]

    @classmethod
    def of(cls, config: Mapping[str, Any], swept: Mapping[str, Any]) -> "Cell":
        groups = ("dataset", "regime", "generator", "retriever", "embedder")
        components: dict[str, Any] = {group: Component.of(group, config[group]) for group in groups}
        pipeline = Pipeline(
            **components,
            n=config["n"],
            seed=config["seed"],
            timing=config["timing"],
            paper_target=config["regime"].get("paper_target"),
            protocol=Protocol(**config["protocol"]),
            rag=Rag(**config["rag"]),
        )
        return cls(pipeline, Component.of("router", config["router"]), swept, config)


@dataclass(frozen=True)
class Run:
    """What holds for a whole command, and shapes no row."""

    out: Path
    memo: Path
    concurrency: int
    dry_run: bool
    report: Mapping[str, Any]

    def __post_init__(self) -> None:
        require(self.concurrency >= 1, "concurrency", self.concurrency, "at least 1")
        require(0 <= self.report["error_budget"] <= 1, "error_budget", self.report["error_budget"], "from 0 to 1")


def require(holds: bool, key: str, value: object, wanted: str) -> None:
    if not holds:
        raise InputError(f"{key}={value} is not valid. It must be: {wanted}.")
