name: bm25
_target_: groundedcache.rag.retrievers.BM25
k1: 1.5
b: 0.75
