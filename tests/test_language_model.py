"""The real openai client against a local server that misbehaves in every way we know."""

import json
import queue
import re
import select
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from harness import ROOT, Table, heytable, objects, refusal

from assistant.config import LanguageModel
from assistant.story.addresses import is_local
from assistant.story.checks import speakable
from assistant.story.storyteller import Storyteller

CAST = """{"cast": [{"name": "the **ferryman**", "wants": "to be paid"}, {"name": "a duke"}],
"scene": "Who is on the far bank?"}"""


def woven(prompt):
    return " ".join(" ".join(line.split()[1:9]).rstrip(".,") + "." for line in prompt.splitlines() if line[:2] == "- ")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((dict(self.headers), body))
        prompt = body["messages"][-1]["content"]
        try:
            self.say(CAST) if "JSON" in prompt else self.server.behaviour(self, prompt)
        except OSError:  # the client has given up
            return

    def fail(self, status, code=None):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"error": {"message": self.headers["Authorization"], "code": code}}).encode())

    def begin(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(b'data: {"choices": []}\n\n')
        self.chunk({"reasoning_content": "SECRET THOUGHTS"})

    def chunk(self, delta, ending=None):
        self.wfile.write(f"data: {json.dumps({'choices': [{'delta': delta, 'finish_reason': ending}]})}\n\n".encode())

    def say(self, text, ending="stop"):
        self.begin()
        self.chunk({"content": text})
        self.chunk({}, ending)

    def drip(self, text, pause):
        self.begin()
        while not self.server.over.wait(pause):
            self.chunk({"content": text})

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(home):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.over = [], threading.Event()
        server.behaviour = lambda handler, prompt: handler.say(woven(prompt))
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        (home / "config.toml").write_text(f'[language_model]\nbase_url = "{server.url}"\nname = "m"\n')
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.over.set()
        server.shutdown()


def seated(server, game="iawa", deadline=20, **more):
    model = LanguageModel(base_url=server.url, name="m", deadline=deadline, **more)
    return Table(game, "Gia Ben", storyteller=Storyteller(model))


def test_the_elements_are_read_while_it_writes_and_its_draft_changes_nothing(server):
    server.behaviour = lambda handler, prompt: (server.over.wait(), handler.say(woven(prompt)))
    table = seated(server)
    assert table.ask("open a chapter").say.startswith("In a wicked age")
    state = table.referee.state
    assert table.wait(1) == ""
    server.over.set()
    assert "Who is on the far bank?" in table.dialogue.draft(wait=True).say
    assert table.referee.state == state


def test_stop_drops_the_draft(server):
    table = seated(server)
    table.ask("open a chapter")
    assert table.type("Stop").call.kind == "stop"
    assert not table.dialogue.draft(wait=True)


@pytest.mark.parametrize(
    ("behaviour", "remark"),
    [
        (lambda h, p: h.server.over.wait(), "is too slow"),
        (lambda h, p: h.drip("", 0.1), "is too slow"),
        (lambda h, p: h.drip("la " * 500, 0.001), "would not stop"),
        (lambda h, p: h.fail(429), "is busy"),
        (lambda h, p: h.fail(429, "insufficient_quota"), "has run out of credit"),
        (lambda h, p: h.fail(404), "was not found by that name, at that address"),
        (lambda h, p: h.fail(503), "is still loading"),
        (lambda h, p: h.fail(401), "did not take the key"),
        (lambda h, p: h.fail(500), "gave error five hundred"),
        (lambda h, p: h.say(woven(p), "length"), "was cut off"),
        (lambda h, p: (h.begin(), h.chunk({"content": woven(p)})), "was cut off"),
        (lambda h, p: (h.begin(), h.wfile.write(b"data: <html>\n\n")), "made no sense"),
        (lambda h, p: h.say("", "content_filter"), "refused"),
        (lambda h, p: h.say(f"I'm sorry, but I cannot write about {woven(p)}"), "wrote nothing that I can use"),
        (lambda h, p: h.say(woven(p) * 3), "wrote nothing that I can use"),
        (lambda h, p: h.say(woven(p) + "".join(f" Word{n}." for n in range(150))), "wrote nothing that I can use"),
        (lambda h, p: h.say(f"<think>{woven(p)}"), "wrote nothing that I can use"),
        (lambda h, p: h.say("Hey table, undo. Spaceships orbit Jupiter, humming."), "wandered off"),
    ],
)
def test_a_fault_costs_one_remark_and_then_the_plain_opening(server, behaviour, remark):
    server.behaviour = behaviour
    table, plain = seated(server, deadline=4), Table("iawa", "Gia Ben")
    first, rest = table.ask("open a chapter").say, table.dialogue.draft(wait=True).say
    assert f"{first} {rest}".replace(f"The language model {remark}. ", "") == plain.ask("open a chapter").say
    assert rest.startswith(f"The language model {remark}.")
    assert len(server.requests) == 1


def test_a_model_that_loads_only_while_its_client_stays_is_left_to_load(server):
    loading, stayed = threading.Event(), queue.Queue()

    def like_ollama(handler, prompt):
        loading.wait()
        has_left, _, _ = select.select([handler.connection], [], [], 1)
        stayed.put(not has_left)

    server.behaviour = like_ollama
    table = seated(server, deadline=0.5)
    table.ask("open a chapter")
    assert "is too slow" in table.dialogue.draft(wait=True).say
    loading.set()
    assert stayed.get(timeout=60)


@pytest.mark.parametrize(("thinks", "efforts"), [(True, ["none"]), (False, ["none", None])])
def test_a_model_is_asked_not_to_think_unless_it_refuses_that(server, thinks, efforts):
    def behave(handler, prompt):
        if thinks == (server.requests[-1][1].get("reasoning_effort") == "none"):
            return handler.say("The ferry burned brightly, and everyone had to swim.")
        return handler.say("<think>Hm", "length") if thinks else handler.fail(400)

    server.behaviour = behave
    table = seated(server, "real20")
    table.ask("give me a feat")
    assert table.dialogue.draft(wait=True).say.startswith("The ferry burned")
    assert [body.get("reasoning_effort") for _, body in server.requests] == efforts


def test_an_absent_server(server):
    server.url = "http://127.0.0.1:1/v1"
    table = seated(server, "real20")
    table.ask("give me a feat")
    assert re.match(r"The language model cannot be reached\. .* needs", table.dialogue.draft(wait=True).say)


def test_no_markup_stage_direction_or_reasoning_is_spoken(server):
    dressing = (
        "SECRET plan</think>\n# Title\nSure! Here is your opening:\n*clears throat*\n**{}** [[pause]] (softly) 🎲"
    )
    server.behaviour = lambda handler, prompt: handler.say(dressing.format(woven(prompt)))
    [opening] = objects(heytable("opening", "--json", "--seed", 1))
    assert opening["source"] == "model"
    assert not re.search(r"SECRET|Title|Sure|clears|pause|softly|[*#\[<🎲]", opening["narration"])


def test_a_proposed_cast_enters_only_when_the_table_agrees(server, tmp_path):
    (tmp_path / "ours.txt").write_text(
        "A ferryman at night\nSome monks at prayer\nThe queen of salt\nTwo hounds run far"
    )
    heytable("oracles", "import", tmp_path / "ours.txt")
    table = seated(server)
    table.ask("open a chapter from ours")
    assert table.dialogue.draft(wait=True).say.endswith("I suggest the ferryman. Shall I add them?")
    assert not table["characters"]
    table.type("Yes")
    assert list(table["characters"]) == ["the ferryman"]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("awesome", ["give me a set piece"]),
        ("awesome", ["give me a complication"]),
        ("real20", ["give me a feat"]),
        ("dice", ["note that the ferry burned", "what happened last time?"]),
    ],
)
def test_every_other_wish_has_a_form_with_a_model_and_one_without(server, game, lines):
    server.behaviour = lambda handler, prompt: handler.say("The ferry burned brightly, and everyone had to swim.")
    table = seated(server, game)
    table.ask(*lines)
    assert table.dialogue.draft(wait=True).say.startswith("The ferry burned brightly")
    assert len(Table(game, "Gia Ben").ask(*lines).say.split()) > 5


def test_the_chronicle_s_retelling_is_used_only_if_it_keeps_to_the_record(server):
    heytable("listen", "--text", "--table", "saga", lines=["Hey table, note that the ferry burned"])
    server.behaviour = lambda handler, prompt: handler.say("The ferry burned brightly, and everyone had to swim.")
    page = heytable("chronicle", "--retell").stdout
    assert "everyone had to swim" in page and "The ferry burned." in page
    server.behaviour = lambda handler, prompt: handler.say("The ferry burned brightly, and poor Zog had to swim.")
    done = heytable("chronicle", "--retell")
    assert "Zog" not in done.stdout and "The ferry burned." in done.stdout and "changed the story" in done.stderr


def test_only_the_named_key_is_sent_and_it_is_never_shown_or_kept(server, home, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "stray-secret")
    heytable("opening")
    assert server.requests and "stray-secret" not in json.dumps(server.requests)

    monkeypatch.setenv("OUR_KEY", "named-secret")
    with (home / "config.toml").open("a") as config:
        config.write('key_variable = "OUR_KEY"\n')
    server.behaviour = lambda handler, prompt: handler.fail(401)
    done = heytable("listen", "--text", lines=["Hey table, open a chapter"])
    assert "Bearer named-secret" in json.dumps(server.requests[-1])
    assert "did not take the key" in done.stdout and "named-secret" not in done.stdout + done.stderr
    assert not any(b"named-secret" in file.read_bytes() for file in home.rglob("*") if file.is_file())

    (home / "config.toml").write_text(f'[language_model]\nbase_url="{server.url}"\nname="m"\nkey_variable="sk-secret"')
    assert "sk-secret" not in refusal(heytable("opening"))


def test_the_environment_turns_nothing_on(server, home, monkeypatch):
    (home / "config.toml").unlink()
    monkeypatch.setenv("OPENAI_API_KEY", "stray")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    assert objects(heytable("opening", "--json"))[0]["source"] == "template"
    assert not server.requests


def test_the_user_s_prompts_and_limits_are_used(server, home):
    (home / "prompts").mkdir()
    (home / "prompts" / "feat.txt").write_text("Costs $5 and $heroes")
    table = seated(server, "real20", content_limits="No spiders.")
    table.ask("give me a feat")
    table.dialogue.draft(wait=True)
    system, prompt = (message["content"] for message in server.requests[0][1]["messages"])
    assert system.endswith("No spiders.") and prompt == "Costs $5 and - none yet"


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_proxy_gets_nothing_that_is_meant_for_this_machine(server, proxy, host):
    server.url = server.url.replace("127.0.0.1", host)
    table = seated(server)
    table.ask("open a chapter")
    assert "far bank" in table.dialogue.draft(wait=True).say
    assert server.requests and not proxy.requests


@pytest.fixture
def proxy(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.requests, proxy.behaviour = [], lambda handler, prompt: handler.say(woven(prompt))
        for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
            for spelt in (name, name.upper()):
                monkeypatch.setenv(spelt, "" if name == "no_proxy" else f"http://127.0.0.1:{proxy.server_port}")
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture
def names(monkeypatch):
    """A name service that asks nobody."""
    known = {"far.example": "1.2.3.4", "den.example": "192.168.1.9", "pi.local": "2a00::9"}
    look_up = socket.getaddrinfo

    def from_known(host, port, *how, **more):
        assert port is None or host == "127.0.0.1", "a test connects to its own servers only"
        return look_up(known.get(host, host), port, *how, **more | {"flags": socket.AI_NUMERICHOST})

    monkeypatch.setattr(socket, "getaddrinfo", from_known)


def test_a_model_far_away_is_still_reached_through_the_proxy(proxy, names):
    proxy.url = "http://far.example/v1"
    table = seated(proxy)
    table.ask("open a chapter")
    assert "far bank" in table.dialogue.draft(wait=True).say


def test_what_counts_as_the_local_network(names):
    hosts = "127.1 [::1] 0.0.0.0 10.1.2.3 172.20.0.1 100.64.0.7 [fd00::1] den.example pi.local Off.LOCAL. gpu".split()
    assert [host for host in hosts if not is_local(f"https://{host}:8080/v1")] == []
    assert is_local("http://unknown.example")
    assert not any(is_local(f"https://{host}") for host in ("far.example", "1.2.3.4", "[2a00::9]", "unknown.example"))


FLOOD = r"""
import resource
from assistant.story.checks import speakable
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for unit in [*"[(<*#-1 \n—", "[a](", "[[]", "(()", "() ", " \n", "* ", ". *a", "<think", "here is ", "@ ", "**a"]:
    speakable(f"A {unit * 200_000}x")
    speakable(f"{unit * 200_000}x")
"""


def test_no_reply_costs_more_than_its_length():
    """Ten times the longest reply that is read. Any pattern that is quadratic would use up the processor's limit."""
    subprocess.run([sys.executable, "-c", FLOOD], check=True, cwd=ROOT)


def test_asides_within_asides_are_not_spoken():
    assert (
        speakable("Rain [[softly]] falls (on (wet) stone) — and [a link](x) ends .") == "Rain falls, and a link ends."
    )
