name: no_evidence
_target_: groundedcache.experiments.replay.policies.paper
policy: no_evidence
tau_q: 0.93
tau_s: 0.6
partitioned: false # true: one cache for each scope and history
gates: {} # more gates, each with a _target_
