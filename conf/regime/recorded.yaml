name: recorded
_target_: groundedcache.workloads.regimes.recorded.build
