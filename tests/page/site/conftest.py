"""These tests are about the site alone, with its service worker running."""

import pytest

from tests.page.hosts import SiteHost


@pytest.fixture
def host(files):
    return SiteHost(files, offline=True)
