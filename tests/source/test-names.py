"""Code outside the games' folders names no scenario and nothing that is one game's own.

The constants for a game's names do not compile there, so this looks for the same names as strings.
"""
# SPDX-License-Identifier: GPL-3.0-or-later

import re
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[2]
RULES = ROOT / "src/rules"
GAMES = [*(RULES / "games").iterdir(), RULES / "custom"]
STRING = r'"(?:\\.|[^"\\\n])*"'
ROW = re.compile(r'(?:\{|SAND_SWITCH \()\s*(?:\.name = )?"([a-z][a-z0-9-]*)",\s*(?:\.label = )?N_ \(')
DECLARED = re.compile(r"^SAND_DECLARE_KEY \([A-Z]+_(\w+),", re.MULTILINE)
# The calls that take the name of a property, a kind, an action or an argument, or compare one.
LOOK_UP = re.compile(r"sand_(key|view|pending_action|rules|schema|kind|request|action|import|word|words)_\w+"
                     r"|g_str_equal|strcmp|g_strcmp0")
# Words that these files compare for a purpose of their own.
COINCIDENCES = {
    "sand-battlescribe.c": {"unit"},
    "sand-bench-setup.c": {"action"},
    "sand-call-body.c": {"key"},
    "sand-completion-rules.c": {"die", "from", "of", "outcome"},
    "sand-completion.c": {"modifiers", "steps", "tables"},
    "sand-editor-commands.c": {"save"},
    "sand-form-rule-set.c": {"choice", "choices", "default"},
    "sand-formula-functions.c": {"down"},
    "sand-history-commands.c": {"drop"},
    "sand-rule-renaming.c": {"columns"},
    "sand-journal-step.c": {"enemy"},
    "sand-rule-trial.c": {"friend"},
    "sand-players-undo.c": {"drop"},
    "sand-seats.c": {"umpire"},
    "sand-view.c": {"umpire"},
    "sand-window.c": {"save"},
}


def read(path):
    return re.sub(rf"({STRING}|'\"')|/\*.*?\*/", lambda match: match[1] or " ", path.read_text(encoding="utf-8"),
                  flags=re.DOTALL)


def find_look_ups(text):
    """Each string that is an argument of a look-up."""
    calls = []
    for match in re.finditer(rf"{STRING}|'(?:\\.|[^'\\])'|(\w+) \(|[()]", text):
        if match[0].endswith("("):
            calls.append(match[1] or "")
        elif match[0] == ")" and calls:
            calls.pop()
        elif match[0].startswith('"') and calls and LOOK_UP.fullmatch(calls[-1]):
            yield match[0][1:-1]


def gather(pattern, texts):
    return {name.lower().replace("_", "-") for text in texts for name in pattern.findall(text)}


class Names(unittest.TestCase):
    def setUp(self):
        texts = {path: read(path) for path in (ROOT / "src").rglob("*.[ch]")}
        self.games = {game: [text for path, text in texts.items() if game in path.parents] for game in GAMES}
        self.generic = {path: text for path, text in texts.items() if not set(GAMES) & set(path.parents)}
        common = [text for path, text in self.generic.items()
                  if path.relative_to(ROOT).parts[1] in ("model", "engine", "rules")]
        self.own = (gather(ROW, sum(self.games.values(), [])) - gather(ROW, common) - gather(DECLARED, common))

    def test_the_games_own_names_are_found(self):
        self.assertLessEqual({"starting-figures", "traits", "mob", "sentries", "weapon"}, self.own)
        self.assertEqual(list(find_look_ups('f (sand_key_named ("mob"), _ ("mob"));')), ["mob"])

    def test_no_games_own_name_is_looked_up(self):
        found = [(path.name, name) for path, text in self.generic.items() for name in find_look_ups(text)
                 if name in self.own - COINCIDENCES.get(path.name, set())]
        self.assertEqual(found, [])

    def test_no_scenario_or_game_is_named(self):
        names = {path.name.split(".")[0] for folder in ("scenarios", "templates")
                 for path in (ROOT / "data" / folder).iterdir()}
        texts = self.generic | {path: path.read_text(encoding="utf-8") for path in (ROOT / "ui").glob("*.ui")}
        self.assertIn("wadi-halt", names)
        self.assertEqual([(path.name, name) for path, text in texts.items() for name in names
                          if f'"{name}"' in text or f">{name}<" in text], [])

    def test_no_rule_is_cited_outside_the_rules(self):
        self.assertEqual([path.name for path, text in self.generic.items()
                          if RULES not in path.parents and re.search(r'"[A-Z]\d+ [TRS]"', text)], [])


tap.main()
