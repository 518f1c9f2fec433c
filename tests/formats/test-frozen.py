"""Files that earlier versions wrote still open whole. docs/formats.md says how they are frozen."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import shutil

import tap
from cli import TESTS, CliCase

FROZEN = sorted((TESTS / "formats").glob("format-*/*.sandtable"))


def read_states(frozen):
    return json.loads(frozen.with_suffix(".json").read_text())


class Frozen(CliCase):
    def assert_holds(self, actual, expected, where):
        """A later version may add properties, but every value that was frozen must be there."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assertIn(key, actual, where)
                self.assert_holds(actual[key], value, f"{where}.{key}")
        elif isinstance(expected, list):
            self.assertEqual(len(actual), len(expected), where)
            for index, value in enumerate(expected):
                self.assert_holds(actual[index], value, f"{where}[{index}]")
        else:
            self.assertEqual(actual, expected, where)

    def assert_state(self, frozen, moment):
        shown = self.run_cli("show game --json")
        state, expected = json.loads(shown.stdout), read_states(frozen)[moment]
        self.assertEqual(shown.stderr, "", "nothing may be dropped")
        self.assertEqual(list(state["pieces"]), list(expected["pieces"]))
        self.assert_holds(state, expected, f"{frozen.stem}.{moment}")
        return state

    def test_every_game_has_been_frozen(self):
        games = {entry["rules"] for entry in self.json("list")}
        rule_sets = {path.stem for path in (TESTS.parent / "data/rule-sets").glob("*.yaml")}
        self.assertEqual({path.stem for path in FROZEN}, games | rule_sets)

    def test_saved_games_open_whole_and_undo_to_the_start(self):
        for frozen in FROZEN:
            game = shutil.copy(frozen, self.folder / "game")
            self.assert_state(frozen, "end")
            self.assertEqual(self.json("branches game"), read_states(frozen).get("branches", []))
            self.run_cli("undo game")
            # The rest of the way back is written as a line, which spares a run of the program for each step.
            with open(game, "a") as file:
                file.write('{"go-to":0}\n')
            self.assert_state(frozen, "start")

    def test_scenarios_start_as_they_did(self):
        for frozen in FROZEN:
            shutil.copy(frozen.with_suffix(".scenario.yaml"), self.folder / "s.yaml")
            self.run_cli("new s.yaml game --seed 1")
            self.assert_state(frozen, "scenario")
            (self.folder / "game").unlink()

    def test_a_d66_that_was_rolled_as_one_die_is_kept(self):
        shutil.copy(TESTS / "formats/one-die-d66.sandtable", self.folder / "game")
        self.assertEqual(self.run_cli("show game").stderr, "")
        self.assertIn("d66: 9", self.run_cli("log game").stdout)
        roll = json.loads(self.run_cli("do game mishap --dice 3/5 --json").stdout)["rolls"][0]
        self.assertEqual((roll["dice"], roll["faces"], roll["result"]), (2, [3, 5], 35))
        self.assertEqual(self.run_cli("show game").stderr, "")
        self.assertIn("d66: 35", self.run_cli("log game").stdout)


tap.main()
