name: dense
_target_: groundedcache.rag.retrievers.Dense
