"""What every layer builds on: digests, deadlines, forks and Unicode forms."""
