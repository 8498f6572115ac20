"""A room of learners opens the course at the same moment."""

import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from dagschool_tools.browser import serving
from dagschool_tools.server import SiteServer

CLIENTS, CONNECTIONS_EACH = 30, 6


def test_thirty_clients_get_every_byte(site, manifest, lesson_with):
    runtime = manifest["runtime"]
    assets = [runtime["wasm"], runtime["worker"], *runtime["packs"].values(), *manifest["entries"].values()]
    names = ["index.html", f"{lesson_with('python')}index.html", *(f"assets/dagschool/{name}" for name in assets)]
    together = threading.Barrier(CLIENTS * CONNECTIONS_EACH)

    def load(connection):
        together.wait()
        with closing(HTTPConnection(*server.server_address, timeout=60)) as link:
            for name in names[connection % CONNECTIONS_EACH :: CONNECTIONS_EACH]:
                link.request("GET", f"/{name}", headers={"Accept-Encoding": "gzip"})
                response = link.getresponse()
                yield name, response.status, response.headers["Content-Encoding"], response.read()

    with serving(SiteServer(site)) as server, ThreadPoolExecutor(together.parties) as pool:
        loads = list(pool.map(lambda connection: list(load(connection)), range(together.parties)))

    received = [answer for answers in loads for answer in answers]
    assert len(received) == CLIENTS * len(names)
    for name, status, encoding, body in set(received):
        assert status == 200
        assert (gzip.decompress(body) if encoding else body) == (site / name).read_bytes()
