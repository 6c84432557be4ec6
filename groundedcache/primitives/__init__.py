"""What every layer builds on: digests, deadlines, forks, a bounded dict and Unicode forms."""
