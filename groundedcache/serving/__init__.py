"""How one call is served: the engine, and what wraps it. Applications use `GroundedCache` instead."""
