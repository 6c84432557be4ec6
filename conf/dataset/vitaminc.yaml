name: vitaminc
_target_: groundedcache.workloads.datasets.vitaminc.load
path: null # else vitaminc/real_test_sample.jsonl under GROUNDEDCACHE_DATA
limit: 130 # pages
