"""Icons and images, read into drawing operations."""
