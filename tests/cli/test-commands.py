"""sandtable-cli, as a script would use it."""
# SPDX-License-Identifier: GPL-3.0-or-later

import subprocess

import tap
from cli import PROGRAM, CliCase


class Commands(CliCase):
    def test_list_names_scenarios_that_check_clean(self):
        listed = self.json("list")
        self.assertIn({"name": "wadi-halt", "title": "The Relief of Wadi Halt", "rules": "bundok"}, listed)
        self.assertEqual(self.run_cli("check first-patrol wadi-halt").stdout, "")

    def test_check_locates_problems(self):
        (self.folder / "bad.yaml").write_text("title: T\nrules: bundock\nsides: [{id: a}]\n")
        self.assertRegex(self.run_cli("check bad.yaml", 1).stdout, "^bad.yaml:2:8: error: .*“bundok”")
        self.run_cli("new bad.yaml game", 1)
        self.assertFalse((self.folder / "game").exists())

    def test_check_plays_the_examples_of_a_rule_set_alone(self):
        rules = ("kinds: [{id: foot}]\n"
                 "actions: [{id: dash, steps: [{id: die, roll: d6}, {id: far, is: die + 1}]}]\nexamples:\n"
                 "  - {name: A dash, pieces: [{id: a, side: red, kind: foot}], do: dash piece=a, dice: 3, outcome: ")
        (self.folder / "ours.yaml").write_text(rules + "4}\n")
        self.assertEqual(self.run_cli("check ours.yaml").stdout, "")
        (self.folder / "ours.yaml").write_text(rules + "5}\n")
        self.assertRegex(self.run_cli("check ours.yaml", 1).stdout, "^ours.yaml:4:[0-9]+: error: .*“4”.*“5”")

    def test_new_never_overwrites(self):
        (self.folder / "game").write_text("precious")
        self.run_cli("new first-patrol game", 1)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["precious"])

    def test_a_step_reports_its_rolls_and_changes(self):
        self.new_game("bundok")
        self.assertEqual(self.json("do game draw --dice QH")["rolls"][0]["result"], "QH")
        step = self.json("do game fire piece=guns target=fort aim=structure range=10 --dice 1/4/5/6")
        self.assertEqual((step["action"], step["outcome"]), ("fire", "3"))
        self.assertEqual([(roll["dice"], roll["need"], roll["result"]) for roll in step["rolls"]], [(4, 4, 3)])
        self.assertIn({"piece": "fort", "property": "structure", "before": 12, "after": 9}, step["changes"])
        self.assertEqual(len(self.json("log game")), 2)

    def test_odds_are_exact(self):
        self.new_game("bundok")
        self.assertEqual(self.json("odds game fire piece=guns target=fort aim=structure range=10 --force"),
                         {"exact": True, "outcomes": {"0": 1 / 16, "1": 4 / 16, "2": 6 / 16, "3": 4 / 16, "4": 1 / 16}})

    def test_undo_and_redo_give_equal_bytes(self):
        self.new_game("wadi-halt")
        before = self.run_cli("show game --json").stdout
        self.run_cli("do game draw")
        after = self.run_cli("show game --json").stdout
        self.run_cli("undo game")
        self.assertEqual(self.run_cli("show game --json").stdout, before)
        self.run_cli("undo game", 1)
        self.run_cli("redo game")
        self.assertEqual(self.run_cli("show game --json").stdout, after)

    def test_each_failure_has_its_status_and_leaves_the_file(self):
        game = self.new_game("bundok")
        kept = game.read_bytes()
        for command, status in [("do game fire piece=ghost target=fort", 1), ("do game dance", 1),
                                ("do game fire piece=guns --force", 1), ("show missing", 1),
                                ("show game --as nobody", 1), ("do game", 2), ("do game draw --loud", 2),
                                ("do game set fort", 2), ("dance", 2), ("", 2), ("new a b --seed x", 2),
                                ("do game fire piece=guns target=fort range=10", 3)]:
            self.assertNotEqual(self.run_cli(command, status).stderr, "")
        self.assertEqual(game.read_bytes(), kept)

    def test_actions_are_those_on_offer(self):
        self.new_game("bundok")
        self.assertNotIn("fire", [offer["action"] for offer in self.json("actions game")])
        self.run_cli("do game draw --dice AS")
        offers = {offer["action"]: offer for offer in self.json("actions game")}
        self.assertIn("warband", offers["move"]["pieces"])
        self.assertNotIn("first", offers["move"]["pieces"])

    def test_any_script_works_in_any_locale_and_cannot_steer_the_terminal(self):
        self.environment["LC_ALL"] = "C"
        self.new_game("bundok", "युद्ध")
        self.run_cli("do युद्ध set piece=first 'name=पलटन\x1b[2J'")
        self.assertEqual(self.json("show युद्ध")["pieces"]["first"]["name"], "पलटन\x1b[2J")
        for command in ("show युद्ध", "log युद्ध", "log युद्ध --json"):
            self.assertNotIn("\x1b", self.run_cli(command).stdout)

    def test_scripts_at_the_same_moment_lose_no_step(self):
        self.new_game("bundok")
        runs = [subprocess.Popen([PROGRAM, "do", "game", "note", f"text={n}"], cwd=self.folder,
                                 stdout=subprocess.DEVNULL) for n in range(6)]
        done = sum(run.wait() == 0 for run in runs)
        self.assertGreater(done, 0)
        self.assertEqual(self.json("show game")["steps"], done)

    def test_a_damaged_game_is_recovered_into_a_copy(self):
        game = self.new_game("bundok")
        for text in ("one", "two", "three"):
            self.run_cli(f"do game note text={text}")
        game.write_bytes(game.read_bytes().replace(b"two", b"tw0"))
        self.assertIn("recover", self.run_cli("do game draw", 1).stderr)
        self.run_cli("recover game copy")
        self.run_cli("do copy draw")
        self.assertEqual(self.json("show copy")["steps"], 2)


tap.main()
