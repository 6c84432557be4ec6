"""An answer cache for RAG that serves an answer again only when the question and its evidence still agree."""

from groundedcache.answers import Answer
from groundedcache.cache import GroundedCache
from groundedcache.errors import GroundedCacheError, InputError, ModelError, StoreError, StoreUnavailableError
from groundedcache.evidence import Evidence
from groundedcache.result import Result
from groundedcache.retention import ContentClass
from groundedcache.scope import Scope, config_version

__all__ = [
    "Answer",
    "ContentClass",
    "Evidence",
    "GroundedCache",
    "GroundedCacheError",
    "InputError",
    "ModelError",
    "Result",
    "Scope",
    "StoreError",
    "StoreUnavailableError",
    "config_version",
]
