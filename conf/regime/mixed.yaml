name: mixed
_target_: groundedcache.workloads.regimes.mixed.build
