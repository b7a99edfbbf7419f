"""Names, pronouns and descriptions to the entities that they mean."""
