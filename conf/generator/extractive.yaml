name: extractive
_target_: groundedcache.models.generators.Extractive
