"""Facts shown against their sources; verdicts."""
