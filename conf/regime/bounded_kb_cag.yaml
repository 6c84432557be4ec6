name: bounded_kb_cag
_target_: groundedcache.workloads.regimes.bounded_kb_cag.build
paper_target: groundedcache.workloads.regimes.paper.not_built
kb_words: 200 # fits flan-t5-base's 512 tokens; raise it for a longer window
