"""A host of the site that a test can stop, spoil and redeploy."""

import os
import re
import shutil
import socket
from contextlib import ExitStack, suppress

from dagschool_tools.browser import serving
from dagschool_tools.offline.listing import write_listing
from dagschool_tools.server import SiteServer, _Handler


class Handler(_Handler):
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
        if host.drops and re.search(host.drops, self.path):
            self.close_connection = True
        elif host.stalls and re.search(host.stalls, self.path):
            self.rfile.read()  # Until the browser hangs up.
        elif host.spoils and re.search(host.spoils, self.path):
            self._send(
                200,
                host.spoiled(self._find(self.path[1:]).read_bytes()),
                {"Cache-Control": "max-age=31536000, immutable"},
            )
        else:
            super().do_GET()


class Server(SiteServer):
    def finish_request(self, request, client_address):
        self.host.connections.append(request)
        Handler(request, client_address, self)


class Host:
    def __init__(self, site, root):
        self.site, self.root = site, root
        self.asked, self.connections = [], []
        self.drops = self.stalls = None  # Patterns for the requests that are cut off, and that meet silence.
        self.spoils = self.spoiled = None  # A pattern, and what turns such a file into a wrong one that browsers cache.
        self._running = ExitStack()
        server = Server(root)
        server.host = self
        self.origin = self._running.enter_context(serving(server)).url()
        self.url = self.publish("school/")

    def publish(self, path):
        self.folder = self.root / path
        shutil.copytree(self.site, self.folder, copy_function=_link_or_copy, dirs_exist_ok=True)
        self.write("offline.json", (self.site / "offline.json").read_bytes())  # It gets rewritten in place.
        return self.origin + path

    def write(self, name, data):
        (self.folder / name).unlink(missing_ok=True)  # It is a link to the file that other tests use.
        (self.folder / name).write_bytes(data)

    def redeploy(self, edition):
        """As after a change to the scripts: they get new names, the old ones are gone, and each page says `edition`."""

        def renamed(data):
            return re.sub(rb"\b((?!worker)[a-z]+-[A-Z0-9]{8})\w*\.js", rb"\1%b.js" % edition.encode(), data)

        for file in [*self.folder.glob("assets/dagschool/*.js"), *self.folder.rglob("index.html")]:
            data = re.sub(rb'(name="dagschool-build" content=")\w+', rb"\g<1>" + edition.encode(), file.read_bytes())
            file.unlink()
            file.with_name(renamed(file.name.encode()).decode()).write_bytes(renamed(data))
        write_listing(self.folder)

    def stop(self):
        self._running.close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)
