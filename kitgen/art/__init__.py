"""Pictures as drawing operations. `library.Pictures` finds icons and images by name, and `city` draws maps."""
