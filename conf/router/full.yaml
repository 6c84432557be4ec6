name: full
_target_: groundedcache.experiments.replay.policies.paper
policy: full
tau_q: 0.93
tau_e: 0.6
tau_s: 0.6
partitioned: false # true: one cache for each scope and history
gates: {} # more gates, each with a _target_
