"""A deck that is a Markdown file: its text becomes a list of blocks, which `layouts/document.yaml` draws."""
