name: pairs
_target_: groundedcache.workloads.datasets.pairs.load
path: null # else pairs/dev.jsonl under GROUNDEDCACHE_DATA
limit: 200 # pairs
