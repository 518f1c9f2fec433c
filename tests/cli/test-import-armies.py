"""sandtable-cli import, of orders of battle as clubs keep them."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import shutil
import zipfile
from pathlib import Path

import tap
from cli import CliCase

ROSTERS = Path(__file__).resolve().parent.parent / "formats" / "import" / "rosters"
SCENARIO = "title: T\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\nmap: {size: [48, 36]}\n"
HEADER = "name,kind,side,figures\n"


class Armies(CliCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROSTERS, self.folder, dirs_exist_ok=True)
        self.scenario = self.folder / "s.yaml"
        self.scenario.write_text(SCENARIO)

    def bring(self, file, options="", status=0, text=None):
        if text is not None:
            (self.folder / file).write_text(text, encoding="utf-8")
        return self.run_cli(f"import {file} --into s.yaml {options}", status)

    def pieces(self):
        (self.folder / "game").unlink(missing_ok=True)
        self.run_cli("new s.yaml game --seed 1")
        return json.loads(self.run_cli("show game --json").stdout)["pieces"]

    def values(self, *keys):
        return [tuple(piece.get(key) for key in keys) for piece in self.pieces().values()]

    def edit(self, old, new):
        text = self.scenario.read_text(encoding="utf-8")
        self.assertIn(old, text)
        self.scenario.write_text(text.replace(old, new, 1), encoding="utf-8")

    def pack(self, name, parts):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for part, contents in parts.items():
                archive.writestr(part, contents)

    def test_one_roster_saved_three_ways_by_libreoffice_gives_the_same_pieces(self):
        games = []
        for file in ("marsh.csv", "marsh.xlsx", "marsh.ods"):
            self.scenario.write_text(SCENARIO)
            self.bring(file, "--men-per-figure 100 --set side=a")
            games.append(self.pieces())
        self.assertEqual(games[0], games[1])
        self.assertEqual(games[0], games[2])
        self.assertEqual(self.values("name", "kind", "group", "figures"), [
            ("Mill Guard", "infantry", "1st Brigade, 1st Division", 12),
            ("Légion du Gué", "infantry", "1st Brigade, 1st Division", 6),
            ("Levy", "infantry", "2nd Brigade", 5),
            ("Levy", "infantry", "2nd Brigade", 5),
            ("Ferry Hussars", "cavalry", "1st Brigade, 2nd Division", 3),
            ("Gate Battery", "artillery", "1st Brigade, 2nd Division", 1)])
        self.assertEqual(games[0]["mill-guard"]["notes"], "Type: Line Infantry; Painted: 2024-03-09; Men: 1240")

    def test_a_sheet_is_chosen_and_its_indents_are_followed(self):
        for file in ("marsh.xlsx", "marsh.ods"):
            self.scenario.write_text(SCENARIO)
            self.assertIn("“Hills”", self.bring(file, "--sheet Hils", 1).stderr)
            self.bring(file, "--sheet hills")
            self.assertEqual(self.values("kind", "group"), [
                ("infantry", "Left Column"), ("cavalry", "Left Column"), ("artillery", "Upland Brigade")])

    def test_inline_strings_and_cells_without_references(self):
        rows = "".join("<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) + "</row>"
                       for row in (("name", "kind"), ("Levy", "infantry")))
        self.pack("a.xlsx", {
            "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="x"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="x" Target="/xl/a.xml"/></Relationships>',
            "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"})
        self.bring("a.xlsx")
        self.assertEqual(self.values("name", "side"), [("Levy", "a")])

    def test_battlescribe_gives_units_and_no_options(self):
        self.pack("patrol.rosz", {"Späher.ros": (self.folder / "patrol.ros").read_bytes()})
        for file in ("patrol.ros", "patrol.rosz"):
            self.scenario.write_text(SCENARIO)
            self.assertIn("2 options", self.bring(file).stderr)
            self.assertEqual(self.values("name", "kind", "group", "figures", "notes"), [
                ("Mill Guard", "infantry", "Patrol", 10, "Entry: Rifle Section; Points: 105"),
                ("Outrider", "cavalry", "Scouts", 3, "Part of: Patrol")])

    def test_what_is_no_table_or_is_past_a_limit_is_refused_by_name(self):
        sheet = ("<document-content><table><table-row {}><table-cell {}><p>x</p></table-cell></table-row></table>"
                 "</document-content>")
        self.pack("large.ods", {"content.xml": b" " * (65 << 20)})
        self.pack("long.ods", {"content.xml": sheet.format('number-rows-repeated="900000000"', "")})
        self.pack("wide.ods", {"content.xml": sheet.format("", 'number-columns-repeated="900000000"')})
        self.pack("broken.ods", {"content.xml": "<document-content>\n<table></p>"})
        self.pack("photos.zip", {"a.png": "x"})
        (self.folder / "cut.xlsx").write_bytes((self.folder / "marsh.xlsx").read_bytes()[:3000])
        (self.folder / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1")
        for file, text, words in (
                ("a.xml", '<?xml version="1.0"?>\n<roster name="Mill"><selection name="A"/></roster>', "XML of a sort"),
                ("a.json", '[\n {"name": "A"}\n]', "JSON"),
                ("a.ros", '<!DOCTYPE r [<!ENTITY e "x">]><roster gameSystemId="1">&e;</roster>', "DOCTYPE"),
                ("large.ods", None, "64 MiB"), ("long.ods", None, "100000 rows"), ("wide.ods", None, "1024 columns"),
                ("broken.ods", None, "Line 2 of its part “content.xml”"), ("photos.zip", None, "no spreadsheet"),
                ("cut.xlsx", None, "damaged"), ("old.xls", None, ".xls")):
            self.assertIn(words, self.bring(file, "--set kind=infantry", 1, text).stderr)
        self.assertEqual(self.scenario.read_text(), SCENARIO)

    def test_men_are_asked_about_and_rounded(self):
        men = 'name,kind,side,men\nA,infantry,a,"1,100"\nB,infantry,a,630\nC,infantry,a,4\nD,infantry,a,0\n'
        self.assertIn("--men-per-figure", self.bring("a.csv", "", 1, men).stderr)
        self.assertIn("--men-per-figure", self.bring("a.csv", "--map men=figures", 1).stderr)
        self.assertIn("a.csv:5:4: warning", self.bring("a.csv", "--men-per-figure 60").stderr)
        self.assertEqual(self.values("figures"), [(18,), (11,), (1,), (1,)])
        self.edit("figures: 18", "figures: 640")
        self.assertIn("too large to fit", self.run_cli("check s.yaml").stdout)

    def test_lists_and_odd_headers(self):
        for text, names in (("Mill Guard\nFerry Guard\n1st Battalion, Fencibles\nGate Guard\n",
                             ["Mill Guard", "Ferry Guard", "1st Battalion, Fencibles", "Gate Guard"]),
                            ("Regiment,Home,1,2,3\nMill Guard,Upton,4,4,2\n", ["Mill Guard"]),
                            (HEADER + "First Brigade,,,\nMill Guard,infantry,a,12\n", ["Mill Guard"])):
            self.scenario.write_text(SCENARIO)
            self.bring("a.txt", "--set kind=infantry --set side=a", 0, text)
            self.assertEqual([name for name, in self.values("name")], names)

    def test_a_row_can_be_skipped_and_a_word_can_mean_nothing(self):
        text = HEADER + "A,infantry,a,lots\nB,infantry,a,unknown\nC,infantry,a,3\n"
        self.bring("a.csv", "--skip 2 --value figures=unknown=-", 0, text)
        self.assertEqual(self.values("name"), [("B",), ("C",)])

    def test_numbers_and_seats_are_columns(self):
        self.bring("a.csv", "--set side=a", 0,
                   "No.,Brigade,Unit,Arm,Player\n31,Van,A,Foot,Ann\n32,Van,B,Foot,Ann\n"
                   "40,Rear,C,Foot,Ann\n41,Rear,D,Foot,Bo\n")
        self.assertEqual(self.values("number", "seat"), [(31, "ann"), (32, "ann"), (40, "ann"), (41, "bo")])
        self.bring("a.csv", "", 0,
                   "No.,Brigade,Unit,Arm,Player\n32,Fore,A,Foot,Ann\n31,Fore,B,Foot,Ann\n"
                   "40,Rear,C,Foot,Bo\n41,Rear,D,Foot,Bo\n")
        self.assertEqual(self.values("number", "seat"), [(32, "ann"), (31, "ann"), (40, "bo"), (41, "bo")])

    def test_a_revised_file_updates_its_pieces_and_keeps_the_authors_work(self):
        self.bring("army.csv", "", 0,
                   "name,kind,side,figures,Motto\nA,infantry,a,4,Old\nB,infantry,a,5,\nC,infantry,a,6,\n")
        self.edit("name: A, side: a,", "name: The Buffs, regular: false, side: a,")
        self.edit('notes: "Motto: Old"', 'notes: "Motto: Old. Mine"')
        before = self.pieces()
        revised = "name,kind,side,figures,Motto\nD,cavalry,a,3,\nB,infantry,a,5,\nA,infantry,a,9,New\n"
        self.assertIn("“C” is no longer", self.bring("army-v2.csv", "", 0, revised).stderr)
        after = self.pieces()
        self.assertEqual(self.values("name", "figures"), [("The Buffs", 9), ("B", 5), ("C", 6), ("D", 3)])
        self.assertEqual((after["a-2"]["at"], after["a-2"]["regular"], after["a-2"]["notes"]),
                         (before["a-2"]["at"], False, "Motto: New. Mine"))
        self.bring("army-v2.csv", "--remove-missing")
        self.assertEqual(self.values("name"), [("The Buffs",), ("B",), ("D",)])

    def test_a_skipped_row_stays_skipped_until_the_sheet_changes_it(self):
        self.bring("a.csv", "--skip 3", 0, HEADER + "A,infantry,a,4\nB,infantry,a,?\n")
        self.assertIn("as it was last time",
                      self.bring("a.csv", "", 0, HEADER + "C,infantry,a,2\nA,infantry,a,4\nB,infantry,a,?\n").stderr)
        self.assertEqual(self.values("name"), [("A",), ("C",)])
        self.bring("a.csv", "", 0, HEADER + "C,infantry,a,2\nA,infantry,a,4\nB,infantry,a,7\n")
        self.assertEqual(self.values("name", "figures"), [("A", 4), ("C", 2), ("B", 7)])

    def test_two_lists_side_by_side_are_two_sheets(self):
        text = "A Army,,,,B Army\nUnit,Arm,Figs,,Unit,Arm,Figs\nMill,Foot,4,,Gate,Horse,5\n,,,,Ferry,Guns,lots\n"
        self.assertIn("side by side", self.bring("a.csv", "", 0, text).stderr)
        self.assertIn("a.csv:4:7: error", self.bring("a.csv", "--sheet 2", 1).stderr)
        self.bring("a.csv", "--sheet 2 --skip 4")
        self.assertEqual(self.values("name", "side", "figures", "notes"),
                         [("Mill", "a", 4, None), ("Gate", "b", 5, None)])

    def test_a_unit_merged_over_two_rows_is_one_piece(self):
        rows = "".join("<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) + "</row>"
                       for row in (("Unit", "Arm", "Figs", "Notes"), ("Levy", "Foot", 4, "Tired"), ("", "", "", "Wet"),
                                   ("Guard", "Foot", 5), ("", "", 6)))
        merges = "".join(f'<mergeCell ref="{ref}"/>' for ref in ("A2:A3", "B2:B3", "C2:C3", "A4:A5", "B4:B5"))
        self.pack("a.xlsx", {
            "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="x"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="x" Target="/xl/a.xml"/></Relationships>',
            "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"})
        self.assertIn("a.xlsx:3:1: warning: “Levy” is merged", self.bring("a.xlsx").stderr)
        self.assertEqual(self.values("name", "figures"), [("Levy", 4), ("Guard", 5), ("Guard", 6)])

    def test_battlescribe_keeps_nested_formations_of_one_name_apart(self):
        brigade = ('<selection name="Brigade" type="upgrade"><selections><selection name="Levy" type="unit"/>'
                   '</selections></selection>')
        self.bring("a.ros", "--set kind=infantry", 0,
                   '<roster gameSystemId="1"><forces><force name="Host"><forces><force name="Van">'
                   f'<selections>{brigade * 2}</selections></force></forces></force></forces></roster>')
        self.assertEqual(self.values("group", "notes"),
                         [("Brigade", "Part of: Van, Host"), ("Brigade 2", "Part of: Van, Host")])

    def test_formations_are_deployed_in_blocks_that_later_units_and_leaders_join(self):
        self.scenario.write_text("title: T\nrules: custom\nrule-set: horse-and-musket\nsides: [{id: a}, {id: b}]\n"
                                 "map: {size: [72, 48]}\n")
        text = "Brigade,Unit,Arm,Player\n" + "".join(f"B{n % 6},U{n},Foot,P{n % 2}\n" for n in range(48))
        self.bring("a.csv", "--set side=a", 0, text)
        self.bring("a.csv", "--add-leaders", 0, text + "B0,Late,Foot,P0\n")
        self.bring("a.csv", "--add-leaders")
        pieces = self.values("group", "kind", "seat", "at")
        self.assertEqual([(group, seat) for group, kind, seat, _ in pieces if kind == "brigadier"],
                         [(f"B{n}", f"p{n % 2}") for n in range(6)])
        for n in range(6):
            for axis in (0, 1):
                along = [at[axis] for group, _, _, at in pieces if group == f"B{n}"]
                self.assertLess(max(along) - min(along), 18)

    def test_one_list_for_each_side_is_deployed_apart(self):
        for side in "ab":
            self.bring("a.csv", f"--set side={side}", 0, "name,kind,figures\n" + "Levy,infantry,12\n" * 150)
        places = self.values("side", "at")
        self.assertEqual(len({tuple(at) for _, at in places}), 300)
        self.assertTrue(all(0 < x < 48 and (21 < y < 36 if side == "a" else 0 < y < 15) for side, (x, y) in places))

    def test_thousands_are_deployed_at_the_far_edge_and_then_all_updated(self):
        for figures, motto in ((4, "Old"), (5, "New")):
            rows = "".join(f"Levy {n},infantry,{figures},{motto}\n" for n in range(2000))
            self.bring("a.csv", "--set side=b", 0, "name,kind,figures,Motto\n" + rows)
        self.assertEqual(self.scenario.read_text().count('figures: 5, side: b, notes: "Motto: New", at: ['), 2000)


tap.main()
