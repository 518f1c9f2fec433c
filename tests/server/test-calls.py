"""The phones' calls, their refusals, and the links."""
# SPDX-License-Identifier: GPL-3.0-or-later

import contextlib
import gzip
import json
import random
import socket
import stat
import time

import tap
from serving import ServingCase

SKIRMISH = """title: Skirmish
rules: bundok
sides: [{id: red, cards: red, briefing: Hold on.}, {id: blue, cards: black, briefing: Press on.}]
seats:
  - {id: left, side: red, pieces: [a]}
  - {id: right, side: red, pieces: [c]}
pieces:
  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: c, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: d, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}
  - {id: ambush, side: blue, kind: infantry, figures: 8, weapon: rifle, hidden-from: [red]}
"""
SHOT = "fire piece=a target=b range=2"


class Skirmish(ServingCase):
    def setUp(self):
        super().setUp()
        self.start_game(SKIRMISH)
        self.run_cli("do game draw --dice KH")
        self.server = self.serve()
        self.left, self.umpire = self.server.seats["left"], self.server.umpire

    def refuses(self, status, call):
        """The call must get that status and a sentence, and change nothing. Gives the sentence."""
        before = (self.folder / "game").read_bytes()
        reply = call()
        said = reply[-1] if isinstance(reply[-1], dict) else json.loads(reply[-1])
        self.assertEqual((reply[0], (self.folder / "game").read_bytes()), (status, before), said)
        return said["error"]


class Playing(Skirmish):
    def test_the_state_is_that_of_show_with_the_page_besides(self):
        state = self.left.get("state")
        page = state.pop("page")

        self.assertEqual(state, self.json("show game --as left"))
        self.assertEqual(self.listen(self.left).page, page)
        self.assertEqual(set(page["pieces"]), {"a", "b", "c", "d"})
        self.assertEqual([name for name, piece in page["pieces"].items() if piece.get("yours")], ["a"])
        self.assertIn("fire", page["pieces"]["a"]["actions"])
        self.assertEqual([part["text"] for part in page["briefing"]], ["Hold on."])
        self.assertTrue(page["prompt"]["yours"])

    def test_a_preview_has_the_number_needed_and_the_odds(self):
        """B6: eight rifles throw four dice, which need 4 at short range."""
        form = self.left.preview("fire piece=a")
        target, = [field for field in form["fields"] if field.get("missing")]
        self.assertEqual((form["verdict"], [choice["value"] for choice in target["choices"]]), ("question", ["b"]))

        form = self.left.preview(SHOT)
        self.assertEqual((form["verdict"], form["roll"]["dice"], form["roll"]["most"]), ("roll", "4 dice, 4+", 4))
        self.assertAlmostEqual(form["odds"][-1]["chance"], 1 / 16)
        self.assertEqual(self.left.preview(SHOT, rolls={form["roll"]["key"]: "3"})["verdict"], "ready")

    def test_a_step_is_saved_pushed_and_signed(self):
        blue = self.listen(self.server.seats["blue"])
        step = self.takes(self.left, SHOT, dice="3")

        self.assertEqual(dict(step, step=2), self.json("log game --as left")[-1])
        self.assertEqual(self.json("log game")[-1]["seat"], "left")
        event = blue.read()
        self.assertEqual((set(event["pieces"]), event["pieces"]["b"]["strength"]), ({"a", "b"}, "17/20"))
        self.assertEqual(event["news"]["2"]["headline"], step["headline"])
        self.assertEqual(blue.page, self.server.seats["blue"].page())

    def test_a_shot_is_remembered(self):
        self.takes(self.left, SHOT + " cover=soft", dice="0")
        self.takes(self.umpire, "draw", dice="QH", force=True)

        self.assertEqual(self.left.page()["pieces"]["a"]["again"], {"action": "fire", "target": "b"})
        self.assertEqual(self.left.preview("fire piece=a", recall=True)["arguments"],
                         {"piece": "a", "target": "b", "range": "2", "cover": "soft"})

    def test_one_die_typed_by_its_key_is_its_face(self):
        key = self.left.preview("roll dice=1d6>=4")["roll"]["key"]

        self.assertEqual(self.takes(self.left, "roll dice=1d6>=4", rolls={key: "1"})["rolls"][0]["result"], 0)
        self.assertEqual(self.takes(self.left, "roll dice=1d6>=4", dice="1")["rolls"][0]["result"], 1)

    def test_a_key_takes_one_step_even_after_an_undo_and_a_kill(self):
        first = self.left.do(SHOT, key="once")
        self.assertEqual(self.left.do(SHOT, key="once"), first)
        self.assertEqual(self.umpire.post("undo", step=self.umpire.page()["undo"]["step"])[0], 200)
        self.server.kill()

        self.assertEqual(self.serve().seats["left"].do(SHOT, key="once"), first)
        self.assertEqual(len(self.json("log game")), 1)

    def test_undo_takes_back_only_the_step_that_it_names(self):
        self.takes(self.left, SHOT)
        undo = self.umpire.page()["undo"]
        self.assertEqual(undo["seat"], "Left")
        self.takes(self.left, "note text=Hello")

        self.refuses(409, lambda: self.umpire.post("undo", step=undo["step"]))

    def test_notes_pass_between_one_seat_and_the_umpire(self):
        self.takes(self.left, "note text=<b>Flank</b>")
        self.takes(self.umpire, "note text=Granted audience=left")

        def read_notes(link):
            return [entry["headline"] for entry in link.page()["news"].values() if entry.get("note")]
        self.assertEqual(read_notes(self.left), ["Note from Left: <b>Flank</b>", "Note: Granted"])
        self.assertEqual(read_notes(self.umpire), read_notes(self.left))
        for other in ("right", "red", "blue"):
            self.assertEqual(read_notes(self.server.seats[other]), [])

    def test_a_note_to_a_sides_own_seat_is_kept_from_the_rest_of_that_side(self):
        self.takes(self.umpire, "note text=Alone seat=red")
        self.takes(self.umpire, "note text=Yours seat=left")
        self.takes(self.umpire, "note text=All audience=red")
        self.takes(self.umpire, "note text=Enemy seat=blue")

        self.assertEqual({name: [entry["headline"][6:] for entry in link.page()["news"].values() if entry.get("note")]
                          for name, link in self.server.seats.items()},
                         {"red": ["Alone", "All"], "left": ["Yours", "All"], "right": ["All"], "blue": ["Enemy"]})

    def test_a_late_request_is_turned_back_once_its_phase_is_over(self):
        phase = self.left.page()["you"]["phase"]
        taken = self.left.do(SHOT, key="in-time", phase=phase)
        self.takes(self.umpire, "draw", dice="QH", force=True)

        self.assertEqual((taken[0], self.left.do(SHOT, key="in-time", phase=phase)), (200, taken))
        self.refuses(412, lambda: self.left.do(SHOT, key="late", phase=phase))
        self.takes(self.left, SHOT, key="late", phase=self.left.page()["you"]["phase"])

    def test_done_lasts_until_the_phase_changes(self):
        umpire = self.listen(self.umpire)
        self.listen(self.left)
        self.left.post("done", done=True)
        self.takes(self.server.seats["right"], "fire piece=c target=b range=2")

        umpire.until(lambda page: len(page["news"]) == 2)
        self.assertEqual([(seat["id"], seat.get("connected")) for seat in umpire.page["players"] if seat.get("done")],
                         [("left", True)])
        self.takes(self.umpire, "draw", dice="KS", force=True)
        self.assertNotIn("done", self.left.page()["you"])

    def test_each_phone_has_its_own_language(self):
        for wish, label in [("de-DE,de;q=0.9,en;q=0.8", "Feuer"), ("fr, en;q=0.5, de;q=0.1", "Fire"), ("fr", "Fire")]:
            self.assertEqual(self.left.page(Accept_Language=wish)["actions"]["fire"]["label"], label)

        body = json.dumps({"key": "k", "action": "note", "arguments": {"text": "Hallo"}})
        self.assertIn("Notiz", self.left.send("POST", "/api/do", body, Accept_Language="de")[2].decode())
        self.assertEqual(self.json("log game")[-1]["headline"], "Note from Left: Hallo")


class Refusals(Skirmish):
    def test_a_bad_request_is_400(self):
        shot = '"action": "fire", "arguments": {"piece": "a", "target": "b", "range": "2"}'
        for body in ["", "{", "[]", "null", "[" * 5000, b"\xff", "{%s}" % shot, '{"key": "k"}',
                     '{"key": "k\\u0000", %s}' % shot, '{"key": "%s", %s}' % ("k" * 101, shot),
                     '{"key": "k", "dice": "5", %s}' % shot, '{"key": "k", "dice": "1,1", %s}' % shot,
                     '{"key": "k", "dice": [1], %s}' % shot, '{"key": "k", "die": "1", %s}' % shot,
                     '{"key": "k", "action": "fire", "arguments": ["a"]}', '{"key": "k", "action": "fly"}']:
            with self.subTest(body[:60]):
                self.refuses(400, lambda: self.left.send("POST", "/api/do", body))

        self.assertIn("Range", self.refuses(400, lambda: self.left.do("fire piece=a target=b")))
        self.assertNotIn("Did you mean", self.refuses(400, lambda: self.left.do("fire piece=a target=ambus range=2")))

    def test_a_missing_or_wrong_token_is_401(self):
        token = self.left.token
        for header in [None, "Bearer", f"Bearer {token[:-1]}", f"Basic {token}", "Bearer " + "A" * len(token)]:
            for path in ["/api/state", "/api/events", "/api/map", "/api/nothing"]:
                self.refuses(401, lambda: self.left.send("GET", path, Authorization=header))

    def test_what_a_seat_may_not_do_is_403(self):
        for command in ["fire piece=c target=b range=2", "fire piece=b target=a range=2", SHOT + " together=c", "next",
                        "draw", "end", "set piece=a figures=lots", "undo", "roll-again", "note text=Hi side=blue"]:
            with self.subTest(command):
                self.refuses(403, lambda: self.left.do(command))

        self.refuses(403, lambda: self.left.do(SHOT, force=True))
        self.refuses(403, lambda: self.server.table.do("note text=Hi"))
        for call in ["allow", "refuse", "undo", "mode"]:
            self.refuses(403, lambda: self.left.post(call))

        self.umpire.post("mode", seat="left", mode="watch")
        self.refuses(403, lambda: self.left.do(SHOT))

    def test_a_sides_own_seat_has_only_the_pieces_that_no_other_does(self):
        self.refuses(403, lambda: self.server.seats["red"].do(SHOT))
        self.takes(self.server.seats["red"], "fire piece=d target=b range=2")

    def test_another_site_is_403(self):
        own = f"127.0.0.1:{self.left.port}"
        for headers in [{"Host": f"example.invalid:{self.left.port}"}, {"Origin": "http://example.invalid"},
                        {"Origin": "null"}, {"Origin": f"https://{own}"}]:
            for path in ["/", "/api/state"]:
                self.refuses(403, lambda: self.left.send("GET", path, **headers))
        self.assertEqual(self.left.send("GET", "/api/state", Origin=f"http://{own}")[0], 200)

    def test_what_is_not_there_is_404_or_405(self):
        for path in ["/api/nothing", "/api/map", "/api/piece?id=ambush", "/api/piece", "/api/step?number=2", "/game",
                     "/web.gresource.xml", "/catalogues/de.mo"]:
            self.refuses(404, lambda: self.left.send("GET", path))
        self.refuses(405, lambda: self.left.send("GET", "/api/do"))
        self.refuses(405, lambda: self.left.send("POST", "/api/state", "{}"))

    def test_too_much_is_413_without_waiting_for_it(self):
        self.refuses(413, lambda: self.left.do("note text=" + "a" * 70000))
        self.refuses(413, lambda: self.left.send("POST", "/api/do", iter([b"a" * 40000] * 2)))
        self.refuses(413, lambda: self.left.send("POST", "/api/do", "{", Content_Length=str(10 ** 12)))
        self.takes(self.left, "note text=" + "a" * 60000)

    def test_too_often_is_429_for_that_link_alone(self):
        replies = (self.left.send("GET", "/api/piece?id=a") for _ in range(2000))
        headers = next(headers for status, headers, _ in replies if status == 429)

        self.assertEqual(self.server.seats["right"].send("GET", "/api/piece?id=a")[0], 200)
        time.sleep(int(headers["Retry-After"]))
        self.takes(self.left, SHOT)

    def test_a_step_that_cannot_be_saved_is_503(self):
        (self.folder / "game").rename(self.folder / "moved")

        self.assertEqual(self.left.do(SHOT, key="k")[0], 503)
        self.assertEqual(self.left.do(SHOT, key="k")[0], 503)
        self.server.kill()

    def test_a_garbled_request_does_no_harm(self):
        # Only the slow unwinder sees through GLib to the leak in libsoup that leaks.txt names.
        self.server.stop()
        self.environment["ASAN_OPTIONS"] = self.environment.get("ASAN_OPTIONS", "") + ":fast_unwind_on_malloc=0"
        self.server = self.serve()
        self.left = self.server.seats["left"]

        chance = random.Random(1)
        whole = (f"GET /api/piece?id=a HTTP/1.1\r\nHost: 127.0.0.1:{self.left.port}\r\nAccept-Language: de;q=1\r\n"
                 f"Range: bytes=0-1,2-3\r\nAuthorization: Bearer {self.left.token}\r\n"
                 "Content-Length: 0\r\n\r\n").encode()
        junk = [b"", b"\0", b"\xff", b"%", b"%00", b"%ff", b"-", b"*", b"\r\n", b"/../", b" ", b"9" * 30, b"a" * 200000]
        for _ in range(300):
            start = chance.randrange(len(whole))
            with self.left.open_socket() as connection, contextlib.suppress(OSError):
                connection.sendall(whole[:start] + chance.choice(junk) + whole[start + chance.randrange(6):])
                connection.shutdown(socket.SHUT_WR)
                connection.recv(1)

        self.takes(self.server.seats["right"], "note text=Hello")

    def test_slow_and_silent_clients_hold_up_nobody(self):
        blue = self.listen(self.server.seats["blue"])
        for number in range(450):
            idler = self.left.open_socket()
            self.addCleanup(idler.close)
            idler.sendall([b"", b"GET /api/st", b"POST /api/do HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"][number % 3])

        self.takes(self.left, SHOT)
        self.assertIn("news", blue.read())


class Links(Skirmish):
    def test_the_page_needs_no_token_and_can_load_nothing_from_elsewhere(self):
        status, headers, body = self.left.send("GET", "/", Authorization=None)
        self.assertEqual((status, body[:15]), (200, b"<!DOCTYPE html>"))
        self.assertRegex(headers["Content-Security-Policy"], "^default-src 'none'; script-src 'self';")
        self.assertEqual(gzip.decompress(self.left.send("GET", "/phone.css", Accept_Encoding="gzip")[2]),
                         self.left.send("GET", "/phone.css")[2])

    def test_links_outlast_a_restart_and_are_kept_apart_in_private(self):
        self.takes(self.left, SHOT)
        self.server.kill()
        self.assertEqual(self.serve().urls, self.server.urls)

        tokens = {link.token for link in [*self.server.seats.values(), self.umpire, self.server.table]}
        self.assertEqual((len(tokens), min(map(len, tokens)) * 6 >= 128), (6, True))
        self.assertFalse([token for token in tokens if token in (self.folder / "game").read_text()])
        kept, = (self.folder / "sandtable/phones").iterdir()
        self.assertEqual([stat.S_IMODE(path.stat().st_mode) for path in (kept, kept.parent)], [0o600, 0o700])

    def test_a_revoked_link_is_dead_and_the_others_live(self):
        self.server.stop()
        again = self.serve("game", "--revoke", "left")

        self.refuses(401, lambda: self.left.do(SHOT))
        self.takes(again.seats["left"], SHOT)
        self.assertEqual(again.seats["right"].url, self.server.seats["right"].url)

    def test_a_seat_that_is_removed_is_cut_off(self):
        events = self.listen(self.left)
        self.takes(self.umpire, "remove-seat seat=left")

        self.assertIsNone(events.read())
        self.refuses(401, lambda: self.left.do(SHOT))

    def test_a_bad_address_is_wrong_usage_and_a_busy_one_a_failure(self):
        self.run_cli("new scenario.yaml other")
        self.run_cli("serve other --listen 127.0.0.1:99999", 2)
        self.assertIn("in use", self.run_cli(f"serve other --listen 127.0.0.1:{self.left.port}", 1).stderr)


class Tables(ServingCase):
    def test_a_tap_is_its_point_of_the_table(self):
        self.new_game("crossroads")
        self.takes(self.serve().seats["duchy"], "move piece=guards to=@13.5,15.25")

        self.assertEqual(self.json("show game")["pieces"]["guards"]["at"], [13.5, 15.25])

    def test_a_tap_on_a_grid_is_the_cell_that_it_is_in(self):
        self.new_game("delhi")
        link = self.serve().seats["carstairs"]

        for point in ("1.6,1.6", "2.4,2.4"):
            form = link.preview(f"move piece=carstairs to=@{point}")
            self.assertEqual([field["at"] for field in form["fields"] if field["name"] == "to"], [[2, 2]])
        for point in ("", "3", "x,y", "1e999,1"):
            self.assertEqual(link.do(f"move piece=carstairs to=@{point}")[0], 400)
        self.takes(link, "move piece=carstairs to=@2.4,1.6")
        self.assertEqual(self.json("show game")["pieces"]["carstairs"]["at"], [2, 2])

    def test_a_seat_sees_its_own_hand_and_plays_from_it_in_its_turn(self):
        self.new_game("hand-of-cards")
        self.run_cli("do game set side=red hand=probe-left,attack-centre")
        self.run_cli("do game set side=blue hand=take-heart")
        server = self.serve()

        def read_hand(seat):
            hand, = server.seats[seat].page()["side"]["hands"]
            return hand["cards"]
        self.assertEqual([card["arguments"] for card in read_hand("red")],
                         [{"card": "probe-left"}, {"card": "attack-centre"}])
        self.assertEqual((read_hand("blue"), server.table.page()["side"]), ([{"label": "Take Heart"}], None))

        first = read_hand("red")[0]
        self.assertEqual(server.seats["red"].post("do", key="k", action=first["action"],
                                                  arguments=first["arguments"])[0], 200)
        self.assertEqual(self.json("show game")["sides"]["red"]["card-played"], "probe-left")


tap.main()
