name: gptcache
_target_: groundedcache.experiments.peers.gptcache.GPTCache
threshold: 0.8 # GPTCache's default, on its own scale: (1 + cosine) / 2
partitioned: false # true: one cache for each scope and history
