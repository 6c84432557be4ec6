name: xquad
_target_: groundedcache.workloads.datasets.xquad.load
path: null # else xquad/xquad.LANGUAGE.json under GROUNDEDCACHE_DATA
limit: 40 # passages
language: en # en, de, es or zh
