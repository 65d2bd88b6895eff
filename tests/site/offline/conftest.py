"""A phone whose browser can be restarted, and the host that it reads the site from."""

import pytest

from tests.site import tools
from tests.site.offline.host import host_of


@pytest.fixture
def host(site, tmp_path):
    with host_of(site, tmp_path / "host") as running:
        yield running


@pytest.fixture
def restart(browser, tmp_path, complaints):
    """Close the browser, if it is open, and start it on the same profile. It gives a page."""
    contexts = []

    def start(address):
        if contexts:
            contexts.pop().close()
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=tools.find_chromium(),
            base_url=address,
            **tools.device(375),
        )
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        contexts.append(context)
        return context.pages[0]

    yield start
    for context in contexts:
        context.close()


@pytest.fixture
def page(restart, host):
    return restart(host.address)
