name: scope_switch
_target_: groundedcache.workloads.regimes.scope_switch.build
