"""sandtable-cli import."""
# SPDX-License-Identifier: GPL-3.0-or-later

import subprocess

import tap
from cli import PROGRAM, CliCase

SCENARIO = "# Mine\ntitle: T\nrules: bundok\nsides: [{id: empire}]\n"
ROSTER = "Order of battle\nUnit;Arm;Men;Motto\nLégion;Foot;12;Legio\nLégion;Horse;-;\n"
MAPS = ("--map Unit=name --map Arm=kind --map Men=figures --set side=empire --set figures=5 "
        "--value kind=Foot=infantry --value kind=Horse=cavalry")


class Import(CliCase):
    def prepare(self, roster, encoding="utf-8"):
        (self.folder / "a.yaml").write_text(SCENARIO)
        (self.folder / "a.csv").write_text(roster, encoding=encoding)

    def scenario(self):
        return (self.folder / "a.yaml").read_text(encoding="utf-8")

    def test_every_encoding_gives_the_same_pieces(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
            self.prepare(ROSTER, encoding)
            self.run_cli(f"import a.csv --into a.yaml {MAPS}")
            self.assertEqual(self.scenario().split("imports:")[0], SCENARIO + (
                'pieces:\n'
                '  - {id: légion, kind: infantry, name: Légion, figures: 12, side: empire, notes: "Motto: Legio"}\n'
                '  - {id: légion-2, kind: cavalry, name: Légion, side: empire, figures: 5}\n'))

    def test_a_bad_row_is_named_and_nothing_changes(self):
        self.prepare(ROSTER + "Guns;Foot;many\n")
        self.assertIn("a.csv:5:3: error:", self.run_cli(f"import a.csv --into a.yaml {MAPS}", 1).stderr)
        self.assertIn("--skip 5", self.run_cli(f"import a.csv --into a.yaml {MAPS}", 1).stderr)
        self.assertIn("“Unit”", self.run_cli("import a.csv --into a.yaml --map Unti=name", 1).stderr)
        self.run_cli("import a.csv", 2)
        self.assertEqual(self.scenario(), SCENARIO)

    def test_thousands_of_namesakes_all_arrive(self):
        self.prepare("name\n" + "Levy\n" * 3000)
        self.run_cli("import a.csv --into a.yaml --set kind=infantry")
        self.assertEqual(self.scenario().count("name: Levy"), 3000)
        self.run_cli("check a.yaml")

    def test_imports_at_the_same_moment_all_land(self):
        self.prepare("")
        names = ["Levy", "Guard", "Militia", "Scout"]
        for name in names:
            (self.folder / f"{name}.csv").write_text("name\n" + f"{name}\n" * 200)
        imports = [subprocess.Popen([PROGRAM, "import", f"{name}.csv", "--into", "a.yaml", "--set", "kind=infantry"],
                                    cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL)
                   for name in names]
        landed = [200 * (each.wait() == 0) for each in imports]
        self.assertEqual([self.scenario().count(f"name: {name}") for name in names], landed)
        self.assertGreater(sum(landed), 200)


tap.main()
