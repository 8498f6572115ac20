"""`dagschool serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from dagschool.errors import Refusal

# A wheel carries the built site. In a checkout, `make site` builds it.
_PACKAGED_SITE = Path(__file__).parents[1] / "site"
SITE = _PACKAGED_SITE if _PACKAGED_SITE.exists() else Path(__file__).parents[2] / "site"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to serve a room on the local network.")] = "127.0.0.1",
) -> None:
    """Serve the course. Learners' code runs in their own browsers, never on this machine."""
    import errno
    import threading

    from dagschool_tools.server import SiteServer

    if not (SITE / "index.html").exists():
        raise Refusal(f"The site has not been built, so {SITE} has no index.html. Run `make site` in the checkout.")
    if not host.strip():
        raise Refusal("--host is empty. Give 127.0.0.1 for this machine alone, or 0.0.0.0 for the local network.")
    try:
        server = SiteServer(SITE, host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Stop what is using it, or choose another with --port.") from None
        if error.errno == errno.EACCES:
            raise Refusal(f"You may not listen on port {port}. Choose one above 1023 with --port.") from None
        raise Refusal(f"Cannot listen on {host} ({error.strerror}). --host takes an address of this machine.") from None

    everywhere = host in ("0.0.0.0", "::")
    typer.echo(f"Dagschool is at {server.url('localhost' if everywhere else host)}  (Ctrl+C stops it)")
    if everywhere:
        addresses = _room_addresses()
        for adapter, address in addresses:
            typer.echo(f"Others on the network of {adapter} open {server.url(address)}")
        if not addresses:
            typer.echo("This machine is on no network, so nobody else can reach it yet. Join one and start again.")
    threading.Thread(target=server.compress_runtime, daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _room_addresses() -> list[tuple[str, str]]:
    """Each adapter's IPv4 address. A host name would be shorter, but few classroom networks can look one up."""
    import ifaddr

    found = [(adapter.nice_name, each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips]
    return [(name, ip) for name, ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
