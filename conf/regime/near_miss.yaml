name: near_miss
_target_: groundedcache.workloads.regimes.near_miss.build
paper_target: groundedcache.workloads.regimes.paper.near_miss
