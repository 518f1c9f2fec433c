"""actions, do and odds for a side or a seat."""
# SPDX-License-Identifier: GPL-3.0-or-later

import tap
from cli import CliCase

SKIRMISH = """title: Skirmish
rules: bundok
sides: [{id: red, cards: red}, {id: blue, cards: black}]
seats:
  - {id: left, side: red, pieces: [a]}
  - {id: right, side: red, pieces: [c]}
pieces:
  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: c, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}
  - {id: ambush, side: blue, kind: infantry, figures: 8, weapon: rifle, hidden-from: [red]}
  - {id: hut, kind: building}
"""
CURSE = """title: Curse
rules: custom
rule-set:
  values: [{id: armour, default: 4, seen-by: owner}, {id: cursed, type: flag, seen-by: umpire}]
  kinds: [{id: foot}]
  tests:
    - {id: strike, target: enemy, dice: 2, need: target.armour, free: true}
    - {id: drill, dice: 1, need: armour, free: true}
    - {id: pray, dice: 1, need: 4, unless: cursed, free: true}
sides: [{id: a}, {id: b}]
pieces: [{id: x, side: a, kind: foot}, {id: y, side: b, kind: foot}]
"""
SHOT = "fire piece=a target=b range=2"


class Players(CliCase):
    def start(self, text):
        (self.folder / "scenario.yaml").write_text(text)
        self.run_cli("new scenario.yaml game --seed 1")

    def skirmish(self, card="KH"):
        self.start(SKIRMISH)
        self.run_cli(f"do game draw --dice {card}")

    def fails(self, command, status=1):
        """The command must end with that status and change nothing. Gives what it said."""
        before = (self.folder / "game").read_bytes()
        said = self.run_cli(command, status).stderr
        self.assertEqual((self.folder / "game").read_bytes(), before)
        return said

    def offers(self, audience):
        return {offer["action"]: offer["pieces"] for offer in self.json(f"actions game --as {audience}")}

    def test_a_player_is_offered_his_own_pieces_actions_a_note_and_a_roll(self):
        self.skirmish()

        self.assertEqual(self.offers("red")["fire"], ["a", "c"])
        self.assertEqual(self.offers("left")["fire"], ["a"])
        self.assertFalse({"draw", "next", "pass", "set", "add", "place", "end"} & set(self.offers("red")))
        self.assertLessEqual({"note", "roll"}, set(self.offers("blue")))
        self.assertNotIn("fire", self.offers("blue"))
        self.assertEqual(self.offers("table"), {})

    def test_a_player_takes_a_step_and_sees_it_as_his_log_does(self):
        """B6: eight rifles throw four dice, which need 4 at short range."""
        self.skirmish()
        self.assertAlmostEqual(self.json(f"odds game {SHOT} --as left")["outcomes"]["4"], 1 / 16)

        step = self.json(f"do game {SHOT} --dice 3 --as left")
        self.assertEqual(dict(step, step=2), self.json("log game --as left")[-1])
        self.assertEqual(self.json("show game --as left")["pieces"]["b"]["figures"], 17)
        self.assertEqual(self.json("log game")[-1]["action"], "fire")

    def test_what_is_not_his_is_refused(self):
        self.skirmish()

        for command in ("do", "odds"):
            for audience in ("blue", "right", "table"):
                self.fails(f"{command} game {SHOT} --as {audience}")
            self.fails(f"{command} game {SHOT} --as red --force", 2)
        for action in ("next", "draw", "pass", "end", "roll-again", "set piece=a figures=30", "remove piece=a",
                       "place piece=a at=1,1", "autoplay side=red", "note text=Hello side=blue",
                       "load piece=hut cargo=b"):
            self.fails(f"do game {action} --as red")
        self.fails("do game load piece=hut cargo=c --as left")
        self.run_cli("do game load piece=hut cargo=a --as left")

    def test_an_objection_is_not_his_to_overrule(self):
        self.skirmish()
        said = self.fails("do game fire piece=a target=b range=200 --as red", 3)

        self.assertIn("out of range", said)
        self.assertNotIn("--force", said)

    def test_a_hidden_piece_is_as_unknown_as_one_that_never_was(self):
        self.skirmish()

        for command in ("do", "odds"):
            hidden = self.fails(f"{command} game fire piece=a target=ambush range=2 --as red")
            absent = self.fails(f"{command} game fire piece=a target=ambusx range=2 --as red")
            self.assertEqual(hidden.replace("ambush", "ambusx"), absent)
            self.assertNotIn("ambush", absent)
        self.assertIn("ambush", self.fails("do game fire piece=a target=ambusx range=2"))

    def test_his_own_hidden_piece_comes_out_to_attack(self):
        self.skirmish("KS")
        self.run_cli("do game fire piece=ambush target=a range=2 --dice 1 --as blue")

        self.assertIn("ambush", self.json("show game --as red")["pieces"])

    def test_a_note_and_a_roll_say_whose_they_are(self):
        self.skirmish()
        self.run_cli("do game note text=Charge --as left")
        self.run_cli("do game roll dice=2d6 --dice 7 --as blue")

        self.assertEqual([step["headline"] for step in self.json("log game --as red")][1:],
                         ["Note from Red: Charge", "Free roll for Blue, 2d6: 7"])
        self.assertNotIn("Charge", self.run_cli("log game --as blue").stdout)

    def test_odds_that_read_a_secret_are_withheld_whatever_it_is(self):
        self.start(CURSE)
        usual = self.fails("odds game strike piece=x target=y --as a")
        self.run_cli("do game set piece=y armour=6")

        self.assertIn("secret", usual)
        self.assertEqual(self.fails("odds game strike piece=x target=y --as a"), usual)
        self.assertAlmostEqual(self.json("odds game drill piece=y --as b")["outcomes"]["1"], 1 / 6)

    def test_an_open_shot_in_old_delhi_has_odds_and_a_cad_test_has_none(self):
        """D6, D8: he needs 4 to hit."""
        self.new_game("delhi")

        odds = self.json("odds game shoot piece=carstairs target=crowd --as carstairs")
        self.assertAlmostEqual(odds["outcomes"]["miss"], 1 / 2)
        self.assertIn("secret", self.fails("odds game shoot piece=carstairs target=widow --as british"))
        self.assertIn("Cad test", self.fails("do game shoot piece=carstairs target=widow --dice 1 --as british"))

    def test_a_secret_deed_tells_him_nothing(self):
        self.new_game("delhi")
        self.run_cli("do game add kind=officer id=fane side=british at=2,2")
        step = self.json("do game accident piece=carstairs target=fane means=lure --as british")

        self.assertEqual((step["rolls"], step["working"]), ([], []))
        self.assertIn("in secret", step["headline"])
        self.assertEqual(self.json("log game")[-1]["action"], "accident")

    def test_a_secret_in_the_way_cannot_be_found_without_leaving_a_step(self):
        self.start(CURSE)
        self.run_cli("do game set piece=x cursed=true")
        self.assertEqual(self.offers("a")["pray"], ["x"])

        step = self.json("do game pray piece=x --as a")
        self.assertTrue(step["referred"])
        self.assertNotIn("ursed", str(step) + self.run_cli("log game --as a").stdout)
        self.assertEqual(self.json("log game --as b"), [])
        self.assertIn("“Cursed” rules out Pray", self.run_cli("log game").stdout)
        self.assertEqual(self.json("log game")[-1]["changes"], [])
        self.assertIn("Wait", self.fails("do game drill piece=x --as a"))

        self.run_cli("do game note text=No audience=a")
        self.run_cli("amend game 1 cursed=false")
        self.assertNotIn("referred", self.json("do game pray piece=x --as a"))


tap.main()
