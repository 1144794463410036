"""The values that every stage shares. Nothing here knows any other part of kitgen."""
