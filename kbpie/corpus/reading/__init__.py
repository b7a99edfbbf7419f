"""Files to records: finding them, unpacking them and splitting them into documents."""
