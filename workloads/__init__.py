"""Requests with their ground truth. Knows nothing of caches."""
