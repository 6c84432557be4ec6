# Bundled and model-written: the help pages of a fictional shop.
name: helpdesk
_target_: groundedcache.workloads.datasets.helpdesk.load
sources: null # a list of pages, to ask only their questions
