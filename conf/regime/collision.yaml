name: collision
_target_: groundedcache.workloads.regimes.collision.build
