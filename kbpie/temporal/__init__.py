"""Dated facts to constraints to T1-T4."""
