"""From raw rows to scores, tables, figures and the report."""
