name: oracle
_target_: groundedcache.experiments.peers.oracle.Oracle
