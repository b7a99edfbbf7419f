"""Rule-based information extraction with exact offsets."""
