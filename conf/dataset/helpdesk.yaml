# Bundled and model-written: the help pages of a fictional shop.
name: helpdesk
_target_: groundedcache.workloads.datasets.helpdesk.load
