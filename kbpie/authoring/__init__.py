"""Tools for writing rules."""
