"""sandtable-cli export, with each file read back as its reader would get it."""
# SPDX-License-Identifier: GPL-3.0-or-later

import csv
import html.parser
import os
import re
import xml.etree.ElementTree

import tap
from paper import PAPERS, PaperCase

AWKWARD = "<b>&=1+1"
# Enough for a sanitized build, which is slow. Other tests print the card-driven game and the games on squares.
UNLIKE = ["city-at-war", "crossroads"]


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.text, self.tags, self.links = "", set(), []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


class Export(PaperCase):
    def test_every_paper_of_every_shipped_scenario(self):
        for scenario in self.json("list"):
            if os.environ.get("SANDTABLE_SANITIZED") and scenario["name"] not in UNLIKE:
                continue
            for paper in PAPERS:
                with self.subTest(scenario=scenario["name"], paper=paper):
                    self.assertIn(scenario["title"], self.read(f"{scenario['name']} {paper}"))

    def test_a_side_gets_no_secret_on_any_paper(self):
        self.new_game("wadi-halt")
        self.play("draw --dice QH", "note 'text=The wells are poisoned'", "set piece=spears figures=23",
                  "set piece=first notes=Mutinous")
        secrets = ["Hill Spears", "poisoned", "Mutinous", "Get the grain dhow away", "For the Umpire"]
        umpire = "".join(self.read(f"game {paper}") for paper in PAPERS)
        empire = "".join(self.read(f"game {paper} --as empire") for paper in PAPERS)
        for paper, name in (("report", "out.html"), ("roster", "out.csv")):
            self.run_cli(f"export game {paper} --as empire -o {name}")
            empire += (self.folder / name).read_text()

        self.assertEqual([secret for secret in secrets if secret in umpire], secrets)
        self.assertEqual([secret for secret in secrets if secret in empire], [])
        self.assertIn("Reach the station and hold it", empire)

    def test_what_is_cut_out_for_players_holds_no_secret(self):
        self.assertIn("Fuse:", self.read("old-delhi briefing"))
        cards = self.read("old-delhi cards")
        self.assertNotIn("Fuse:", cards)
        self.assertIn("Street Event", cards)
        for paper in PAPERS:
            self.assertNotRegex(self.read(f"old-delhi {paper} --as british"), "Fuse:|Loyalty|hiding|Street Event")
        self.assertNotRegex(self.read("prison-break roster --as cult"), r"Blips: \d")

        blips = self.read("prison-break cards").split("Blips")[1].split("Labels")[0].split()
        self.assertEqual([blips.count(number) for number in "123"], [9, 4, 9])

    def test_a_hidden_piece_leaves_no_mark_on_a_picture(self):
        self.new_game("wadi-halt")
        self.run_cli("export game map --as empire -o before.png")
        self.play("place piece=spears at=20,30")
        self.run_cli("export game map --as empire -o after.png")
        self.run_cli("export game map -o umpire.png")
        before, after, umpire = ((self.folder / f"{name}.png").read_bytes() for name in ("before", "after", "umpire"))
        self.assertTrue(before == after != umpire)

    def test_the_briefing_is_of_the_start_and_the_roster_of_the_present(self):
        (self.folder / "ford.yaml").write_text("""
            title: The Ford
            rules: bundok
            sides: [{id: red}, {id: blue}]
            victory: [{losses: units, points: 5}]
            pieces:
              - {id: first, side: red, kind: infantry, regular: true, weapon: rifle, figures: 21}
              - {id: second, side: red, kind: infantry, regular: true, weapon: rifle, figures: 10}
              - {id: band, side: blue, kind: infantry, figures: 30}
        """)
        self.run_cli("new ford.yaml game")
        self.play("set piece=first figures=13")
        self.assertRegex(self.read("game roster"), r"First .* Figures: 13 of 21")
        briefing = self.read("game briefing")
        self.assertIn("Regular · Rifles 2 31", briefing)
        self.assertIn("Enemy units lost Any side 5 each", briefing)

    def test_the_reference_has_tonights_figures_and_marks_stand_ins(self):
        self.new_game("bundok")
        self.play("set construction.stone.per-floor=17")
        self.assertRegex(self.read("game reference"), r"Buildings \(B20, stand-in\)\s+Timber.*\s+.* 4 6 8 17")

    def test_the_reference_has_tables_only_for_what_the_reader_knows_of(self):
        (self.folder / "ford.yaml").write_text("""
            title: The Ford
            rules: bundok
            sides: [{id: red}, {id: blue}]
            events: [{turn: 2, bring: [{id: dhow, side: blue, kind: boat}]}]
            pieces: [{id: hut, kind: building}]
        """)
        for reader, tables in (("", ["Hulls", "Buildings"]), ("--as red", ["Buildings"])):
            self.assertEqual(re.findall(r"(Trains|Hulls|Buildings) \(", self.read(f"ford.yaml reference {reader}")),
                             tables)
        self.read("badli-ki-serai reference --paper letter")
        self.assertLessEqual(self.pages()[0], 2)

    def test_the_report_counts_luck_and_rulings(self):
        self.new_game("bundok")
        self.play("fire piece=guns target=fort aim=structure range=10 --dice 4 --force")
        report = self.read("game report")
        self.assertRegex(report, r" 4 2\.0 4 Well above")  # four dice at evens, so one hit is a deviation
        self.assertRegex(report, r"(?s)Rulings.*fired at.*B1")

    def test_a_sides_own_dead_are_its_bad_luck(self):
        (self.folder / "hut.yaml").write_text("""
            title: The Hut
            rules: bundok
            sides: [{id: red, name: Red}, {id: blue}]
            pieces: [{id: hut, kind: building}, {id: foot, side: red, kind: infantry, figures: 10, in: hut}]
        """)
        self.run_cli("new hut.yaml game")
        self.play("set piece=hut structure=0 --dice 9")
        self.assertRegex(self.read("game report"), r"Red 10 5\.0 1 Well below")

    def test_each_figure_has_its_own_mark(self):
        reference = self.read("wadi-halt reference")
        self.assertRegex(reference, r"Dice in the Open 3 4 2\* 2\* 4\*")
        self.assertRegex(reference, r"On Foot 25 25 10\* 15\*")

    def test_an_awkward_name_stays_text(self):
        self.new_game("first-patrol")
        piece = next(name for name, piece in self.json("show game")["pieces"].items() if "figures" in piece)
        self.play(f"set piece={piece} 'name={AWKWARD}'", f"set piece={piece} figures=2")
        for paper in ("roster", "cards", "map", "report"):
            self.assertIn(AWKWARD, self.read(f"game {paper}"), paper)

        for paper, name in (("report", "out.html"), ("roster", "out.csv"), ("map", "out.svg")):
            self.run_cli(f"export game {paper} -o {name}")
        page = Page((self.folder / "out.html").read_text())
        self.assertIn(AWKWARD, page.text)
        self.assertEqual(page.tags & {"b", "script", "link"}, set())
        self.assertEqual({link[:15] for link in page.links}, {"data:image/png;"})
        rows = csv.reader((self.folder / "out.csv").read_text().splitlines())
        self.assertIn(AWKWARD, [cell for row in rows for cell in row])
        self.assertTrue(xml.etree.ElementTree.parse(self.folder / "out.svg").getroot().tag.endswith("svg"))

    def test_sheets_are_a4_or_letter_and_tiles_are_at_true_scale(self):
        self.read("first-patrol roster --paper letter")
        self.assertIn("letter", self.pages()[1])

        self.new_game("one-charge")
        self.assertIn("Row 3 of 3, column 6 of 6", self.read("game map --paper a4 --tiled"))  # 36″ by 24″, in 7″ by 10″
        self.assertEqual(self.pages()[0], 18)
        self.assertIn("A4", self.pages()[1])

    def test_a_refusal_says_why_and_writes_nothing(self):
        self.new_game("rebellion")
        (self.folder / "out.pdf").write_text("kept")
        for arguments, status, words in (("game map -o out.pdf", 1, "no map"),
                                         ("game roster -o out.png", 1, ".pdf, .csv"),
                                         ("game roster -o out.pdf --as rebles", 1, "rebels"),
                                         ("game roster -o nowhere/out.pdf", 1, "nowhere"),
                                         ("game poster -o out.pdf", 2, "briefing"),
                                         ("game roster -o out.pdf --paper a3", 2, "letter"),
                                         ("game roster", 2, "-o")):
            self.assertIn(words, self.run_cli(f"export {arguments}", status).stderr)
        self.assertEqual((self.folder / "out.pdf").read_text(), "kept")
        self.assertFalse((self.folder / "out.png").exists())


tap.main()
