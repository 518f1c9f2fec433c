"""Two games that look alike to a seat send it the same bytes, in every reply and every push."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json

import tap
from serving import ServingCase, read_command


class Twins(ServingCase):
    maxDiff = None

    def watch(self, name, scenario, seat, script):
        """Plays "WHO: COMMAND [with DICE]" lines, and gives all that the seat and the table are sent.

        WHO is the umpire or the seat, or else the name of the one twin in which the umpire takes a secret step.
        """
        self.new_game(scenario, name)
        server = self.serve(name)
        links = [server.seats[seat], server.table]
        streams = [self.listen(link) for link in links]
        replies = []

        for number, line in enumerate(script):
            who, _, command = line.partition(": ")
            command, _, dice = command.partition(" with ")
            if who == "seat":
                body = json.dumps({"key": str(number), "dice": dice, **read_command(command)})
                recall = json.dumps({"recall": True, **read_command(command)})
                replies += [self.ask(links[0], "POST", "preview", recall), self.ask(links[0], "POST", "do", body)]
            elif who in ("umpire", name):
                self.takes(server.umpire, command, dice=dice, force=True)
            # A new stream has the old ones brought wholly up to date.
            for link in links:
                self.listen(link).close()

        for link in links:
            calls = ["state", "sheet", "reports", "map", "piece?id=ambush", *[f"step?number={n}" for n in range(1, 6)],
                     *[f"piece?id={piece}" for piece in list(link.page()["pieces"])[:12]]]
            replies += [self.ask(link, "GET", call) for call in calls]

        server.stop()
        for stream in streams:
            while stream.read() is not None:
                pass
        return replies + [line for stream in streams for line in stream.sent]

    @staticmethod
    def ask(link, method, call, body=None):
        status, headers, reply = link.send(method, f"/api/{call}", body)
        return call, status, [header for header in headers.items() if header[0] != "Date"], reply

    def assert_alike(self, scenario, seat, *script):
        first, second = [self.watch(name, scenario, seat, script) for name in ("a", "b")]

        self.assertNotEqual(self.json("show a"), self.json("show b"))
        self.assertIn(("do", 200), [reply[:2] for reply in first])
        for one, other in zip(first, second):
            self.assertEqual(one, other)
        self.assertEqual(len(first), len(second))

    def test_an_ambush_that_moves_and_is_written_to(self):
        self.assert_alike(
            "bundok", "empire",
            "a: add kind=infantry id=ambush side=tribes group=Ambush figures=9 at=30,22 hidden-from=empire",
            "umpire: draw with KH",
            "a: place piece=ambush at=31,23",
            "a: note text=Wait audience=tribes",
            "seat: fire piece=first target=ambush",
            "seat: fire piece=first target=ambus",
            "seat: fire piece=guns target=warband range=10 with 1",
            "b: roll dice=2d6 secret=true",
            "seat: fire piece=guns target=warband range=10 with 1",
            "b: set side=tribes briefing=Secret",
            "seat: note text=Anybody")

    def test_a_hidden_unit_on_a_sheet(self):
        self.assert_alike(
            "rebellion", "company",
            "a: add kind=infantry id=ambush side=rebels group=Ambush ce=5 disorder=3 hidden-from=company",
            "umpire: next",
            "a: rally piece=ambush",
            "seat: order piece=fusiliers order=stand",
            "seat: roll dice=2d6 with 7")

    def test_a_hidden_mob(self):
        self.assert_alike(
            "delhi", "carstairs",
            "a: add kind=mob id=ambush side=city figures=3 revealed=true at=2,3 hidden-from=british",
            "b: set piece=lurkers figures=5",
            "seat: shoot piece=carstairs target=crowd with 1")

    def test_another_officers_secret_deed(self):
        self.assert_alike(
            "delhi", "carstairs",
            "umpire: add kind=officer id=cad side=british firearm=pistol bullets=6 at=2,2",
            "a: shoot piece=cad target=crowd cover=true secret=true with 1",
            "b: shoot piece=cad target=widow secret=true with 1",
            "seat: shoot piece=carstairs target=crowd with 1")

    def test_blips_behind_a_door(self):
        self.assert_alike(
            "prison", "cult",
            "a: set piece=cell blips=2,2,2,2",
            "b: add kind=fighter id=ambush side=prison role=warden hidden-from=cult",
            "seat: force-door piece=ash target=cell-door with 1",
            "seat: note text=Stuck")

    def test_a_hidden_point_in_a_campaign(self):
        self.assert_alike(
            "campaign", "league",
            "a: add kind=point id=ambush side=council facility=waterworks hidden-from=league",
            "umpire: initiative with 6,1",
            "seat: mission target=mills",
            "seat: note text=Onward")

    def test_a_clubs_own_rules(self):
        self.assert_alike(
            "crossroads", "duchy",
            "a: add kind=foot id=ambush side=republic at=23,18 hidden-from=duchy",
            "seat: move piece=guards to=14,15",
            "a: remove piece=ambush",
            "b: add kind=foot id=other side=republic hidden-from=duchy",
            "seat: roll dice=d6 with 2")

    def test_a_tap_on_a_hidden_piece(self):
        self.assert_alike(
            "crossroads", "duchy",
            "a: add kind=foot id=ambush side=republic at=14,15 hidden-from=duchy",
            "seat: move piece=guards to=@14,15")

    def test_a_tap_on_a_cell_beside_a_hidden_piece(self):
        self.assert_alike(
            "delhi", "carstairs",
            "a: add kind=item id=ambush side=city at=2,3 hidden-from=british",
            "seat: move piece=carstairs to=@2.2,1.9")

    def test_the_other_sides_hand(self):
        self.assert_alike(
            "hand-of-cards", "red",
            "umpire: set side=red hand=probe-left,attack-centre",
            "a: set side=blue hand=probe-left,probe-right,horse-charge",
            "b: set side=blue hand=take-heart,attack-centre,attack-centre",
            "seat: play card=horse-charge",
            "seat: play card=attack-centre")

    def test_the_other_sides_queue_does_not_show(self):
        self.new_game("bundok")
        server = self.serve()
        events = self.listen(server.seats["empire"])
        self.listen(server.seats["tribes"])
        self.waits(server.seats["tribes"], "fire piece=warband target=first range=2")
        server.seats["tribes"].post("done", done=True)
        server.umpire.post("refuse", **server.umpire.only_ask()[0])
        self.takes(server.seats["tribes"], "note text=Why")

        server.stop()
        self.assertIsNone(events.read())


tap.main()
