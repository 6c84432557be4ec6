"""Measurements that are not replays: calibration, indexes, speed and stress."""
