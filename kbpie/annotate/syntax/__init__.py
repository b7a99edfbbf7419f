"""A sentence to its graph: nodes, the masked parse, the tree, then edges."""
