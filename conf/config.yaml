defaults:
  - dataset: helpdesk
  - regime: mixed # exact_repeat under protocol=paper, and recorded for dataset=files
  - router: verified
  - protocol: paired
  - generator: local
  - retriever: dense
  - embedder: onnx
  - scorer: rules # what counts as a right answer, under protocol=paired
  - _self_

n: usual # requests in a cell: 3,000 for regime=natural, a whole log, or else 200
seed: 0
timing: auto # live (no memo), composed (recorded times) or none; auto is live for vllm, else composed
rag:
  top_k: usual # 5 for regime=natural, or else 3
  chunk_size: 600 # characters
  chunk_overlap: 80
  keep: 0.6 # the share of sentences that compression keeps

out: null # the run's folder; by default one under runs/, named after the command
memo: null # where generations and embeddings are kept; by default in the user's cache folder, or for a log in out
concurrency: 1 # generations at a time; above 1, latency is left blank
dry_run: false # only print the calls and tokens that the run needs
error_budget: 0.005 # the invalid_rate that a sweep's best setting must keep
price_prompt: 0.3 # for a million tokens
price_completion: 0.3
wandb:
  enabled: false
  project: groundedcache
