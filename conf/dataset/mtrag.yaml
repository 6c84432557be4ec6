name: mtrag
_target_: groundedcache.workloads.datasets.mtrag.load
path: null # conversations.json, with retrieval_tasks/ beside it; else GROUNDEDCACHE_DATA; else a download
limit: 40 # conversations
