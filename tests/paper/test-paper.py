"""What paper says of pieces that arrive later, of dice not yet rolled, of each turn, and of long text."""
# SPDX-License-Identifier: GPL-3.0-or-later

import csv
import json
import re

import tap
from paper import PAPERS, PaperCase

BLANK = "________"
RIFLES = {"kind": "infantry", "regular": True, "weapon": "rifle"}
FORD = {
    "title": "The Ford", "rules": "bundok", "map": {"size": [48, 36]}, "victory": [{"losses": "units"}],
    "sides": [{"id": "red", "cards": "red"}, {"id": "blue", "cards": "black"}],
    "pieces": [{"id": "picket", "side": "red", **RIFLES, "figures": 10, "at": [10, 10]},
               {"id": "band", "side": "blue", "kind": "infantry", "weapon": "rifle", "figures": 30, "at": [10, 20]}],
}
RELIEF = [
    {"turn": 3, "bring": [{"id": "relief", "side": "red", **RIFLES, "figures": 21, "at": [14, 14]}]},
    {"when": {"piece": "picket", "property": "figures", "at-most": 2},
     "bring": [{"id": "stragglers", "side": "red", **RIFLES, "figures": 4, "at": [4, 4]},
               {"id": "colonel", "side": "red", "kind": "character", "statement": "Never late", "at": [6, 4]}]},
]


def numbered(stem, count):
    """Words that each occur once."""
    return " ".join(f"{stem}{n}z" for n in range(count))


class Paper(PaperCase):
    def write(self, scenario):
        (self.folder / "a.yaml").write_text(json.dumps(scenario))

    def start(self, scenario):
        self.write(scenario)
        self.run_cli("new a.yaml game --seed 1")

    def turns(self, reader=""):
        """From the heading of each of the report's turns to its HTML."""
        self.run_cli(f"export game report {reader} -o out.html")
        sections = re.findall(r"<h2>((?:Cards Turned|Turn) \d.*?)</h2>(.*?)(?=<h2>|<footer>)",
                              (self.folder / "out.html").read_text(), re.S)
        return dict(sections)

    def test_the_umpire_is_told_of_pieces_that_arrive_later(self):
        self.start(FORD | {"events": RELIEF})
        for source in ("a.yaml", "game"):
            self.assertIn("Regular · Rifles 3 35", self.read(f"{source} briefing"))
            self.assertRegex(self.read(f"{source} roster"), r"(?s)Still to Arrive.*Relief.*21 of 21.*Cards Turned 3")
            self.assertRegex(self.read(f"{source} cards"),
                             r"(?s)Colonel.*Never late.*Labels.*Relief\s+[78]\d\d\s+Stragglers\s+[78]\d\d")
        self.run_cli("export game roster -o out.csv")
        rows = csv.DictReader((self.folder / "out.csv").read_text(encoding="utf-8-sig").splitlines())
        self.assertEqual([row["id"] for row in rows if row["arrives"]], ["relief", "stragglers", "colonel"])

    def test_no_side_is_told_of_them(self):
        self.start(FORD | {"events": RELIEF})
        for reader in ("red", "blue", "table"):
            self.run_cli(f"export game roster --as {reader} -o out.csv")
            papers = "".join(self.read(f"game {paper} --as {reader}") for paper in PAPERS)
            self.assertNotRegex(papers + (self.folder / "out.csv").read_text(), "(?i)relief|straggler|colonel|arrive")

    def test_a_piece_that_has_arrived_is_listed_once(self):
        self.start(FORD | {"events": RELIEF})
        self.play(*["draw --force"] * 3)
        self.assertEqual(self.read("game roster").split("Still to Arrive")[0].count("21 of 21"), 1)
        self.assertEqual(self.read("game cards").count("Relief"), 1)
        self.assertIn("Regular · Rifles 3 35", self.read("game briefing"))

    def test_a_playtest_counts_the_losses_of_a_late_arrival(self):
        ambush = {"turn": 2, "set": [{"piece": "relief", "figures": 0}]}
        self.write(FORD | {"events": [RELIEF[0] | {"turn": 1}, ambush]})
        losses = self.json("playtest a.yaml --games 3 --seed 1")["losses"]
        self.assertIn({"piece": "relief", "name": "Relief", "side": "red", "fell": 1, "lost": 1}, losses)

    def test_a_scenario_has_blanks_where_a_game_has_results(self):
        briefing = self.read("old-delhi briefing")
        self.assertIn(f"Fuse: {BLANK}", briefing)
        self.assertIn(f"Loyalty: {BLANK}", briefing)
        self.assertIn(f"Blips: {BLANK}", self.read("prison-break briefing"))
        for paper in ("briefing", "roster", "cards"):
            self.assertNotRegex(self.read(f"old-delhi {paper}"),
                                r"(?<!the )Fuse: \d|hiding \d|Figures: \d|Magazine: \d")
            self.assertNotRegex(self.read(f"prison-break {paper}"), r"Blips: \d")

        self.new_game("old-delhi")
        self.assertRegex(self.read("game briefing"), r"Magazine [^\n]*Fuse: \d")

    def test_what_a_late_arrival_will_roll_is_blank_in_a_game_too(self):
        self.start({"title": "T", "rules": "delhi", "sides": [{"id": "british"}, {"id": "city"}],
                    "pieces": [{"id": "fane", "side": "british", "kind": "officer"}],
                    "events": [{"turn": 2, "bring": [{"id": "guide", "kind": "townsperson", "loyalty": "doubtful"}]}]})
        self.assertIn(f"Guide Loyalty: {BLANK}", self.read("game briefing"))

    def test_an_arrival_is_in_its_own_turn_and_an_idle_turn_has_no_map(self):
        self.start(FORD | {"events": RELIEF})
        self.play(*["draw --force"] * 7, "place piece=band at=30,30", *["draw --force"] * 7)
        turns = self.turns()
        self.assertEqual({turn: html.count("<img") for turn, html in turns.items() if "<img" in html},
                         {"Cards Turned 3": 1, "Cards Turned 7": 1})
        self.assertIn("Relief arrived", turns["Cards Turned 3"])

    def test_an_arrival_that_nobody_sees_makes_no_map_for_them(self):
        hidden = RELIEF[0]["bring"][0] | {"hidden-from": ["blue"]}
        self.start(FORD | {"events": [{"turn": 2, "bring": [hidden]}]})
        self.play(*["draw --force"] * 3)
        self.assertIn("<img", "".join(self.turns("--as red").values()))
        self.assertNotIn("<img", "".join(self.turns("--as blue").values()))

    def assert_whole(self, arguments, *texts):
        self.run_cli(f"export {arguments} -o out.pdf")
        printed = set(re.findall(r"\w+", self.tool("pdftotext", "-raw", "out.pdf", "-")))
        self.assertEqual([word for text in texts for word in text.split() if word not in printed][:5], [], arguments)

    def test_no_text_is_cut_short(self):
        for length in (15, 90, 1500):
            title, side, name, label, statement, notes, remind, say = (
                numbered(stem, length) for stem in ("t", "s", "n", "l", "w", "o", "r", "y"))
            self.start(FORD | {
                "title": title, "sides": [{"id": "red", "name": side}, {"id": "blue"}],
                "events": [{"turn": 9, "remind": remind, "say": say}],
                "pieces": [{"kind": "character", "side": "red", "name": name, "statement": statement, "notes": notes},
                           {"id": "band", "side": "red", **RIFLES, "figures": 9, "name": label, "at": [20, 20]}]})
            self.play("set piece=band figures=3")
            self.assert_whole("game briefing", title, side, remind)
            self.assert_whole("game roster", title, side, name, label, notes)
            self.assert_whole("game cards", title, name, label, statement, say)
            self.assert_whole("game map", title, side, *[label] * (length == 15))
            self.assert_whole("game report", title, side)
            (self.folder / "game").unlink()

    def test_a_word_longer_than_a_page_keeps_every_letter(self):
        self.write(FORD | {"briefing": "é" * 9001})
        self.assertEqual(self.read("a.yaml briefing").count("é"), 9001)

    def test_the_key_of_a_map_names_every_side(self):
        names = numbered("Faction", 32)
        self.write({"title": "T", "rules": "bundok", "map": {"size": [48, 36]},
                    "sides": [{"id": f"s{n}", "name": name} for n, name in enumerate(names.split())]})
        self.assert_whole("a.yaml map", names)
        self.assertEqual(self.pages()[0], 1)


tap.main()
