"""A page on the host that a test can stop, spoil and redeploy."""

import pytest


@pytest.fixture
def page(new_page, host):
    return new_page(host.url, expected_errors="net::ERR_|status of 503", reduced_motion="reduce")
