"""What the desktop and the shell are told about the programs must be valid, and true."""
# SPDX-License-Identifier: GPL-3.0-or-later

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import tap
from cli import PROGRAM, TESTS, CliCase

DESKTOP, METAINFO, MIME, SCHEMA, WINDOW = (Path(argument).resolve() for argument in sys.argv[1:])
SOURCE = TESTS.parent / "data/desktop"


class DesktopCase(CliCase):
    def output(self, *command, check=True):
        done = subprocess.run(command, cwd=self.folder, env=self.environment, encoding="utf-8",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertFalse(check and done.returncode, done.stdout)
        return done.stdout

    def commands(self):
        commands = re.findall(r"^  ([a-z-]+) ", self.output(PROGRAM, "--help"), re.M)
        self.assertIn("playtest", commands)
        return commands

    def options(self, *command):
        """All but those that ask for help, which every command has."""
        return set(re.findall(r"^  (?:-., )?(--(?!help)[a-z-]+)", self.output(*command, "--help"), re.M))


class Desktop(DesktopCase):
    def test_the_desktop_file_validates(self):
        self.assertEqual(self.output("desktop-file-validate", DESKTOP), "")

    def test_the_appstream_file_lacks_only_a_home_page(self):
        report = self.output("appstreamcli", "validate", "--no-net", "--no-color", METAINFO, check=False)
        self.assertIn("Validation", report)
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)), {"url-homepage-missing"}, report)

    def test_the_settings_schema_validates(self):
        self.assertEqual(self.output("glib-compile-schemas", "--strict", "--dry-run", SCHEMA.parent), "")

    def test_games_and_scenarios_belong_to_sandtable(self):
        for file, place in ((MIME, "mime/packages"), (DESKTOP, "applications")):
            (self.folder / place).mkdir(parents=True)
            shutil.copy(file, self.folder / place)
        self.environment["PATH"] = f"{WINDOW.parent}:{os.environ['PATH']}"
        self.output("update-mime-database", "-n", "mime")
        self.output("update-desktop-database", "applications")
        (self.folder / "other.yaml").write_text("title: Not a scenario\n")
        shutil.copy(TESTS / "scenarios/bundok.scenario.yaml", self.folder / "a.sandscenario")

        for file, kind in ((self.new_game("first-patrol", "a.sandtable"), "game"),
                           (self.new_game("first-patrol", "no-suffix"), "game"),
                           (self.folder / "a.sandscenario", "scenario"),
                           (TESTS / "scenarios/bundok.scenario.yaml", "scenario")):
            self.assertIn(f"application/x-sandtable-{kind}", self.output("gio", "info", "-a", "standard::*", file))
            self.assertIn(DESKTOP.name, self.output("gio", "mime", f"application/x-sandtable-{kind}").splitlines()[0])
        self.assertNotIn("x-sandtable", self.output("gio", "info", "-a", "standard::*", "other.yaml"))
        for kind in ("application/yaml", "application/x-yaml"):
            self.assertIn(f"{kind}={DESKTOP.name}", (self.folder / "applications/mimeinfo.cache").read_text())
        self.run_cli("check a.sandscenario")


class ManPages(DesktopCase):
    @staticmethod
    def read(name):
        return (SOURCE / name).read_text().replace("\\-", "-")

    @staticmethod
    def listed(text):
        return set(re.findall(r"^\.TP\n\.B (?:-., )?(--[a-z-]+)", text, re.M))

    def test_the_window_s_page_has_its_options(self):
        self.assertEqual(self.listed(self.read("sandtable.1")), self.options(WINDOW))

    def test_the_command_line_s_page_has_each_command_with_its_options(self):
        sections = dict(re.findall(r"^\.SS (\S+)(.*?)(?=^\.S[SH] )", self.read("sandtable-cli.1"), re.M | re.S))
        self.assertEqual(list(sections), self.commands())
        for command, text in sections.items():
            self.assertEqual(self.listed(text), self.options(PROGRAM, command), command)

    def test_both_pages_are_good_roff(self):
        for page in SOURCE.glob("*.1"):
            self.assertEqual(self.output("groff", "-man", "-ww", "-z", "-Tutf8", page), "")


class Completion(DesktopCase):
    def offered(self, line):
        """What Tab offers at the end of a line."""
        self.environment["PATH"] = f"{WINDOW.parent}:{Path(PROGRAM).parent}:{os.environ['PATH']}"
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); "_${1//-/_}" "$1"; '
                  'printf "%s\\n" "${COMPREPLY[@]}"')
        return set(self.output("bash", "-c", script, SOURCE / "completion.bash", *line.split(" ")).split())

    def test_commands_and_options(self):
        self.assertEqual(self.offered("sandtable-cli "), {*self.commands(), "--help", "--version"})
        self.assertEqual(self.offered("sandtable-cli do game --"), {"--as", "--dice", "--force", "--json", "--help"})
        self.assertEqual(self.offered("sandtable-cli export game map --o"), {"--output"})
        self.assertEqual(self.offered("sandtable --e"), {"--edit"})

    def test_scenarios_files_and_actions(self):
        self.new_game("first-patrol", "first.sandtable")
        self.assertEqual(self.offered("sandtable fir"), {"first-patrol", "first.sandtable"})
        self.assertEqual(self.offered("sandtable-cli new wa"), {"wadi-halt"})
        self.assertEqual(self.offered("sandtable-cli do first.sandtable dr"), {"draw"})

    def test_whatever_is_offered_for_export_is_known(self):
        refusal = self.output(PROGRAM, "export", "first-patrol", "nonsense", "-o", "out.pdf", check=False)
        offered = self.offered("sandtable-cli export first-patrol ")
        self.assertEqual(len(offered), 6)
        self.assertEqual([what for what in offered if what not in refusal], [])


tap.main()
