"""Twelve phones act at once, while connections drop and the server is killed. No step is lost or repeated."""
# SPDX-License-Identifier: GPL-3.0-or-later

import http.client
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import tap
from serving import PATIENCE, ServingCase

N_SEATS, N_STEPS, N_KILLS = 12, 12, 4
SEATS = [f"seat-{number}" for number in range(N_SEATS)]
BATTLE = json.dumps({
    "title": "Crowd", "rules": "custom", "sides": [{"id": "a"}, {"id": "b"}],
    "rule-set": {"values": [{"id": "drills", "default": 0}], "kinds": [{"id": "foot"}],
                 "tests": [{"id": "drill", "dice": 1, "need": 1, "free": True,
                            "each-success": {"change": "drills", "by": 1}}],
                 "sequence": {"together": True, "phases": [{"id": "parade"}]}},
    "seats": [{"id": seat, "side": "ab"[number % 2], "pieces": [f"{seat}-unit"]} for number, seat in enumerate(SEATS)],
    "pieces": [{"id": f"{seat}-unit", "side": "ab"[number % 2], "kind": "foot"} for number, seat in enumerate(SEATS)],
})


def hang_up(link, body, chance):
    """Sends all or part of a request, and does not wait for the reply."""
    whole = (f"POST /api/do HTTP/1.1\r\nHost: 127.0.0.1:{link.port}\r\nAuthorization: Bearer {link.token}\r\n"
             f"Content-Length: {len(body)}\r\n\r\n{body}").encode()
    with link.open_socket() as connection:
        connection.sendall(whole[:chance.choice([len(whole), chance.randrange(len(whole))])])


class Crowd(ServingCase):
    def insist(self, link, body, chance):
        """Sends a request until it is acknowledged, and sometimes again after that."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if chance.random() < 0.3:
                    hang_up(link, body, chance)
                status, _, reply = link.send("POST", "/api/do", body)
            except (OSError, http.client.HTTPException):
                time.sleep(0.05)
                continue
            self.assertEqual(status, 200, reply)
            if chance.random() < 0.8:
                return
        self.fail("The server did not come back")

    def play(self, seat, link):
        chance = random.Random(seat)
        for number in range(N_STEPS):
            body = {"key": str(number), "action": "drill", "arguments": {"piece": f"{seat}-unit"}}
            self.insist(link, json.dumps(body), chance)
            self.acknowledged[seat] += 1
            self.progress.release()

    def count_drills(self):
        pieces = self.json("show game")["pieces"]
        return {seat: pieces[f"{seat}-unit"]["drills"] for seat in SEATS}

    def test_no_acknowledged_step_is_lost_and_none_is_repeated(self):
        self.start_game(BATTLE)
        server = self.serve()
        self.acknowledged = dict.fromkeys(SEATS, 0)
        self.progress = threading.Semaphore(0)

        with ThreadPoolExecutor(N_SEATS) as pool:
            players = [pool.submit(self.play, seat, server.seats[seat]) for seat in SEATS]
            for _ in range(N_KILLS):
                for _ in range(N_SEATS * N_STEPS // (N_KILLS + 2)):
                    self.assertTrue(self.progress.acquire(timeout=PATIENCE),
                                    [p.exception() for p in players if p.done()])
                server.kill()
                acknowledged, saved = dict(self.acknowledged), self.count_drills()
                self.assertLessEqual({saved[seat] - acknowledged[seat] for seat in SEATS}, {0, 1})
                urls, server = server.urls, self.serve()
                self.assertEqual(server.urls, urls)
            for player in players:
                player.result()

        self.assertEqual(self.count_drills(), dict.fromkeys(SEATS, N_STEPS))
        self.assertEqual(sorted(step["seat"] for step in self.json("log game")), sorted(SEATS * N_STEPS))


tap.main()
