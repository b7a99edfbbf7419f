"""KB files to a searchable KB on disk."""
