name: hotpotqa
_target_: groundedcache.workloads.datasets.hotpotqa.load
path: null # the publisher's JSON, JSON Lines or Parquet; else GROUNDEDCACHE_DATA; else a download
limit: 200 # questions
