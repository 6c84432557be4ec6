"""Why a lookup missed, or an answer was not kept for its full age. docs/library.md explains each."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """Each is equal to its name in lower case."""

    # No entry may answer the query.
    NO_CANDIDATE = auto()
    EVIDENCE = auto()
    WORDING = auto()
    SAME_QUESTION = auto()
    JUDGE = auto()
    CHAT = auto()
    AGE = auto()
    APPROVAL = auto()
    WITHDRAWN = auto()
    # The paper's gates.
    QUERY = auto()
    VERSION = auto()
    SUPPORT = auto()
    # A hit was held back.
    SHADOW = auto()
    RECHECK = auto()
    # The request, or its answer, bypasses the cache.
    FORBIDDEN = auto()
    PERSONAL_DATA = auto()
    TOOL_USE = auto()
    CONTENT_CLASS = auto()
    TOO_LARGE = auto()
    EMPTY = auto()
    UNREADABLE = auto()
    # A dependency failed.
    EMBEDDER_TIMEOUT = auto()
    EMBEDDER_BUSY = auto()
    EMBEDDER_ERROR = auto()
    VERIFIER_TIMEOUT = auto()
    VERIFIER_BUSY = auto()
    VERIFIER_ERROR = auto()
    JUDGE_TIMEOUT = auto()
    JUDGE_BUSY = auto()
    JUDGE_ERROR = auto()
    RETRIEVER_ERROR = auto()
    STORE_UNAVAILABLE = auto()
    STORE_ERROR = auto()
    # The answer is not kept.
    FAILED = auto()
    TRUNCATED = auto()
    LOW_CONFIDENCE = auto()
    UNSUPPORTED_NUMBER = auto()
    UNSUPPORTED_NAME = auto()
    UNSUPPORTED_CODE = auto()
    ALREADY_CACHED = auto()
    AWAITING_APPROVAL = auto()
    # The answer is kept briefly, for exact repeats.
    ABSTAINED = auto()
    HANDOFF = auto()
    ABOUT_NOW = auto()

    def __repr__(self) -> str:
        return repr(self.value)


class Bypass(Exception):
    """The cache steps aside. The lookup or store ends with this reason, and its caller sees no exception."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason
