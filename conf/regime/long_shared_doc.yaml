name: long_shared_doc
_target_: groundedcache.workloads.regimes.long_shared_doc.build
paper_target: groundedcache.workloads.regimes.paper.not_built
questions: 100 # the document joins the gold sources of this many questions
