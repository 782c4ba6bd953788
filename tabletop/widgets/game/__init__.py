"""Everything shown while at a table."""
