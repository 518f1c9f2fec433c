"""A game belongs to no language: it is saved in one, and opens and goes on in another."""
# SPDX-License-Identifier: GPL-3.0-or-later

import tap
from cli import CliCase
from locales import speaking


class Languages(CliCase):
    def speak(self, language):
        self.environment.update(speaking(language, self.folder))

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
