"""Arguments and progress only."""
