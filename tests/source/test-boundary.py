"""Code that shows a game, or plays it for a side, does not compile if it reaches for the game itself."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

import tap

BUILD = Path(sys.argv[1])
COMMANDS = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
# Prompts and automatic players are part of the rules.
BEHIND_A_VIEW = ["src/render/", "src/paper/", "src/formats/json/", "src/server/page/", "src/rules/",
                 "src/app/players/", "src/app/map/"]


def find_compilers(folder):
    """Each different command that compiles a file of the folder, with no output and warnings left as warnings."""
    lines = [shlex.split(entry["command"])
             for entry in COMMANDS if folder in entry["file"] and ".p/" not in entry["file"]]
    return {tuple(word for word in words[:words.index("-MD")] if word != "-Werror") for words in lines}


def complain(compiler, header, game):
    """What the compiler says against a function that gets a game from a view, or "" if it takes it."""
    text = f'#include "sand-view.h"\n#include "{header}"\nstatic SandGame *get (SandView *view) {{ return {game}; }}\n'
    result = subprocess.run([*compiler, "-fsyntax-only", "-xc", "-"],
                            input=text, cwd=BUILD, capture_output=True, text=True)
    return result.stderr if result.returncode != 0 else ""


class Boundary(unittest.TestCase):
    def assert_each_layer_says(self, header, game, complaint):
        for folder in BEHIND_A_VIEW:
            compilers = find_compilers(folder)
            self.assertTrue(compilers, folder)
            for compiler in compilers:
                with self.subTest(folder):
                    said = complain(compiler, header, game)
                    self.assertEqual(bool(said), bool(complaint), said)
                    self.assertIn(complaint, said)

    def test_the_views_own_game_is_there_for_the_asking(self):
        self.assert_each_layer_says("sand-view.h", "sand_view_get_game (view)", "")

    def test_the_engine_can_reach_the_game_itself(self):
        for compiler in find_compilers("src/engine/sand-commit.c"):
            self.assertEqual(complain(compiler, "sand-view-source.h", "sand_view_get_source (view)"), "")

    def test_the_way_back_cannot_be_included(self):
        self.assert_each_layer_says("sand-view-source.h", "sand_view_get_source (view)", "sand-view-source.h")

    def test_nor_called_without_its_header(self):
        self.assert_each_layer_says("sand-model-private.h", "sand_view_get_source (view)", "sand_view_get_source")

    def test_a_view_cannot_be_looked_into(self):
        self.assert_each_layer_says("sand-model-private.h", "view->source", "SandView")

    def test_a_saved_game_and_the_session_are_out_of_reach(self):
        self.assert_each_layer_says("sand-save.h", "NULL", "sand-save.h")
        self.assert_each_layer_says("sand-session.h", "NULL", "sand-session.h")

    def test_no_include_goes_round_by_a_path(self):
        for path in (Path(__file__).resolve().parents[2] / "src").rglob("*.[ch]"):
            self.assertNotRegex(path.read_text(encoding="utf-8"), r'#include "[^"]*(\.\.|unfiltered)/', path.name)


tap.main()
