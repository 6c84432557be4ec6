name: naive
_target_: groundedcache.experiments.replay.policies.paper
policy: naive
tau_q: ${protocol.naive_tau_q}
partitioned: false # true: one cache for each scope and history
gates: {} # more gates, each with a _target_
