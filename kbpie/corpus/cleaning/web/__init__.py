"""HTML: its tree, the choice of what is content, and the writing of that."""
