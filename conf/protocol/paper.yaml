# As published, with its flaws kept.
name: paper
chat: false
max_tokens: 128
retrieval_cache: 0.92
naive_tau_q: 0.9
