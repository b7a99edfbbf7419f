"""Text to TIMEX2 values and day ranges."""
