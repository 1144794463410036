"""Files for vendors, print shops and virtual tabletops: one module for each target, listed in `targets`."""
