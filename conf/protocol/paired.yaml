# Arms differ in one thing at a time: each has fresh retrieval and the same tau_q.
name: paired
chat: true
max_tokens: 512
retrieval_cache: null
naive_tau_q: 0.93
