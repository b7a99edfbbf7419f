"""Finding the names of a list among those that the documents mention."""
