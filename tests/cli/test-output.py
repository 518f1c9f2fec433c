"""The exit status of sandtable-cli when what it prints has nowhere to go."""
# SPDX-License-Identifier: GPL-3.0-or-later

import os
import shlex
import subprocess

import tap
from cli import PROGRAM, CliCase

PRINTERS = ["--version", "--help", "do --help", "list", "list --json", "reference", "check missing.yaml", "show game",
            "show game --json", "log game", "log game --json", "actions game", "actions game --json",
            "odds game roll dice=1d6", "playtest first-patrol --games 1"]
WRITERS = ["do game draw --force", "do game draw --force --json", "undo game", "redo game",
           f"do game note text={'long' * 3000}"]


def fill_disk():
    os.dup2(os.open("/dev/full", os.O_WRONLY), 1)


def break_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    os.dup2(writer, 1)


def close_output():
    os.close(1)


def close_everything():
    os.closerange(0, 3)


class LostOutput(CliCase):
    def status(self, command, mishap):
        return subprocess.run([PROGRAM, *shlex.split(command)], cwd=self.folder, env=self.environment,
                              stderr=subprocess.DEVNULL, preexec_fn=mishap).returncode

    def test_a_command_that_only_prints_fails(self):
        self.new_game("bundok")
        self.run_cli("do game draw")
        for mishap in (fill_disk, break_pipe, close_output):
            self.assertEqual([command for command in PRINTERS if self.status(command, mishap) == 0], [])

    def test_a_command_that_has_saved_its_work_succeeds(self):
        for mishap in (fill_disk, break_pipe, close_output, close_everything):
            game = self.new_game("bundok")
            self.assertEqual([self.status(command, mishap) for command in WRITERS], [0] * len(WRITERS))
            shown = self.run_cli("log game --json")
            self.assertEqual((len(self.json("log game")), shown.stderr), (3, ""))
            game.unlink()

    def test_an_import_that_has_landed_succeeds(self):
        (self.folder / "a.yaml").write_text("title: T\nrules: bundok\nsides: [{id: empire}]\n")
        (self.folder / "a.csv").write_text("name,kind\nLevy,infantry\n")
        self.assertEqual(self.status("import a.csv --into a.yaml", fill_disk), 0)
        self.assertIn("Levy", (self.folder / "a.yaml").read_text())


tap.main()
