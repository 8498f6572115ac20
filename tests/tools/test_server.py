import gzip
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import ifaddr
import pytest

from dagschool.errors import Refusal
from dagschool_tools.browser import serving
from dagschool_tools.cli import serve as command
from dagschool_tools.server import SiteServer

SITEMAP = "<urlset><loc>https://example.org/x/lessons/a/</loc><loc>https://example.org/x/</loc></urlset>"


@pytest.fixture
def folder(tmp_path):
    files = {
        "secret.txt": "private",
        "site/index.html": "home",
        "site/404.html": "lost",
        "site/sitemap.xml": SITEMAP,
        "site/a lesson/index.html": "lesson",
        "site/assets/dagschool/main-ABCD1234.js": "script " * 1000,
        "site/assets/dagschool/manifest.json": "{}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path / "site"


@pytest.fixture
def get(folder):
    with (
        serving(SiteServer(folder, base="/school/")) as server,
        closing(HTTPConnection(*server.server_address)) as link,
    ):

        def request(path, headers=None, method="GET"):
            link.request(method, path, headers=headers or {})
            response = link.getresponse()
            return response.status, response.headers, response.read()

        yield request


def test_scripts_are_compressed_and_kept_for_good(get):
    _, headers, body = get("/school/assets/dagschool/main-ABCD1234.js", {"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(body) == get("/school/assets/dagschool/main-ABCD1234.js")[2] == b"script " * 1000
    assert headers["Content-Type"] == "text/javascript"
    assert "immutable" in headers["Cache-Control"]
    assert get("/school/assets/dagschool/manifest.json")[1]["Cache-Control"] == "no-cache"


def test_a_page_is_sent_again_only_when_it_has_changed(get, folder):
    seen = {"If-None-Match": get("/school/", {"Accept-Encoding": "gzip"})[1]["ETag"], "Accept-Encoding": "gzip"}
    assert get("/school/", seen)[0] == 304
    (folder / "index.html").write_text("rebuilt")
    assert gzip.decompress(get("/school/", seen)[2]) == b"rebuilt"
    assert get("/school/", method="HEAD")[::2] == (200, b"")


def test_a_folder_gets_its_slash(get):
    location = get("/school/a%20lesson?x=1")[1]["Location"]
    assert location == "/school/a%20lesson/?x=1"
    assert get(location)[2] == b"lesson"


@pytest.mark.parametrize("path", ["none/", "../secret.txt", "%2e%2e%2fsecret.txt", "%00", "assets/", "x" * 5000])
def test_only_the_files_of_the_site_are_served(get, path):
    assert get(f"/school/{path}")[::2] == (404, b"lost")


def test_the_sitemap_names_the_address_that_the_reader_used(get):
    body = get("/school/sitemap.xml", {"Host": "teacher.test:81"})[2].decode()
    assert body == SITEMAP.replace("https://example.org/x/", "http://teacher.test:81/school/")


def test_serve_listens_on_loopback_unless_told_otherwise(folder):
    script = "import sys, pathlib, dagschool_tools.cli as c; c.serve.SITE = pathlib.Path(sys.argv.pop()); c.main()"
    arguments = [sys.executable, "-c", script, "serve", "--port", "0", folder]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            host, port = process.stdout.readline().split("/")[2].split(":")
            with closing(HTTPConnection(host, int(port))) as link:
                link.request("GET", "/")
                assert (host, link.getresponse().read()) == ("127.0.0.1", b"home")
        finally:
            process.terminate()


def test_serve_says_what_is_wrong(folder, monkeypatch):
    monkeypatch.setattr(command, "SITE", folder / "unbuilt")
    with pytest.raises(Refusal, match="make site"):
        command.serve()
    monkeypatch.setattr(command, "SITE", folder)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Refusal, match="is in use"):
        command.serve(port=taken.getsockname()[1])
    with pytest.raises(Refusal, match="--host is empty"):
        command.serve(host="")


def test_a_room_is_given_addresses_that_it_can_reach(folder, monkeypatch, capsys):
    def adapter(name, *addresses):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", "192.168.1.23", ("fe80::1", 0, 2)),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(command, "SITE", folder)
    for method in ("server_bind", "server_activate", "serve_forever"):  # A test must not listen beyond loopback.
        monkeypatch.setattr(SiteServer, method, lambda _: None)
    command.serve(host="0.0.0.0")
    assert capsys.readouterr().out.splitlines()[1:] == ["Others on the network of wlan0 open http://192.168.1.23:8000/"]
    adapters.pop()
    command.serve(host="0.0.0.0")
    assert "on no network" in capsys.readouterr().out
