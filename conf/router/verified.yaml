name: verified
_target_: groundedcache.experiments.replay.policies.verified
policy: verified # or a file from groundedcache calibrate
threshold: null # the verifier's; null keeps the policy's own
max_age: 86400.0 # seconds
gates: {} # more gates, each with a _target_
