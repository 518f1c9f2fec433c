"""Requests that wait for the umpire, or for another seat's dice."""
# SPDX-License-Identifier: GPL-3.0-or-later

import tap
from serving import ServingCase

CORRIDOR = """title: Corridor
rules: prison
sides: [{id: cult}, {id: prison}]
game: {alarm: true, phase: shoot}
pieces:
  - {id: ash, side: cult, kind: fighter, role: cult-leader, weapons: [auto-pistol]}
  - {id: birch, side: cult, kind: fighter, role: cult-leader, weapons: [auto-pistol]}
  - {id: guard, side: prison, kind: fighter, role: warden, carapace: true}
  - {id: other, side: prison, kind: fighter, role: warden}
"""
SHOT = "shoot piece=ash target=guard range=8"
TOO_FAR = "shoot piece=ash target=guard range=17"
CURSE = """title: Curse
rules: custom
rule-set:
  values: [{id: cursed, type: flag, seen-by: umpire}]
  kinds: [{id: foot}]
  tests: [{id: pray, dice: 1, need: 4, unless: cursed, free: true}]
sides: [{id: a}, {id: b}]
pieces: [{id: x, side: a, kind: foot, number: 101, cursed: true}]
"""
CHARGE = """title: Charge
rules: custom
rule-set:
  values: [{id: men, type: track, default: 6}]
  kinds: [{id: foot}]
  actions:
    - id: charge
      target: enemy
      steps:
        - {id: nerve, roll: 1d6}
        - {id: reaction, when: nerve >= 1, ask: target, choices: [stand, flee]}
        - {id: flight, when: reaction = flee, roll: 1d6, rolled-by: target, do: {change: target.men, by: -1}}
sides: [{id: a}, {id: b}]
pieces: [{id: x, side: a, kind: foot}, {id: y, side: b, kind: foot}]
"""


class Corridor(ServingCase):
    def setUp(self):
        super().setUp()
        self.start_game(CORRIDOR)
        self.connect()

    def connect(self):
        self.server = self.serve()
        self.cult, self.prison, self.umpire = *self.server.seats.values(), self.server.umpire

    def answer(self, link, value=None):
        answer, ask = link.only_ask()
        self.assertEqual(link.post("answer", **answer, value=value), (200, {}))
        return ask["roll"]["name"]

    def read_rolls(self):
        return [(roll["piece"], roll["result"], roll["typed"]) for roll in self.json("log game")[-1]["rolls"]]


class Dice(Corridor):
    def test_each_seat_gives_its_own_rolls(self):
        """P16: a hit and a wound are the firer's to roll, and the save and the injury the target's."""
        events = self.listen(self.prison)
        self.assertEqual(self.waits(self.cult, SHOT, dice="6,6", key="k")["waiting-for"], "Prison")
        ask, = events.until(lambda page: page["asks"])["asks"].values()
        self.assertEqual([line["faces"] for line in ask["working"] if "faces" in line], [[6], [6]])
        self.assertEqual((self.cult.page()["asks"], self.json("log game")), ({}, []))

        self.assertEqual(self.answer(self.prison, "1"), "Guard · Armour save")
        self.answer(self.prison, "6")
        self.assertEqual(self.read_rolls(), [("ash", 6, True)] * 2 + [("guard", 1, True), ("guard", 6, True)])
        self.assertEqual(self.cult.page()["requests"]["k"]["state"], "taken")
        self.assertEqual([line["faces"] for line in self.cult.page()["requests"]["k"]["working"] if "faces" in line],
                         [[6], [6], [1], [6]])
        self.assertEqual(self.cult.do(SHOT, key="k")[0], 200)

    def test_a_miss_waits_for_nobody(self):
        self.takes(self.cult, SHOT, dice="1")

    def test_a_seat_cannot_type_anothers_roll(self):
        status, reply = self.cult.do(SHOT, dice="6,6,1")
        self.assertEqual((status, "Guard" in reply["error"]), (403, True))

        self.waits(self.cult, SHOT, dice="6,6")
        answer, _ = self.prison.only_ask()
        self.cult.post("answer", **answer, value="1")
        self.assertEqual(self.prison.only_ask()[0], answer)

        self.server.stop()
        self.assertIn("Guard", self.run_cli(f"do game {SHOT} --dice 6,6,1 --as cult", 1).stderr)

    def test_an_impossible_or_repeated_answer_changes_nothing(self):
        self.waits(self.cult, SHOT, dice="6,6")
        save, _ = self.prison.only_ask()
        self.assertEqual(self.prison.post("answer", **save, value="7")[0], 400)

        for _ in range(2):
            self.assertEqual(self.prison.post("answer", **save, value="1")[0], 200)
        self.assertIn("Injury", self.prison.only_ask()[1]["roll"]["name"])

    def test_dice_that_have_fallen_outlast_other_steps_and_a_kill(self):
        while (reply := self.cult.do(SHOT))[0] == 200:
            self.umpire.post("undo", step=self.umpire.page()["undo"]["step"])
            self.takes(self.umpire, "roll dice=d6")
        fallen = [("ash", *line["faces"], False) for line in reply[1]["working"] if "faces" in line]

        self.assertEqual(self.cult.do(SHOT)[0], 409)
        key, = self.cult.page()["requests"]
        self.assertEqual(self.cult.post("withdraw", key=key)[0], 409)
        self.takes(self.cult, "roll dice=d6")
        self.server.kill()
        self.connect()
        self.assertEqual(self.cult.do(SHOT, key=key), reply)

        self.answer(self.prison)
        self.assertEqual(self.read_rolls()[:2], fallen)
        self.assertEqual(self.json("log game")[-1]["seat"], "cult")

    def test_an_impossible_roll_that_shows_late_is_asked_for_again(self):
        self.waits(self.cult, TOO_FAR, dice="9")
        self.umpire.post("allow", **self.umpire.only_ask()[0])

        self.assertEqual(self.answer(self.cult, "1"), "Ash · To hit")
        self.assertEqual(self.read_rolls(), [("ash", 1, True)])

    def test_the_umpire_can_roll_for_a_seat(self):
        self.waits(self.cult, SHOT, dice="6,6")
        self.answer(self.umpire, "1")
        self.umpire.post("allow", **self.umpire.only_ask()[0])

        self.assertEqual([typed for *_, typed in self.read_rolls()], [True, True, True, False])
        self.assertFalse(self.json("log game")[-1]["ruling"])


class Leave(Corridor):
    def test_an_objection_waits_for_the_umpire_through_a_restart(self):
        """P15: a pistol reaches 16 squares."""
        self.assertIn("P15", self.waits(self.cult, TOO_FAR, dice="1")["message"])
        self.server.kill()
        self.connect()

        request, ask = self.umpire.only_ask()
        self.assertEqual((ask["from"], "P15" in ask["message"]), ("Cult", True))
        for _ in range(2):
            self.assertEqual(self.umpire.post("allow", **request)[0], 200)
        step, = self.json("log game")
        self.assertEqual((step["seat"], step["ruling"], self.umpire.page()["asks"]), ("cult", True, {}))

    def test_the_umpire_changes_it(self):
        self.waits(self.cult, TOO_FAR, dice="1", key="k")
        self.umpire.post("allow", **self.umpire.only_ask()[0], arguments={"range": "16"})

        step, = self.json("log game")
        self.assertEqual((step["seat"], step["ruling"], step["arguments"]["range"]), ("cult", False, 16))
        self.assertEqual(self.cult.page()["requests"]["k"]["state"], "changed")

    def test_a_refusal_has_its_reason_and_is_final(self):
        self.waits(self.cult, TOO_FAR, key="k")
        self.umpire.post("refuse", **self.umpire.only_ask()[0], reason="Measure again")
        self.server.kill()
        self.connect()

        status, reply = self.cult.do(TOO_FAR, key="k")
        self.assertEqual((status, reply["error"], self.umpire.page()["asks"]), (403, "Measure again", {}))

    def test_a_proposal_throws_no_dice_and_can_be_withdrawn(self):
        self.umpire.post("mode", seat="cult", mode="propose")
        self.assertEqual(self.waits(self.cult, SHOT, key="k")["working"], [])
        self.assertEqual(self.cult.post("withdraw", key="k")[0], 200)
        self.assertEqual((self.umpire.page()["asks"], self.json("log game")), ({}, []))

    def test_leave_does_not_cover_an_objection_that_the_umpire_was_not_shown(self):
        self.waits(self.cult, TOO_FAR, dice="1")
        request, _ = self.umpire.only_ask()
        self.takes(self.cult, SHOT, dice="1")
        self.umpire.post("allow", **request)

        self.assertEqual(len(self.json("log game")), 1)
        self.assertNotEqual(self.umpire.only_ask()[0], request)

    def test_an_older_copy_of_the_game_has_not_its_queue(self):
        older = (self.folder / "game").read_bytes()
        self.takes(self.cult, "note text=Later")
        self.waits(self.cult, TOO_FAR)
        self.server.stop()
        (self.folder / "game").write_bytes(older)
        self.connect()

        self.assertEqual(self.umpire.page()["asks"], {})

    def test_a_seat_cannot_flood_the_queue(self):
        self.assertEqual([self.cult.do(TOO_FAR)[0] for _ in range(51)], [202] * 50 + [409])


class Others(ServingCase):
    def test_a_secret_that_stands_in_the_way_is_told_to_the_umpire_alone(self):
        self.start_game(CURSE)
        server = self.serve()

        self.assertEqual(self.waits(server.seats["a"], "pray piece=x"),
                         {"order": 1, "title": "Pray: 101 X", "state": "waiting", "waiting-for": "Umpire",
                          "working": []})
        self.assertIn("cursed", server.umpire.only_ask()[1]["message"].lower())

    def test_a_secret_deed_waits_for_no_seat(self):
        """D13: an accident is secret, and to be asked for a die would give it away."""
        self.new_game("delhi")
        self.run_cli("do game add kind=officer id=cad side=british firearm=pistol bullets=6 cad=6 at=2,2")
        self.run_cli("do game set active-piece=cad")
        server = self.serve()
        others = [self.listen(link) for name, link in server.seats.items() if name != "cad"]

        for _ in range(20):
            self.takes(server.seats["cad"], "accident piece=cad target=carstairs means=shot range=1")
            if self.json("log game")[-1]["outcome"] == "wound":
                break
            server.umpire.post("undo", step=server.umpire.page()["undo"]["step"])
            self.takes(server.umpire, "roll dice=d6")
        self.assertEqual(self.json("log game")[-1]["outcome"], "wound")

        # A die that shows late to be impossible is otherwise asked for again.
        self.waits(server.seats["cad"], "accident piece=cad target=carstairs means=shot range=9", dice="9")
        server.umpire.post("allow", **server.umpire.only_ask()[0])
        self.assertEqual((server.umpire.page()["asks"], self.json("log game")[-1]["ruling"]), ({}, True))

        server.stop()
        for events in others:
            self.assertEqual([event["asks"] for event in iter(events.read, None) if event.get("asks")], [])

    def test_an_answer_given_ahead_for_another_seat_does_not_stand(self):
        self.start_game(CHARGE)
        server = self.serve()
        self.assertEqual(server.seats["a"].do("charge piece=x target=y reaction=flee", dice="3")[0], 403)

        for asker in (server.seats["a"], server.umpire):
            self.assertEqual(self.waits(asker, "charge piece=x target=y")["waiting-for"], "B")
            answer, ask = server.seats["b"].only_ask()
            self.assertEqual([choice["value"] for choice in ask["field"]["choices"]], ["stand", "flee"])
            server.seats["b"].post("answer", **answer, value="stand")
            self.assertEqual(self.json("log game")[-1]["arguments"]["reaction"], "stand")
            server.umpire.post("undo", step=server.umpire.page()["undo"]["step"])

    def test_a_seat_has_its_own_rows_of_a_sheet_and_the_umpire_the_rest(self):
        """R4: a unit throws as many dice as its CE, and sheds a D for each that is no higher."""
        self.start_game("""title: T
rules: rebellion
sides: [{id: a}, {id: b}]
game: {phase: rally}
pieces:
  - {id: x, side: a, kind: infantry, ce: 3, disorder: 2}
  - {id: steady, side: a, kind: infantry, ce: 3}
  - {id: y, side: b, kind: infantry, ce: 3, disorder: 2}
""")
        server = self.serve()
        row, = server.seats["a"].get("sheet")["rows"]
        self.assertEqual((row["piece"], row["action"], row["form"]["roll"]["count"]), ("x", "rally", 3))

        self.assertEqual(server.seats["a"].do("rally")[0], 403)
        self.takes(server.seats["a"], "rally piece=x", rolls={row["form"]["roll"]["key"]: "1"})
        self.assertEqual(server.seats["a"].get("sheet")["rows"], [])
        self.assertEqual([roll["piece"] for roll in self.takes(server.umpire, "rally")["rolls"]], ["y"])
        self.assertEqual(self.json("show game")["pieces"]["x"]["disorder"], 1)


tap.main()
