"""The values that pass between stages. Nothing here knows any other part of kitgen."""
