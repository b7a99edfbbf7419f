"""The type of each name. Each clue has an id, under which patterns/english/name_votes.yaml weighs it."""
