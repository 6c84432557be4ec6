name: condaqa
_target_: groundedcache.workloads.datasets.condaqa.load
path: null # else condaqa/condaqa_dev.jsonl under GROUNDEDCACHE_DATA
limit: 100 # passages
