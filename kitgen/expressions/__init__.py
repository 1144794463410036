"""The template language: sandboxed Jinja over plain data."""
