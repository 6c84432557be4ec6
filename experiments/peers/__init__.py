"""Adapters for the caches that we compare against."""
