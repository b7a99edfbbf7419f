"""A tantivy index that holds the documents themselves: its layout, building it and searching it."""
