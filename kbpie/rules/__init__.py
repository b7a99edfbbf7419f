"""Rule data to compiled rules to matches."""
