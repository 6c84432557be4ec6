"""Where entries live: memory, SQLite or Redis."""
