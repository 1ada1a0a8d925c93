"""The HTTP routes, and in `static` the pages that use them."""
