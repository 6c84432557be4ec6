name: paraphrase
_target_: groundedcache.workloads.regimes.paraphrase.build
paper_target: groundedcache.workloads.regimes.paper.paraphrase
