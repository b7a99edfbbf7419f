"""A knowledge base in the formats of other programs."""
