"""Regimes: each turns a dataset into a stream of requests."""
