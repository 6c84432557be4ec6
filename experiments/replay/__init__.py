"""From a configuration to raw rows."""
