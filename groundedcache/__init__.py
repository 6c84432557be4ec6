"""An answer cache for RAG that serves an answer again only when the question and its evidence still agree."""

from groundedcache.evidence import Evidence
from groundedcache.scope import Scope

__all__ = ["Evidence", "Scope"]
