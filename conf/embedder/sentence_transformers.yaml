name: sentence_transformers
_target_: groundedcache.models.embedders.SentenceTransformerEmbedder
model: sentence-transformers/all-MiniLM-L6-v2 # any model, by hub name or folder
