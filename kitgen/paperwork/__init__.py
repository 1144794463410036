"""What can be said only once the sheets are known: the print plan, cutting guide, captions and reprint slip."""
