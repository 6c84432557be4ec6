"""The pipeline around the cache: chunking, retrieval, compression and the prompt."""
