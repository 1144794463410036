"""A build or an export from end to end: its files, their manifest, and the record of what is on paper."""
