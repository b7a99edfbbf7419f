"""The mention types that the finder itself gives or looks for. patterns/types.yaml defines them."""

PER, ORG, PLACE = "PER", "ORG", "PLACE"
NAME = "NAME"
"""A name not yet typed, or of anything else: a work, a product, a law, an event."""
CITY, REGION, STATE, COUNTRY = "CITY", "REGION", "STATE", "COUNTRY"
TITLE, NATIONALITY, RELIGION = "TITLE", "NATIONALITY", "RELIGION"
IDEOLOGY = "IDEOLOGY"
DESCRIPTIVE = (NATIONALITY, "REGIONAL", RELIGION, IDEOLOGY)
"""Adjectives that have a capital, and are no names."""
DATE, DURATION, TERM_START = "DATE", "DURATION", "TERM_START"
NUMBER, STATED_AGE = "NUMBER", "STATED_AGE"
