"""Are these two names the same?"""
