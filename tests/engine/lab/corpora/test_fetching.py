import threading
from dataclasses import replace
from functools import partial
from hashlib import sha256
from http.server import HTTPServer, SimpleHTTPRequestHandler
from zipfile import ZipFile

import pytest

from naqhara.engine.lab.corpora import fetching
from naqhara.engine.lab.corpora.fetching import PublicCorpus, manifest

CONTENT = "salem\tسالم\n".encode()
TOY = PublicCorpus("toy", "One pair", "CC0-1.0", "This test", {"pairs.tsv": sha256(CONTENT).hexdigest()})


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source" / "toy").mkdir(parents=True)
    (tmp_path / "source" / "toy" / "pairs.tsv").write_bytes(CONTENT)
    return tmp_path / "source"


@pytest.fixture
def server(source, monkeypatch):
    """The address of a loopback server, which is the source of the only corpus."""
    with HTTPServer(("127.0.0.1", 0), partial(Quiet, directory=source)) as httpd:
        thread = threading.Thread(target=httpd.serve_forever, args=(0.01,))
        thread.start()
        address = f"http://127.0.0.1:{httpd.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(fetching, "manifest", lambda: {"toy": replace(TOY, url=f"{address}/toy/")})
        yield address
        httpd.shutdown()
        thread.join()


@pytest.mark.parametrize("way", ["own source", "mirror", "folder"])
def test_a_corpus_is_fetched_once(cli, server, source, tmp_path, way):
    folder = tmp_path / "corpora"
    options = ["--corpora", folder, *{"mirror": ["--from", server], "folder": ["--from", source]}.get(way, [])]
    assert "0 of 1" in cli("corpus", "list", "--corpora", folder).out
    assert cli("corpus", "get", *options).out.endswith(": 1.\n")
    assert (folder / "toy" / "pairs.tsv").read_bytes() == CONTENT
    assert cli("corpus", "get", "toy", *options).out.endswith(": 0.\n")
    assert "1 of 1" in cli("corpus", "list", "--corpora", folder).out


def test_a_damaged_copy_is_replaced(cli, server, tmp_path):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "pairs.tsv").write_bytes(CONTENT[:4])
    assert cli("corpus", "get", "--corpora", tmp_path).code == 0
    assert (tmp_path / "toy" / "pairs.tsv").read_bytes() == CONTENT


@pytest.mark.parametrize(("served", "message"), [(b"other", "checksum"), (None, "404")])
def test_a_failed_download_leaves_no_file(cli, server, source, tmp_path, served, message):
    file = source / "toy" / "pairs.tsv"
    file.write_bytes(served) if served else file.unlink()
    result = cli("corpus", "get", "--corpora", tmp_path / "corpora")
    assert (result.code, result.err.count("\n"), message in result.err) == (1, 1, True)
    assert list((tmp_path / "corpora" / "toy").iterdir()) == []


def test_a_corpus_in_a_package_is_read_from_its_wheel(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "toy-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toy/data/pairs.tsv", CONTENT)
        wheel.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    fetching.fetch(replace(TOY, package="toy==1"), "pairs.tsv", tmp_path / "corpora")
    assert TOY.missing(tmp_path / "corpora") == []


def test_an_unknown_corpus_is_refused_with_the_known_ones(cli, server, tmp_path):
    result = cli("corpus", "get", "other", "--corpora", tmp_path)
    assert (result.code, "They are: toy." in result.err) == (2, True)


def test_every_corpus_has_a_source_a_licence_and_credit():
    assert all((each.url or each.package) and each.licence and each.credit for each in manifest().values())
