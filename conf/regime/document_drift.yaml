name: document_drift
_target_: groundedcache.workloads.regimes.document_drift.build
paper_target: groundedcache.workloads.regimes.paper.document_drift
