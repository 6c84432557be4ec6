"""Vector indexes. An index proposes candidates; the gates decide."""
