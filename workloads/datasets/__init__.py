"""Loaders, one for each dataset."""
