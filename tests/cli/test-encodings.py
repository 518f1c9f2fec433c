"""Files that are not UTF-8: nothing is guessed, and --encoding answers the question."""
# SPDX-License-Identifier: GPL-3.0-or-later

import textwrap

import tap
from cli import TESTS, CliCase

SCENARIO = "title: Gué\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n"
FROZEN = TESTS / "formats" / "format-1"


class Encodings(CliCase):
    def write(self, name, text, encoding):
        (self.folder / name).write_bytes(text.encode(encoding))

    def start(self, scenario, options=""):
        self.run_cli(f"new {scenario} game --seed 1 {options}")
        state = self.json("show game")
        (self.folder / "game").unlink()
        return state

    def test_a_byte_order_mark_is_obeyed(self):
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            self.write("s.yaml", "\ufeff" + SCENARIO, encoding)
            self.assertEqual(self.start("s.yaml")["title"], "Gué")
            self.assertEqual(self.start("s.yaml", "--encoding windows-1251")["title"], "Gué")

    def test_every_command_gives_the_line_and_takes_the_answer(self):
        self.write("a.csv", "name,kind\nGuides,cavalry\n", "ascii")
        for command in ("check s.yaml", "new s.yaml game", "export s.yaml roster -o r.csv",
                        "playtest s.yaml --games 1", "playtest first-patrol --compare s.yaml --games 1",
                        "import a.csv --into s.yaml"):
            text = (FROZEN / "bundok.scenario.yaml").read_text(encoding="utf-8")
            self.write("s.yaml", "# A\n# Gué\n" + text, "cp1252")
            done = self.run_cli(command, 1)
            self.assertIn("s.yaml:2:5: error: This line is not UTF-8.", done.stdout + done.stderr)
            self.assertIn("--encoding", done.stderr)
            self.run_cli(f"{command} --encoding windows-1252")

    def test_scenarios_stored_in_windows_1252_open_whole(self):
        for frozen in FROZEN.glob("*.scenario.yaml"):
            text = "# “Légion” – 5 €\n" + frozen.read_text(encoding="utf-8").replace("title: ", "title: Œil d’été ", 1)
            self.write("old.yaml", text, "cp1252")
            self.write("new.yaml", text, "utf-8")
            state = self.start("old.yaml", "--encoding windows-1252")
            self.assertTrue(state["title"].startswith("Œil d’été "))
            self.assertEqual(state, self.start("new.yaml"))

    def test_a_rule_set_is_asked_about_too(self):
        head, rest = (FROZEN / "custom.scenario.yaml").read_text(encoding="utf-8").split("rule-set:\n")
        lines = rest.splitlines(keepends=True)
        end = next(index for index, line in enumerate(lines) if line[0].isalpha())
        self.write("s.yaml", head + "rule-set: rules.yaml\n" + "".join(lines[end:]), "utf-8")
        self.write("rules.yaml", "# Règles\n" + textwrap.dedent("".join(lines[:end])), "cp1252")
        done = self.run_cli("check s.yaml", 1)
        self.assertIn("rules.yaml:1:4:", done.stdout)
        self.assertIn("--encoding", done.stderr)
        self.assertEqual(self.start("s.yaml", "--encoding cp1252"), self.start(FROZEN / "custom.scenario.yaml"))

    def test_a_roster_keeps_its_names_and_the_scenario_is_saved_as_utf_8(self):
        for name, encoding, own in (("Pułk Ułanów", "windows-1250", "utf-8"), ("Гусары", "windows-1251", "utf-16"),
                                    ("Légion", "windows-1252", "cp1252"), ("Ułani", "utf-16le", "utf-8-sig")):
            self.write("s.yaml", SCENARIO, own)
            self.write("a.csv", f"name,kind\n{name},cavalry\n", encoding)
            before = (self.folder / "s.yaml").read_bytes()
            self.assertIn("a.csv:", self.run_cli("import a.csv --into s.yaml", 1).stderr)
            self.assertEqual((self.folder / "s.yaml").read_bytes(), before)
            self.run_cli(f"import a.csv --into s.yaml --encoding {encoding}")
            saved = (self.folder / "s.yaml").read_bytes().decode("utf-8")
            self.assertTrue(saved.startswith(SCENARIO))
            self.assertIn(f"name: {name}", saved)

    def test_a_byte_that_does_not_fit_is_placed(self):
        for start, end, options, words in ((b"", b"\x81\n", "", "not UTF-8"), (b"", b"\xc3", "", "not UTF-8"),
                                           (b"", b"\0\n", "", "not UTF-8"),
                                           (b"\xef\xbb\xbf", b"\xe9\n", "", "not text in UTF-8"),
                                           (b"", b"\x81\n", "--encoding cp1252", "not text in cp1252")):
            (self.folder / "s.yaml").write_bytes(start + SCENARIO.encode() + b"# a" + end)
            self.assertIn(f"s.yaml:4:4: error: This line is {words}", self.run_cli(f"check s.yaml {options}", 1).stdout)

    def test_an_unknown_encoding_is_wrong_usage(self):
        for name in ("klingon", "''", "cp1252//IGNORE"):
            self.assertIn("no encoding", self.run_cli(f"check first-patrol --encoding {name}", 2).stderr)


tap.main()
