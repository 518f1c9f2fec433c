"""Seats and pieces' numbers, as scenarios give them and the umpire changes them."""
# SPDX-License-Identifier: GPL-3.0-or-later

import shutil

import tap
from cli import TESTS, CliCase

HEAD = """\
title: Two Wings
rules: rebellion
sides: [{id: company}, {id: rebels}]
"""
SEATS = """\
seats:
  - {id: left, name: Left Wing, side: company, groups: [First Brigade], pieces: [siege]}
  - {id: right, side: company, groups: [Second Brigade]}
"""
PIECES = """\
pieces:
  - {id: a, side: company, group: First Brigade, kind: infantry, troops: european}
  - {id: c, side: company, group: Second Brigade, kind: infantry, troops: european}
  - {id: b, side: company, group: First Brigade, kind: infantry, troops: european}
  - {id: siege, side: company, group: Second Brigade, kind: infantry, troops: european}
  - {id: spare, side: company, kind: infantry, troops: european}
  - {id: foe, side: rebels, group: First Brigade, kind: infantry, troops: european}
"""
UNIT = "kind: infantry, troops: european"
AMBUSH = f"  - {{id: ambush, side: company, group: First Brigade, {UNIT}, hidden-from: [rebels]}}\n"
RELIEF = f"""\
events:
  - when: {{property: midday, is: "true"}}
    bring:
      - {{id: relief, side: company, group: Relief, {UNIT}}}
      - {{id: escort, side: company, group: Relief, {UNIT}}}
"""
ADD = "add kind=infantry troops=european side=company"


class Case(CliCase):
    def start(self, text=HEAD + SEATS + PIECES, game="game"):
        (self.folder / "s.yaml").write_text(text)
        self.run_cli(f"new s.yaml {game} --seed 1")

    def each(self, key, command="show game"):
        return {name: piece[key] for name, piece in self.json(command)["pieces"].items()}

    def assert_problem(self, text, place, words, status=1):
        (self.folder / "s.yaml").write_text(text)
        done = self.run_cli("check s.yaml", status)
        self.assertRegex(done.stdout + done.stderr, f"s.yaml:{place}: .*{words}")


class Seats(Case):
    def test_a_piece_goes_by_its_listing_then_its_formation_then_its_side(self):
        self.start()
        self.assertEqual(self.each("seat"), {"a": "left", "c": "right", "b": "left", "siege": "left",
                                             "spare": "company", "foe": "rebels"})
        seats = self.json("show game")["seats"]
        self.assertEqual(list(seats), ["left", "right", "company", "rebels"])
        self.assertEqual(seats["left"], {"name": "Left Wing", "side": "company", "pieces": ["a", "b", "siege"]})

    def test_faults_are_located(self):
        for seat, column, words in (
                ("{id: left, side: company}", 10, "Another seat"),
                ("{id: table, side: company}", 10, "cannot have the id"),
                ("{id: umpire, side: company}", 10, "cannot have the id"),
                ("{id: rebels, side: company}", 10, "cannot have the id"),
                ("{id: x, side: compny}", 19, "no side"),
                ("{id: x, side: company, groups: [Frist Brigade]}", 37, "no group.*First Brigade"),
                ("{id: x, side: company, groups: [First Brigade]}", 37, "already listed"),
                ("{id: x, side: company, pieces: [spar]}", 37, "no piece.*spare"),
                ("{id: x, side: company, pieces: [foe]}", 37, "not on this seat"),
                ("{id: x, side: company, pieces: [siege]}", 37, "already listed")):
            with self.subTest(seat):
                self.assert_problem(f"{HEAD}{SEATS}  - {seat}\n{PIECES}", f"7:{column}", words)

    def test_a_seat_may_await_a_reinforcement_and_nobody_is_told(self):
        self.start(HEAD + SEATS + "  - {id: late, side: company, groups: [Relief]}\n" + PIECES + RELIEF)
        self.assertNotIn("Relief", self.run_cli("show game --json --as rebels").stdout)
        self.run_cli("do game set midday=true")
        self.assertEqual(self.json("show game --as rebels")["seats"]["late"]["pieces"], ["relief", "escort"])

    def test_changes_are_steps_that_can_be_undone_and_corrected(self):
        self.start()
        before = self.json("show game")
        self.run_cli("do game add-seat name=Centre side=company")
        self.run_cli("do game hand-to-seat seat=centre 'groups=Second Brigade' pieces=a")
        self.run_cli("do game rename-seat seat=centre name=Reserve")
        self.run_cli("do game remove-seat seat=left")
        seats = self.json("show game")["seats"]
        self.assertEqual(seats["centre"], {"name": "Reserve", "side": "company", "pieces": ["a", "c", "siege"]})
        self.assertEqual(seats["company"]["pieces"], ["b", "spare"])

        self.run_cli("amend game 2 seat=right")
        self.assertEqual(self.json("show game")["seats"]["right"]["pieces"], ["a", "c", "siege"])
        for _ in range(5):
            self.run_cli("undo game")
        self.assertEqual(self.json("show game"), before)

    def test_nonsense_changes_nothing(self):
        self.start()
        for action in ("add-seat name=X side=company id=rebels", "add-seat name=X side=company id=table",
                       "add-seat name=X side=company id=left", "hand-to-seat seat=left pieces=foe",
                       "hand-to-seat seat=left groups=Nowhere", "hand-to-seat seat=left", "remove-seat seat=rebels",
                       "rename-seat seat=nobody name=X", "rename-seat seat=left name=X --as left"):
            self.run_cli(f"do game {action}", 1)
        self.assertEqual(self.json("show game")["steps"], 0)

    def test_a_hidden_piece_changes_hands_in_secret(self):
        self.start(HEAD + SEATS + PIECES + AMBUSH)
        self.run_cli("do game hand-to-seat seat=right pieces=ambush")
        self.assertEqual(self.json("log game --as rebels"), [])
        self.assertNotIn("ambush", self.run_cli("show game --json --as rebels").stdout)
        self.assertEqual(self.each("seat", "show game --as left")["ambush"], "right")

    def test_each_officer_in_old_delhi_has_a_seat(self):
        self.new_game("old-delhi")
        self.run_cli("do game seat name=Latecomer")
        state = self.json("show game")
        officers = [name for name, piece in state["pieces"].items() if piece["kind"] == "officer"]
        self.assertEqual(len(officers), 7)
        for name in officers:
            self.assertEqual(state["seats"][name]["pieces"], [name])
        self.run_cli(f"do game unseat piece={officers[0]}")
        self.assertNotIn(officers[0], self.json("show game")["seats"])

    def test_the_grand_battle_seats_twelve_and_has_three_digits(self):
        self.new_game("grand-battle")
        state = self.json("show game")
        self.assertEqual(len(state["seats"]), 12)
        self.assertEqual({len(str(piece["number"])) for piece in state["pieces"].values()}, {3})

    def test_a_note_for_a_seat_is_its_own_and_stays_with_it(self):
        self.start()
        self.run_cli("do game note text=Sealed audience=left")
        self.run_cli("do game rename-seat seat=left name=Another")
        self.run_cli("amend game 1 text=Unsealed")
        for reader, told in (("left", True), ("umpire", True), ("right", False), ("company", False),
                             ("rebels", False), ("table", False)):
            self.assertEqual("ealed" in self.run_cli(f"log game --as {reader}").stdout, told, reader)
            self.assertEqual(len(self.json(f"log game --as {reader}")), 2 if told else 1, reader)

        self.run_cli("do game remove-seat seat=left")
        self.run_cli("do game add-seat name=Turncoat side=rebels id=left")
        self.assertNotIn("ealed", self.run_cli("log game --as left").stdout)


class Numbers(Case):
    def test_a_formation_runs_together_from_a_new_ten(self):
        self.start()
        self.assertEqual(self.each("number"), {"a": 11, "b": 12, "c": 21, "siege": 22, "spare": 31, "foe": 41})

    def test_a_formation_follows_a_written_number(self):
        self.start(HEAD + PIECES.replace("id: a,", "id: a, number: 112,"))
        self.assertEqual([self.each("number")[name] for name in "ab"], [112, 113])

    def test_hidden_pieces_and_reinforcements_leave_no_trace(self):
        self.start(game="plain")
        self.start(HEAD + SEATS + PIECES.replace("pieces:\n", "pieces:\n" + AMBUSH) + RELIEF)
        self.run_cli(f"do game {ADD} id=spy hidden-from=rebels")
        for game in ("plain", "game"):
            self.run_cli(f"do {game} {ADD} id=late 'group=First Brigade'")
        self.assertEqual(self.each("number", "show game --as rebels"), self.each("number", "show plain"))
        self.assertEqual(self.each("number")["late"], 13)

        self.run_cli("do game set midday=true")
        numbers = self.each("number")
        self.assertEqual(numbers["escort"], numbers["relief"] + 1)
        self.assertEqual(len(set(numbers.values()) - {None}), len(numbers))

    def test_a_written_number_that_leaves_a_gap_draws_a_warning(self):
        text = HEAD + PIECES.replace("id: a,", "id: a, number: 1,").replace("id: b,", "id: b, number: 3,")
        self.assert_problem(text + AMBUSH.replace("{", "{number: 2, "), "11:14", "gives away", 0)

    def test_duplicates_are_errors(self):
        text = HEAD + PIECES.replace("id: a,", "id: a, number: 7,")
        self.assert_problem(text.replace("id: c,", "id: c, number: 7,"), "6:21", "already has the number 7")
        self.assert_problem(text + RELIEF.replace("id: relief,", "number: 7,"), "14:18", "already has the number 7")

        self.start(text + RELIEF.replace("id: relief,", "number: 50,"))
        for action in ("set piece=c number=7", "set piece=c number=50", f"{ADD} number=7"):
            self.run_cli(f"do game {action}", 1)

    def test_a_number_names_a_piece_and_an_id_wins(self):
        self.start(HEAD + PIECES.replace("id: a,", "id: a, number: 5,").replace("id: b,", "id: b, number: 6,")
                   .replace("id: spare", 'id: "5"'))
        self.run_cli("do game set piece=5 notes=id")
        self.assertEqual(self.json("do game set piece=6 notes=number")["arguments"]["piece"], "b")
        notes = self.each("notes")
        self.assertEqual((notes["5"], notes["a"], notes["b"]), ("id", None, "number"))

    def test_a_player_cannot_find_a_hidden_piece_by_its_number(self):
        self.start(HEAD + PIECES + AMBUSH)
        number = self.each("number")["ambush"]
        refusal = self.run_cli(f"odds game fire piece=foe target={number} --as rebels", 1).stderr
        self.assertIn(f"There is no piece “{number}”", refusal)

    def test_a_correction_keeps_the_numbers_on_the_labels(self):
        self.start()
        self.run_cli(f"do game {ADD} id=x")
        self.run_cli(f"do game {ADD} id=y")
        self.run_cli("amend game 1 --drop")
        self.assertEqual(self.each("number")["y"], 33)

    def test_games_saved_without_numbers_get_them_alike_at_each_opening(self):
        for frozen in sorted((TESTS / "formats" / "format-1").glob("*.sandtable")):
            shutil.copy(frozen, self.folder / "game")
            numbers = self.each("number")
            given = [number for number in numbers.values() if number is not None]
            self.assertTrue(given and len(set(given)) == len(given), frozen.stem)
            self.run_cli("do game note text=Upgraded")
            self.assertEqual(self.each("number"), numbers, frozen.stem)

    def test_a_rule_set_keeps_its_own_number_and_seat(self):
        self.start("""\
title: Chariots
rules: custom
rule-set:
  kinds: [{id: chariot}]
  values: [{id: number, default: 4}, {id: seat, type: text, default: wicker}, {id: seating, of: [game]}]
sides: [{id: greens}]
pieces: [{id: one, kind: chariot, side: greens}, {id: two, kind: chariot, side: greens, number: 4}]
""")
        self.run_cli("do game add-seat name=Driver side=greens")
        self.run_cli("do game hand-to-seat seat=driver pieces=12")
        two = self.json("show game")["pieces"]["two"]
        self.assertEqual([two[key] for key in ("number", "seat", "sandtable.number", "sandtable.seat")],
                         [4, "wicker", 12, "driver"])


tap.main()
