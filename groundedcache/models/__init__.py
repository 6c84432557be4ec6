"""Embedders, verifiers and generators. Each loads on first use."""
