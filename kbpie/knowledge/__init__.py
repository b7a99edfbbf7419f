"""A knowledge base in one SQLite file, populated from documents."""
