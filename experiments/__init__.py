"""The benchmark: command line, replay, scoring, tables and figures."""
