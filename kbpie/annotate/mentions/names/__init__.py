"""Where each name begins and ends, and what it names."""
