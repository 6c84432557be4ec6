"""Policies: the paper's variants and `verified` are each a list of gates, a number of candidates and an admission."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from uuid import uuid4

from groundedcache.admission import AdmissionRule, admit_all, admit_supported
from groundedcache.decision.chat import is_greeting
from groundedcache.decision.decide import Rules
from groundedcache.decision.evidence import same_evidence
from groundedcache.errors import InputError
from groundedcache.gates import Gate, Verifier
from groundedcache.gates.paper import OverlapGate, QueryGate, SupportGate, version_gate
from groundedcache.gates.same_question import CANDIDATE_FLOOR, SameQuestion
from groundedcache.gates.wording import wording
from groundedcache.models.embedders import MULTILINGUAL_EMBEDDER, Embedder, OnnxEmbedder, SentenceTransformerEmbedder
from groundedcache.primitives.hashing import digest
from groundedcache.retention import Retention

PAPER = ("naive", "no_version", "no_evidence", "no_support", "full")
ABLATIONS = tuple(
    f"verified_no_{step}" for step in ("exact", "runners_up", "evidence", "wording", "model", "admission")
)
NAMES = (*PAPER, "verified", "verified_multilingual", *ABLATIONS)


@dataclass(frozen=True)
class Policy:
    name: str
    """Policies of different names never see each other's entries."""
    gates: tuple[Gate, ...]
    verifier: Verifier | None = None
    candidates: int = 1
    floor: float = -1.0
    """The cosine under which the index proposes nothing."""
    exact: tuple[Gate, ...] | None = None
    """The further gates of the exact tier. Without that tier, answers pile up instead of replacing each other."""
    evidence: Gate | None = None
    """Runs first in both tiers. A rewording that fails it may pass it on a second retrieval."""
    admission: AdmissionRule = admit_all
    embedder: Embedder = OnnxEmbedder()  # noqa: RUF009
    """Used unless the cache is given another."""
    greeting: Callable[[str], bool] | None = None
    """A chat of nothing but such messages counts as none."""

    def rules(self, retention: Retention, approved_only: bool, judge: str | None) -> Rules:
        """A verifier without a name is never taken for the same one twice."""
        verified = self.verifier is not None
        verifier = (getattr(self.verifier, "name", None) or uuid4().hex) if verified else "none"
        standard = digest(str(verifier), repr(self.floor))[:16]
        return Rules(self.evidence, self.exact, self.gates, verified, standard, retention, approved_only, judge)


def named(
    name: str,
    *,
    tau_q: float | None = None,
    tau_e: float = 0.6,
    tau_s: float = 0.6,
    verifier: Verifier | None = None,
) -> Policy:
    """One of `NAMES`. `tau_e` and `tau_s` belong to the paper's policies, and `verifier` to ours."""
    if name not in NAMES:
        raise InputError(f"No policy is called {name!r}. Give a policy file, or one of: {', '.join(NAMES)}.")
    if name == "naive":
        return Policy(name, (QueryGate(0.90 if tau_q is None else tau_q),))
    if name in PAPER:
        gates: dict[str, Gate] = {
            "query": QueryGate(0.93 if tau_q is None else tau_q),
            "evidence": OverlapGate(tau_e),
            "version": version_gate,
            "support": SupportGate(tau_s),
        }
        return Policy(name, tuple(gate for step, gate in gates.items() if name != f"no_{step}"))
    return _verified(name, CANDIDATE_FLOOR if tau_q is None else tau_q, verifier)


def _verified(name: str, floor: float, verifier: Verifier | None) -> Policy:
    near = QueryGate(floor, doubtful=True)
    whole = Policy(
        name,
        gates=(near, wording),
        verifier=verifier or SameQuestion(),
        candidates=4,
        floor=floor,
        exact=(),
        evidence=same_evidence,
        admission=admit_supported,
        greeting=is_greeting,
    )
    if name == "verified_multilingual":
        embedder = SentenceTransformerEmbedder(MULTILINGUAL_EMBEDDER)
        return replace(whole, verifier=verifier or SameQuestion.multilingual(), embedder=embedder)
    return {
        "verified_no_exact": replace(whole, exact=None),
        "verified_no_runners_up": replace(whole, candidates=1),
        "verified_no_evidence": replace(whole, evidence=None),
        "verified_no_wording": replace(whole, gates=(near,)),
        "verified_no_model": replace(whole, verifier=None),
        "verified_no_admission": replace(whole, admission=admit_all),
    }.get(name, whole)


def resolve(policy: "str | PathLike[str] | Policy") -> Policy:
    """A policy from itself, its name, or a file that `groundedcache calibrate` wrote."""
    if isinstance(policy, Policy):
        return policy
    if isinstance(policy, str) and (policy in NAMES or not Path(policy).suffix):
        return named(policy)
    verifier = SameQuestion.from_file(Path(policy))
    return named("verified" if verifier.thresholds.languages == ("en",) else "verified_multilingual", verifier=verifier)
