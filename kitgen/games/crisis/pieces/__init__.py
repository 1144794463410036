"""What the crisis game prints: its cards, what its tables need besides, and its guides."""
