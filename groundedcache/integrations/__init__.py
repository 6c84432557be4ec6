"""Adapters for application frameworks."""
