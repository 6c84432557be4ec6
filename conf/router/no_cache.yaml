name: no_cache
_target_: groundedcache.experiments.replay.router.NoCache
