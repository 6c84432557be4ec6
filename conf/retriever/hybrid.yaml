name: hybrid
_target_: groundedcache.rag.retrievers.Hybrid
