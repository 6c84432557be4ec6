# helpdesk with the questions of a few pages, as the demo asks them.
name: helpdesk
_target_: groundedcache.workloads.datasets.helpdesk.load
sources: [returns, quillhaven-returns, repair-service, design-service]
