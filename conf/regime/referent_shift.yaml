name: referent_shift
_target_: groundedcache.workloads.regimes.referent_shift.build
