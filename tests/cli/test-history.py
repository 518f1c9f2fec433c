"""amend, branches and restore; and what becomes of old and damaged games."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import shutil

import tap
from cli import TESTS, CliCase

DUEL = """title: Duel
briefing: Hold the ford.
rules: bundok
sides: [{id: red, cards: red}, {id: blue, cards: black}]
pieces:
  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}
  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}
"""
OLD = TESTS / "formats" / "format-1" / "bundok.sandtable"


class History(CliCase):
    def duel(self, dice):
        """B6: eight rifles throw four dice, which need 4 at short range and 5 against soft cover."""
        (self.folder / "duel.yaml").write_text(DUEL)
        self.run_cli("new duel.yaml game --seed 1")
        self.run_cli("do game draw --dice KH")
        self.run_cli(f"do game fire piece=a target=b range=2 --dice {dice}")
        return self.folder / "game"

    def figures(self, piece):
        return self.json("show game")["pieces"][piece]["figures"]

    def test_a_correction_is_previewed_kept_marked_and_undone(self):
        game = self.duel("4/4/5/1")
        self.run_cli("do game note text=Later")
        before = game.read_bytes()

        self.assertIn("B · Figures: 19, not 17", self.json("amend game 2 cover=soft --preview")["differences"])
        self.assertEqual(game.read_bytes(), before)

        self.run_cli("amend game 2 cover=soft")
        self.assertEqual(self.figures("b"), 19)
        self.assertEqual([step["corrected"] for step in self.json("log game")], [False, True, False])
        self.assertTrue(game.read_bytes().startswith(before))

        self.run_cli("undo game")
        self.assertEqual((self.figures("b"), self.json("show game")["steps"]), (17, 3))

    def test_the_log_says_where_a_step_was_dropped(self):
        self.duel("3")
        self.run_cli("amend game 2 --drop")
        self.assertRegex(self.run_cli("log game").stdout, r"\nDropped: A .*\n$")
        self.run_cli("do game note text=Later")
        self.assertRegex(self.run_cli("log game").stdout, r"\nDropped: A .*\n2. Note")
        self.assertEqual(self.figures("b"), 20)

    def test_a_question_fails_and_says_what_it_needs(self):
        game = self.duel("3")
        self.run_cli("do game fire piece=b target=a range=2 --dice 2 --force")
        before = game.read_bytes()

        self.assertIn("--dice", self.run_cli("amend game 2 cover=soft --force", 1).stderr)
        self.assertIn("--answer 3=", self.run_cli("amend game 2 cover=soft --dice 1", 1).stderr)
        self.run_cli("amend game 1 --dice KS", 3)
        for words, status in (("2", 2), ("2 cover=soft --drop", 2), ("two --drop", 2), ("4 --drop", 1),
                              ("2 cuver=soft", 1), ("2 --dice 9", 1), ("3 --drop --answer 2=roll", 1)):
            self.run_cli(f"amend game {words}", status)
        self.assertEqual(game.read_bytes(), before)

        self.run_cli("amend game 2 cover=soft --dice 1 --answer 3=4")
        self.assertEqual((self.figures("a"), self.figures("b")), (4, 19))

    def test_steps_that_are_gone_back_over_can_be_restored(self):
        self.duel("3")
        self.run_cli("do game note text=Later")
        self.run_cli("undo game")
        self.run_cli("undo game")
        self.assertEqual(self.json("branches game"), [])

        said = self.run_cli("do game note text=Instead").stderr
        (branch,) = self.json("branches game")
        self.assertIn(f"set aside. “restore GAME {branch['id']}”", said)
        self.assertEqual((branch["from"], branch["steps"]), (1, 2))

        self.run_cli("restore game 99", 1)
        self.run_cli(f"restore game {branch['id']}")
        self.assertEqual((self.figures("b"), self.json("show game")["steps"]), (17, 3))
        self.assertEqual([(branch["from"], branch["steps"]) for branch in self.json("branches game")], [(1, 1)])

    def test_an_old_game_is_upgraded_at_its_first_write_with_the_original_beside_it(self):
        game = self.folder / "game"
        shutil.copy(OLD, game)
        before = self.json("show game")
        self.run_cli("do game no-such-action", 1)
        self.assertEqual([path.read_bytes() for path in self.folder.glob("game*")], [OLD.read_bytes()])

        self.run_cli("do game note text=Onward")
        self.assertEqual(json.loads(game.read_text().splitlines()[0])["sandtable"], 2)
        self.assertEqual((self.folder / "game.format-1").read_bytes(), OLD.read_bytes())

        self.run_cli("undo game")
        self.assertEqual(self.json("show game"), before)
        self.assertEqual(len(list(self.folder.glob("game*"))), 2)

    def test_a_changed_briefing_is_mended_from_the_second_copy(self):
        game = self.duel("3")
        before = self.json("show game")
        game.write_bytes(game.read_bytes().replace(b"Hold the", b"Fold the", 1))

        self.assertIn("second copy", self.run_cli("show game").stderr)
        self.assertEqual(self.json("show game"), before)
        self.run_cli("do game note text=Onward")
        self.assertEqual(self.run_cli("show game").stderr, "")
        self.assertIn(b"Fold the", (self.folder / "game.damaged").read_bytes())

    def test_a_changed_line_with_no_second_copy_is_rescued_and_put_in_doubt(self):
        game = self.folder / "game"
        shutil.copy(OLD, game)
        n_steps = self.json("show game")["steps"]
        game.write_bytes(OLD.read_bytes().replace(b"Relief", b"Belief", 1))

        self.run_cli("do game note text=Onward", 1)
        self.assertIn("in doubt", self.run_cli("recover game copy").stderr)
        self.assertEqual(self.run_cli("show copy").stderr, "")
        self.assertEqual(self.json("show copy")["steps"], n_steps)

    def test_zeros_at_the_end_are_not_taken_for_one_unfinished_line(self):
        game = self.duel("3")
        whole = game.read_bytes()
        first_step = whole.index(b'\n{"do"') + 1
        for kept in (first_step - 30, first_step, first_step + 30):
            game.write_bytes(whole[:kept].ljust(len(whole), b"\0"))
            notice = self.run_cli("show game").stderr
            self.assertRegex(notice, r"unreadable: \d")
            self.assertIn("Many steps may be missing", notice)
            self.run_cli("do game note text=Onward", 1)


tap.main()
