"""A game belongs to no language: it is saved in one, and opens and goes on in another."""
# SPDX-License-Identifier: GPL-3.0-or-later

from pathlib import Path

import tap
from cli import CliCase

PLAIN_LOCALE = Path("/usr/lib/locale/C.utf8")


class Languages(CliCase):
    def setUp(self):
        """gettext translates nothing in a locale called C, so the C library's own is borrowed under other names."""
        super().setUp()
        if not PLAIN_LOCALE.is_dir():
            self.skipTest(f"there is no {PLAIN_LOCALE}")
        for language in ("de", "en"):
            (self.folder / f"{language}.UTF-8").symlink_to(PLAIN_LOCALE)

    def speak(self, language):
        self.environment.update(LOCPATH=str(self.folder), LC_ALL=f"{language}.UTF-8")

    def test_the_log_is_in_the_reader_s_language(self):
        lines = {"de": ["Herz-Dame: 2 Aktivierungen für ", "Eine Bildkarte aktiviert zwei Elemente", ": gepasst"],
                 "en": ["Queen of hearts: ", "A court card activates two pieces", " passed"]}
        for writer, reader in (("de", "en"), ("en", "de")):
            self.speak(writer)
            self.new_game("first-patrol", writer)
            self.assertIn(lines[writer][0], self.run_cli(f"do {writer} draw --dice QH").stdout)
            self.speak(reader)
            self.run_cli(f"do {writer} pass")
            log = self.run_cli(f"log {writer}").stdout
            for wanted, unwanted in zip(lines[reader], lines[writer]):
                self.assertIn(wanted, log)
                self.assertNotIn(unwanted, log)

    def test_whole_games_are_played_alike_in_either_language(self):
        for scenario in ("wadi-halt", "old-delhi", "crossroads"):
            games = []
            for language in ("de", "en"):
                self.speak(language)
                self.run_cli(f"playtest {scenario} --games 1 --seed 1 --keep {language}-{scenario}")
                games += (self.folder / f"{language}-{scenario}").iterdir()
            self.assertEqual(*(self.run_cli(f"log {game}").stdout for game in games))


tap.main()
