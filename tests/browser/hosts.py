"""The hosts that the page is tested on.

Each has a `url` that ends in a slash, and `call(page, operation, **request)`, by which a test sets
games up and looks at them.
"""

from harness.driver import call_server


class ServerHost:
    call = staticmethod(call_server)

    def __init__(self, server):
        self.url = f"{server.url}/"
