"""Files to documents, and the index over them."""
