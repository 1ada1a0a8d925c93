"""The hosts that the page is tested on.

Each has a `url` that ends in a slash, and `call(page, operation, **request)`, by which a test sets
games up and looks at them. A browser logs every refused or lost request as an error, so a host also
says which of those it `expects`. Its `blank` is where a tab can wait for the next test.
"""

import re

from harness.driver import call_server
from harness.site import as_returning_player, call_site


class ServerHost:
    call = staticmethod(call_server)
    blank = "api/health"

    def __init__(self, server):
        self.url = f"{server.url}/"
        self.options = {}
        self.expected = []

    def prepare(self, context):
        pass

    def expects(self, message):
        return re.search("/api/|/favicon.ico", message.location.get("url", ""))


class SiteHost:
    call = staticmethod(call_site)
    blank = None

    def __init__(self, files, offline=False):
        """Without `offline` there is no service worker, which makes a test quicker."""
        self.url = files.url
        self.options = {"service_workers": "allow" if offline else "block"}
        self.expected = ["^blob:.*Failed to load resource", "/favicon.ico"]
        self._files = files

    def prepare(self, context):
        as_returning_player(context)

    def expects(self, message):
        said = f"{message.location.get('url', '')} {message.text}"
        provoked = self._files.faults or not self._files.reachable
        return any(re.search(pattern, said) for pattern in self.expected) or (
            provoked and re.search("Failed to|integrity|fetching the script", said)
        )
