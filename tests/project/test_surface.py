"""A program, a command line or a link that worked with a release goes on working."""

from tests.fixtures import FIXTURES
from tests.project.surface import surface

RELEASES = sorted(FIXTURES.glob("surface-*.txt"))


def test_nothing_that_was_released_has_gone(client):
    released = {line for path in RELEASES for line in path.read_text().splitlines()}
    assert len(released) > 150
    assert sorted(released - surface(client)) == []
