"""Template values: sandboxed Jinja over plain data."""
