"""The built pocket edition, for its own tests and the page's."""

import pytest

from tests.pocket.static_host import Host, build


@pytest.fixture(scope="session")
def pocket_folder(tmp_path_factory):
    """`scripts/test` has filled the build's cache, so this only copies files."""
    return build(tmp_path_factory.mktemp("pocket"))


@pytest.fixture
def host(pocket_folder):
    with Host(pocket_folder) as started:
        yield started
