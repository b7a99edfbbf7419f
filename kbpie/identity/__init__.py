"""Which bearers of a name in different documents are one entity?"""
