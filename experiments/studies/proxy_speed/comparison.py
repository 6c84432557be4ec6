"""Times the proxy beside LiteLLM's, in turns, in front of a stand-in upstream."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from groundedcache.errors import GroundedCacheError
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.rows.provenance import environment
from groundedcache.experiments.studies.proxy_speed import soak as soaking
from groundedcache.experiments.studies.proxy_speed.client import SYSTEM, ChatCall, ChatOutcome, LoadClient, keep_busy
from groundedcache.experiments.studies.proxy_speed.servers import LoopbackServers, ServerProcess, litellm_version
from groundedcache.experiments.studies.proxy_speed.upstream import SLOW_MODEL, SLOW_S
from groundedcache.experiments.studies.vectors import public_file
from groundedcache.workloads.datasets import pairs

DIRECT, OURS, PEER = "direct", "groundedcache", "litellm"
CLIENTS = 32
ROUNDS = 5
REPEATED = 50  # LiteLLM's cache in memory holds 200
TURN = 10
PAUSE_S = 0.005
"""LiteLLM stores and logs after it has replied, which must not count against the next request."""

Arms = Mapping[tuple[str, str], ServerProcess]
"""By server and store."""
_ARM = ["server", "store"]


def measure(stores: Sequence[str], litellm: Path | None, calls: int, seconds: float, soak: float) -> list[Table]:
    setting = _setting(litellm)
    questions = list(dict.fromkeys(pd.read_csv(public_file("banking77/test.csv"))["text"].str.strip()))
    random.Random(0).shuffle(questions)
    with LoopbackServers() as servers:
        hits, misses, soaked = asyncio.run(_run(servers, stores, litellm, questions, calls, seconds, soak))
    on_hits = (
        f"Requests a second on exact hits: {CLIENTS} keep-alive clients repeat {min(calls, REPEATED)} questions, in "
        f"{ROUNDS} interleaved rounds of {seconds / ROUNDS:g} s. The figure is the median round's. A request that "
        "reached the upstream was no hit"
    )
    on_misses = (
        f"Latency on a miss: one client, in interleaved turns of {TURN} calls, {PAUSE_S * 1000:g} ms apart. Added is "
        "the arm's percentile less direct's. Shared: banking77 questions under one system message, after as many "
        "untimed ones; rewordings that hit are left out. New: SQuAD questions, each with three passages of its own in "
        f"the system message. Slow: the upstream takes {SLOW_S * 1000:g} ms"
    )
    reasons = misses[misses["server"] == OURS].groupby(["context", "store", "reason"], sort=False)["ms"]
    by_reason = reasons.agg(calls="size", **{"p50 ms": "median"}).reset_index()
    return [
        Table("proxy_hits", f"{on_hits}. {setting}", _hits_frame(hits)),
        Table("proxy_misses", f"{on_misses}. {setting}", _misses_frame(misses)),
        Table("proxy_miss_reasons", f"Our proxy's whole time by outcome. {on_misses}. {setting}", by_reason),
        Table("proxy_soak", f"A soak: {soaking.METHOD}. {setting}", soaked),
    ]


async def _run(
    servers: LoopbackServers,
    stores: Sequence[str],
    litellm: Path | None,
    questions: list[str],
    calls: int,
    seconds: float,
    soak: float,
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    upstream = servers.upstream()
    client = LoadClient(upstream)
    async with client.session:
        with LoopbackServers() as timed:
            arms = {(DIRECT, ""): upstream} | {(OURS, store): timed.ours(upstream, store) for store in stores}
            if litellm:
                peers = ("memory", "redis") if "redis" in stores else ("memory",)
                arms |= {(PEER, store): timed.litellm(upstream, store, litellm) for store in peers}
            hits = await _time_hits(client, arms, questions[-min(calls, REPEATED) :], seconds)
            misses = await _time_misses(client, arms, questions, calls)
        soaked = []
        for store in tqdm(stores, "soak", disable=None):
            with LoopbackServers() as small:
                server = small.ours(upstream, store, "--capacity", str(soaking.CAPACITY))
                rows = await soaking.soak(client, server, questions, soak)
            soaked += [{"store": store} | row for row in rows]
    return hits, misses, pd.DataFrame(soaked)


async def _answered(client: LoadClient, arms: Arms, arm: tuple[str, str], call: ChatCall) -> ChatOutcome:
    if (outcome := await client.ask(arms[arm], call)).answer is None:
        raise GroundedCacheError(f"A request to {' on '.join(filter(None, arm))} failed, so its times mean nothing.")
    return outcome


async def _time_hits(client: LoadClient, arms: Arms, questions: Sequence[str], seconds: float) -> pd.DataFrame:
    repeated = [ChatCall(question, f"{SYSTEM} Be polite.") for question in questions]  # apart from the misses' entries
    for arm, call in product(arms, repeated):
        await _answered(client, arms, arm, call)

    async def one_round(arm: tuple[str, str], length: float) -> dict[str, Any]:
        before, ring, counts = await client.upstream_calls(), cycle(repeated), Counter[str]()

        async def request() -> None:
            await _answered(client, arms, arm, next(ring))
            counts["requests"] += 1

        elapsed = await keep_busy(CLIENTS, length, request)
        await asyncio.sleep(length / 10)  # for what a server does after its replies
        passed_on = await client.upstream_calls() - before
        return {"server": arm[0], "store": arm[1], **counts, "rate": counts["requests"] / elapsed, "calls": passed_on}

    for arm in arms:
        await one_round(arm, seconds / ROUNDS / 4)
    return pd.DataFrame(
        [await one_round(arm, seconds / ROUNDS) for arm in tqdm([*arms] * ROUNDS, "hits", disable=None)]
    )


async def _time_misses(client: LoadClient, arms: Arms, questions: Sequence[str], calls: int) -> pd.DataFrame:
    shared = [ChatCall(question) for question in questions[: 2 * calls]]
    untimed, timed = shared[::2], shared[1::2]
    for arm, call in tqdm(list(product(arms, untimed)), "filling", disable=None):
        await _answered(client, arms, arm, call)
    rows = []
    new = list(islice(_with_new_contexts(), 2 * calls))
    slow = [call._replace(model=SLOW_MODEL) for call in new[calls : calls + calls // 2 + 1]]
    for context, asked in {"shared": timed, "new": new[:calls], "new, slow": slow}.items():
        for at, arm in tqdm(list(product(range(0, len(asked), TURN), arms)), f"misses, {context}", disable=None):
            for call in asked[at : at + TURN]:
                before = await client.upstream_calls()
                await asyncio.sleep(PAUSE_S)
                outcome = await _answered(client, arms, arm, call)
                cell = {"context": context, "server": arm[0], "store": arm[1], "reason": outcome.reason}
                rows.append(cell | {"ms": outcome.seconds * 1000, "missed": await client.upstream_calls() > before})
    return pd.DataFrame(rows)


def _with_new_contexts() -> Iterator[ChatCall]:
    data, rng = pairs.load(limit=10_000), random.Random(0)
    passages = {document.id: document.text for document in data.documents}
    for question in rng.sample(data.questions, len(data.questions)):
        context = [passages[question.sources[0]], *(other.text for other in rng.sample(data.documents, 2))]
        yield ChatCall(question.text, "\n\n".join([SYSTEM, *context]))


def _hits_frame(rounds: pd.DataFrame) -> pd.DataFrame:
    arms = rounds.groupby(_ARM, sort=False)
    rates = arms["rate"].agg(**{"a second": "median", "slowest": "min", "fastest": "max"})
    frame = rates.round().astype(int).assign(requests=arms["requests"].sum(), **{"upstream calls": arms["calls"].sum()})
    return _beside_peer(frame.reset_index(), "a second", "times")


def _misses_frame(calls: pd.DataFrame) -> pd.DataFrame:
    frames = []
    for context, rows in calls[calls["missed"]].groupby("context", sort=False):
        times = rows.groupby(_ARM, sort=False)["ms"]
        frame = pd.DataFrame({"context": context, "misses": times.size()})
        for name, share in {"p50": 0.5, "p95": 0.95}.items():
            frame[f"{name} ms"] = times.quantile(share)
            frame[f"added {name}"] = frame[f"{name} ms"] - frame.loc[(DIRECT, ""), f"{name} ms"]
        frames.append(_beside_peer(_beside_peer(frame.reset_index(), "added p50", "p50 /"), "added p95", "p95 /"))
    return pd.concat(frames)


def _beside_peer(frame: pd.DataFrame, column: str, heading: str) -> pd.DataFrame:
    """Ours over LiteLLM's: on Redis beside Redis, and else beside its cache in memory."""
    peer, ours = frame[frame["server"] == PEER].set_index("store")[column], frame[frame["server"] == OURS]
    if peer.empty:
        return frame
    return frame.assign(**{f"{heading} LiteLLM": ours[column] / ours["store"].replace("sqlite", "memory").map(peer)})


def _setting(litellm: Path | None) -> str:
    found = environment()
    versions = ", ".join(f"{name} {metadata.version(name)}" for name in (OURS, "uvicorn", "aiohttp"))
    peer = (
        f" LiteLLM {litellm_version(litellm)} has its exact-match cache and a master key, and no database, logging or "
        "telemetry. Ratios set Redis beside Redis, and our other stores beside its cache in memory."
        if litellm
        else ""
    )
    return (
        "Live timing on loopback in one run. The upstream is a stand-in with no model, which answers at once. Each "
        f"server is a process with one worker, and shares the machine with the client: {found['hardware']['cores']} "
        f"cores of {found['hardware']['processor']}, {found['hardware']['system']}. Python "
        f"{found['packages']['python']}, {versions}.{peer}"
    )
