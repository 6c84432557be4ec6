name: exact_repeat
_target_: groundedcache.workloads.regimes.exact_repeat.build
paper_target: groundedcache.workloads.regimes.paper.exact_repeat
