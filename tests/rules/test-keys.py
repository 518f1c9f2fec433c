"""The game in docs/architecture.md compiles, and does not with any one name or type wrong."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

SOURCE, BUILD = map(Path, sys.argv[1:])
LAYERS = [SOURCE / "src" / layer for layer in ("model", "engine", "rules/shared")]
MANUAL = (SOURCE / "docs/architecture.md").read_text(encoding="utf-8")
JOUST = re.search(r"## Adding a game.*?```c\n(.*?)```", MANUAL, re.DOTALL)[1]

ARMS = """
static const SandChoice arms[] = { { "lance", "Lance" }, { "sword", "Sword" }, {} };
const SandProperty more_properties[] = {
  { "arm", "Arm", .type = SAND_VALUE_CHOICE, .initial = "lance", .choices = arms },
  {},
};
"""


def find_compiler():
    """The command that compiles the rules, with no output, and with warnings left as warnings."""
    commands = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    words = shlex.split(next(entry["command"] for entry in commands if entry["file"].endswith("sand-registry.c")))
    return [word for word in words[:words.index("-MD")] if word != "-Werror"] + ["-fsyntax-only"]


def build(text):
    """What the build says against a game, or None if it takes it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "joust"
        outputs = [Path(scratch) / f"sand-joust-keys.{ending}" for ending in "hcd"]
        folder.mkdir()
        (folder / "sand-joust.c").write_text(text, encoding="utf-8")

        for command in ([sys.executable, SOURCE / "build-aux/make-keys", *outputs, *LAYERS, folder],
                        [*find_compiler(), f"-I{scratch}", folder / "sand-joust.c"]):
            result = subprocess.run(command, cwd=BUILD, capture_output=True, text=True)
            if result.returncode != 0:
                return result.stderr
    return None


class Keys(unittest.TestCase):
    def assert_refused(self, right, wrong, complaint=None):
        self.assertIn(right, JOUST)
        self.assertIn(complaint or wrong, build(JOUST.replace(right, wrong)) or "")

    def test_the_example_compiles(self):
        self.assertIsNone(build(JOUST))

    def test_a_misspelt_name_does_not(self):
        self.assert_refused("KEY_UNHORSED", "KEY_UNHORSEN")
        self.assert_refused("ARG_TARGET", "ARG_TRAGET")
        self.assert_refused("COLUMN_NEED", "COLUMN_NEEDS")

    def test_a_kind_or_a_house_rule_must_exist(self):
        condition = "hits == 2"
        self.assertIsNone(build(JOUST.replace(condition, "sand_is_kind (target, KIND_KNIGHT)")))
        self.assert_refused(condition, "sand_is_kind (target, KIND_KNIGHT, KIND_NIGHT)", "KIND_NIGHT")
        self.assert_refused(condition, "sand_house_rule (sand_get_game (target), HOUSE_RULE_FOUL)", "HOUSE_RULE_FOUL")

    def test_a_renamed_row_takes_its_constant_with_it(self):
        self.assert_refused('"unhorsed"', '"thrown"', "KEY_UNHORSED")

    def test_a_string_is_not_a_key(self):
        self.assert_refused("KEY_UNHORSED", '"unhorsed"', "SandBooleanKey")

    def test_a_game_has_the_shared_names_and_not_another_games(self):
        self.assertIsNone(build(JOUST.replace("KEY_UNHORSED", "KEY_LEFT_TABLE")))
        self.assert_refused("KEY_UNHORSED", "KEY_FAILED_MORALE")

    def test_a_switch_is_not_a_count(self):
        self.assert_refused("sand_get_boolean", "sand_get_int", "SandIntKey")

    def test_only_an_entity_is_an_entity(self):
        self.assert_refused("sand_get_game (knight)", "sand_get_game (r)", "SandAnyEntity")

    def test_a_default_must_be_one_of_the_choices(self):
        self.assertIsNone(build(JOUST + ARMS))
        self.assertIn("not one of its choices", build(JOUST + ARMS.replace('= "lance"', '= "lanse"')) or "")


tap.main()
