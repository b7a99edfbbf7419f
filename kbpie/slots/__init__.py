"""Matches to facts to one entity's answers."""
