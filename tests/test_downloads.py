import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import tenacity

from assistant import downloads, fetching, paths
from assistant.errors import Problem
from assistant.reader import encoder_files

MODEL = bytes(range(251)) * 400
SHA256 = hashlib.sha256(MODEL).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.asked.append((self.path, start))
        hub.headers |= {name.lower() for name in self.headers}
        start *= hub.resumes
        status = hub.statuses.pop(0) if hub.statuses else 416 if start >= len(hub.content) else 206 if start else 200
        body = hub.content[start:] * (status < 300)
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        if status == 429:
            self.send_header("Retry-After", 7)
        self.end_headers()
        self.wfile.write(body[: hub.cuts.pop(0) if hub.cuts else None])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.content, hub.resumes, hub.statuses, hub.cuts = MODEL, True, [], []
        hub.asked, hub.headers, hub.waits = [], set(), []
        pin = f'url = "http://127.0.0.1:{hub.server_port}"\nfiles.a = "{SHA256}"\nfiles.b = "{SHA256}"\n'
        names = ["m", encoder_files.ENCODER, f"{encoder_files.ENCODER}-half"]
        (tmp_path / "pinned.toml").write_text("".join(f"[{name}]\n{pin}" for name in names))
        monkeypatch.setattr(paths, "shipped", lambda folder: tmp_path)
        monkeypatch.setattr(tenacity.nap, "time", SimpleNamespace(sleep=hub.waits.append))
        monkeypatch.setenv("HEYTABLE_CACHE", str(tmp_path / "cache"))
        threading.Thread(target=hub.serve_forever, args=[0.02], daemon=True).start()
        yield hub
        hub.shutdown()


def fetched():
    return [(downloads.pinned("m") / name).read_bytes() for name in "ab"] == [MODEL, MODEL]


def convert(folder):
    (folder / "converted").write_bytes((folder / "a").read_bytes()[::-1])
    (folder / "a").unlink()


def left_by_the_last_release(folder, sizes=True, **files):
    (folder := paths.cache() / folder).mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    if sizes:
        (folder / "sizes.json").write_text(json.dumps({name: len(content) for name, content in files.items()}))


def test_a_model_is_fetched_once_and_a_file_that_is_cut_short_is_completed(hub):
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda _: fetched(), range(3)))
    (downloads.pinned("m") / "b").write_bytes(MODEL[:100])
    assert fetched() and hub.asked == [("/a", 0), ("/b", 0), ("/b", 100)]
    assert hub.headers == {"host", "accept", "accept-encoding", "connection", "user-agent", "range"}


def test_a_connection_may_drop_any_number_of_times_while_the_file_grows(hub):
    hub.cuts = [9000] * 11
    assert fetched() and hub.asked[:12] == [("/a", 9000 * n) for n in range(12)]


def test_a_server_that_cannot_resume(hub):
    hub.resumes, hub.cuts = False, [50_000, 100, 70_000]
    assert fetched() and len(hub.asked) == 5


def test_a_busy_server_is_waited_for_as_long_as_it_asks(hub):
    hub.statuses = [200, 429, 503]
    assert fetched() and hub.waits == [7, 2]


@pytest.mark.parametrize(("statuses", "cuts"), [([200, 404], []), ([], [None, 5000, *[0] * fetching.TRIES])])
def test_the_next_start_goes_on_from_a_failure_and_no_half_model_is_seen(hub, statuses, cuts):
    hub.statuses, hub.cuts = [*statuses], [*cuts]
    with pytest.raises(Problem, match="Could not download"):
        downloads.pinned("m")
    assert not (paths.cache() / "m").exists()
    hub.asked.clear()
    assert fetched() and hub.asked == [("/b", 5000 if cuts else 0)]


def test_a_corrupt_download_is_thrown_away(hub):
    hub.content = MODEL[::-1]
    with pytest.raises(Problem, match="damaged"):
        downloads.pinned("m")
    assert not [*paths.cache().rglob("a")] and not (paths.cache() / "m").exists()


@pytest.mark.parametrize("left", [MODEL[::-1], MODEL[::-1][:99]], ids=["whole", "part"])
def test_a_wrong_file_that_was_left_is_fetched_afresh(hub, left):
    left_by_the_last_release("m", sizes=False, a=left)
    assert fetched()


def test_a_conversion_that_was_interrupted_is_done_again_with_no_download(hub):
    def interrupted(folder):
        (folder / "converted").write_bytes(b"half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        downloads.pinned("m", interrupted)
    assert (downloads.pinned("m", convert) / "converted").read_bytes() == MODEL[::-1] and len(hub.asked) == 2


@pytest.mark.parametrize(
    ("folder", "files"),
    [
        ("m", {"converted": MODEL[::-1], "b": MODEL}),
        ("m", {"a": MODEL, "b": MODEL}),
        (".m-x1y2/m", {"sizes": False, "a": MODEL, "b": MODEL, "converted": b"half"}),
    ],
    ids=["converted", "never converted", "killed while converting"],
)
def test_the_last_release_s_cache_needs_no_download(hub, folder, files):
    left_by_the_last_release(folder, **files)
    assert (downloads.pinned("m", convert) / "converted").read_bytes() == MODEL[::-1]
    assert not hub.asked and not [*paths.cache().glob(".m-*")]


def test_the_encoder_s_full_weights_serve_if_the_smaller_file_is_gone_and_from_then_on(hub):
    hub.statuses = [404]
    assert encoder_files.folder() == encoder_files.folder() == paths.cache() / encoder_files.ENCODER
    assert len(hub.asked) == 3
