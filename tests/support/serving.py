"""A test case that runs sandtable-cli serve on loopback, and calls it as phones would."""
# SPDX-License-Identifier: GPL-3.0-or-later

import http.client
import itertools
import json
import socket
import subprocess
from urllib.parse import urlsplit

from cli import PROGRAM, CliCase

PATIENCE = 60  # seconds
KEYS = itertools.count()


class Events:
    """A stream of events, and the page that they add up to."""

    BY_ID = {"pieces", "news", "requests", "asks"}

    def __init__(self, link):
        self.connection = link.connect()
        self.connection.request("GET", "/api/events", headers=link.headers)
        self.reply = self.connection.getresponse()
        self.sent = []
        self.page = {}
        self.read()

    def close(self):
        self.reply.close()
        self.connection.close()

    def read(self):
        """The next event, or None at the end."""
        line = next((line for line in self.reply if line.startswith(b"data: ")), None)
        if line is None:
            return None

        self.sent.append(line)
        event = json.loads(line[len("data: "):])
        for name, part in event.items():
            if name in self.BY_ID:
                part = {key: entry for key, entry in {**self.page.get(name, {}), **part}.items() if entry is not None}
            self.page[name] = part
        return event

    def until(self, holds):
        while not holds(self.page):
            assert self.read() is not None, "The stream ended"
        return self.page


class Link:
    def __init__(self, url):
        self.url = url
        self.port, self.token = urlsplit(url).port, urlsplit(url).fragment
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def open_socket(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)

    def send(self, method, path, body=None, **headers):
        """Gives the status, the headers and the bytes of the reply. A header of None is left out."""
        headers = {**self.headers, **{name.replace("_", "-"): value for name, value in headers.items()}}
        connection = self.connect()
        try:
            connection.request(method, path, body, {name: value for name, value in headers.items() if value})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()
        finally:
            connection.close()

    def get(self, call, **headers):
        status, _, body = self.send("GET", f"/api/{call}", **headers)
        assert status == 200, body
        return json.loads(body)

    def post(self, call, **body):
        status, _, reply = self.send("POST", f"/api/{call}", json.dumps(body))
        return status, json.loads(reply)

    def do(self, command, **rest):
        """From an action and its NAME=VALUE words."""
        return self.post("do", **{"key": f"key-{next(KEYS)}", **read_command(command), **rest})

    def preview(self, command, **rest):
        return self.post("preview", **read_command(command), **rest)[1]

    def page(self, **headers):
        return self.get("state", **headers)["page"]

    def only_ask(self):
        """What waits for this link, as the start of an answer, and the whole entry."""
        (name, ask), = self.page()["asks"].items()
        return {"request": name, "about": ask.get("about")}, ask


def read_command(command):
    action, *words = command.split()
    return {"action": action, "arguments": dict(word.split("=", 1) for word in words)}


class Server:
    def __init__(self, case, game, *options):
        self.process = subprocess.Popen([PROGRAM, "serve", game, "--json", *options], cwd=case.folder,
                                        env=case.environment, stdout=subprocess.PIPE)
        with self.process.stdout as output:
            self.urls = json.loads(output.readline())
        self.seats = {seat: Link(url) for seat, url in self.urls["seats"].items()}
        self.table, self.umpire = Link(self.urls["table"]), Link(self.urls["umpire"])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            assert self.process.wait(PATIENCE) == 0
        assert self.process.returncode in (0, -9)


class ServingCase(CliCase):
    def setUp(self):
        super().setUp()
        self.environment["G_DEBUG"] = "fatal-warnings"

    def start_game(self, text, game="game", seed=1):
        (self.folder / "scenario.yaml").write_text(text, encoding="utf-8")
        self.run_cli(f"new scenario.yaml {game} --seed {seed}")

    def serve(self, game="game", *options):
        server = Server(self, game, *options)
        self.addCleanup(server.stop)
        return server

    def listen(self, link):
        events = Events(link)
        self.addCleanup(events.close)
        return events

    def takes(self, link, command, **rest):
        status, step = link.do(command, **rest)
        self.assertEqual(status, 200, step)
        return step

    def waits(self, link, command, **rest):
        status, request = link.do(command, **rest)
        self.assertEqual(status, 202, request)
        return request
