"""A test case that runs sandtable-cli in a scratch folder."""
# SPDX-License-Identifier: GPL-3.0-or-later

import ctypes
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["SANDTABLE_CLI"]
TESTS = Path(__file__).resolve().parent.parent


def obey_permissions():
    """For a child process: gives up the superuser's power to write to a read-only file. Others never had it."""
    pr_capbset_drop, cap_dac_override = 24, 1
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


class CliCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = dict(os.environ, HOME=scratch.name, XDG_DATA_HOME=scratch.name)

    def run_cli(self, command, status=0, **options):
        """Runs a command, which must end with that status, and gives the finished process."""
        done = subprocess.run([PROGRAM, *shlex.split(command)], cwd=self.folder, env=self.environment,
                              capture_output=True, encoding="utf-8", **options)
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}{done.stderr}")
        return done

    def json(self, command):
        return json.loads(self.run_cli(f"{command} --json").stdout)

    def new_game(self, scenario, game="game"):
        """Starts a game from one of the tests' scenarios, or else from a shipped one."""
        path = TESTS / "scenarios" / f"{scenario}.scenario.yaml"
        self.run_cli(f"new {shlex.quote(str(path)) if path.exists() else scenario} {game} --seed 1")
        return self.folder / game
