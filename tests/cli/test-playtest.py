"""Playtests on the command line."""
# SPDX-License-Identifier: GPL-3.0-or-later

import collections
import json
import math
import signal
import subprocess

import tap
from cli import PROGRAM, TESTS, CliCase


class Playtest(CliCase):
    def test_a_seed_gives_the_same_findings_whatever_the_jobs(self):
        for scenario, games in (("first-patrol", 20), ("prison-break", 3)):
            outputs = {self.run_cli(f"playtest {scenario} --games {games} --seed 7 --jobs {jobs} --json").stdout
                       for jobs in (1, 3)}
            self.assertEqual(len(outputs), 1)

    def test_the_kept_games_are_the_ones_counted(self):
        findings = self.json("playtest first-patrol --games 6 --seed 3 --keep kept")
        games = [self.json(f"show kept/game-{number:04}.sandtable") for number in range(1, 7)]
        winners = [game["game"]["winner"] or "draw" for game in games]

        self.assertEqual(findings, self.json("playtest first-patrol --games 6 --seed 3"))
        self.assertEqual((findings["games"], findings["finished"]), (6, 6))
        self.assertEqual(findings["outcomes"], collections.Counter(winners))
        self.assertAlmostEqual(findings["length"]["steps"], sum(game["steps"] for game in games) / 6, 3)
        for result in findings["results"]:
            self.assertEqual(result["example"], winners.index(result["outcome"]) + 1)
        for loss in findings["losses"]:
            fallen = sum(game["pieces"][loss["piece"]]["status"] != "ok" for game in games)
            self.assertAlmostEqual(loss["fell"], fallen / 6, 3)
        self.assertEqual(sum(cell["fell"] for cell in findings["heat"]["cells"]),
                         sum(piece["status"] != "ok" for game in games for piece in game["pieces"].values()))
        self.assertIn("game-0001", self.run_cli("playtest first-patrol --games 1 --keep kept", 1).stderr)

    def test_a_campaign_that_is_won_has_a_decider(self):
        findings = self.json("playtest city-at-war --games 4 --seed 1")
        self.assertAlmostEqual(sum(row["share"] for row in findings["deciders"]),
                               1 - findings["outcomes"].get("draw", 0) / 4)
        self.assertIn("1. Parishes held, for the Garrison", [row["label"] for row in findings["objectives"]])

    def test_the_objective_that_won_is_named(self):
        (self.folder / "s").write_text(
            "title: T\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\ngame: {cards-left: 1}\n"
            "map: {size: [400, 48], terrain: [{kind: zone, id: west, area: [[0, 0], [99, 0], [99, 48], [0, 48]]},\n"
            "  {kind: zone, id: east, area: [[300, 0], [400, 0], [400, 48], [300, 48]]}]}\n"
            "pieces: [{kind: infantry, side: a, at: [50, 24]}, {kind: infantry, side: b, at: [350, 24]}]\n"
            "victory: [{hold: west, points: 2}, {hold: east, side: b, points: 3}]\n")
        findings = self.json("playtest s --games 3")

        self.assertEqual([(row["objective"], row["side"], row["share"], row["points"])
                          for row in findings["objectives"]], [(1, "a", 1, 2), (1, "b", 0, 0), (2, "b", 1, 3)])
        self.assertEqual([(row["objective"], row["side"], row["share"]) for row in findings["deciders"]], [(2, "b", 1)])

    def test_a_playtest_that_is_asked_to_stop_gives_the_games_so_far(self):
        with subprocess.Popen([PROGRAM, "playtest", "first-patrol", "--games=1000000", "--progress", "--json"],
                              env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
            while (played := int(run.stderr.readline().split("/")[0])) == 0:
                pass
            run.send_signal(signal.SIGUSR1)
            findings = json.loads(run.communicate()[0])
        self.assertEqual(run.returncode, 0)
        self.assertTrue(played <= findings["games"] < 1000000)

    def test_the_loss_that_decided_a_duel_is_named(self):
        (self.folder / "s").write_text(
            "title: T\nrules: custom\nsides: [{id: a}, {id: b}]\nmap: {size: [12, 12]}\n"
            "rule-set:\n  values: [{id: strength, type: track, default: 1}]\n  kinds: [{id: foot}]\n"
            "  sequence: {turns: 40, phases: [{id: fight, allows: [shoot]}]}\n"
            "  tests: [{id: shoot, target: enemy, range: 12, dice: 1, need: 4,\n"
            "           each-success: {change: target.strength, by: -1}}]\n"
            "pieces: [{id: ann, kind: foot, side: a, at: [3, 6]}, {id: bo, kind: foot, side: b, at: [9, 6]}]\n"
            "victory: [{losses: units}]\n")
        findings = self.json("playtest s --games 40 --seed 1")

        self.assertEqual({(row["piece"], row["outcome"], row["share"], row["otherwise"])
                          for row in findings["turning-points"]}, {("ann", "b", 1, 0), ("bo", "a", 1, 0)})

    def test_a_playtest_that_finishes_no_game_fails_and_says_why(self):
        (self.folder / "s").write_text(
            "title: T\nrules: rebellion\nsides: [{id: a}, {id: b}]\nmap: {size: [48, 48]}\ngame: {last-turn: 99999}\n")

        self.assertIn("Game 1 had not ended", self.run_cli("playtest s --games 1", 1).stderr)

    def test_a_margin_is_half_the_wilson_interval(self):
        for result in self.json("playtest first-patrol --games 25 --seed 1")["results"]:
            share = result["share"]
            expected = 1.96 * math.sqrt(share * (1 - share) / 25 + 1.96**2 / 2500) / (1 + 1.96**2 / 25)
            self.assertAlmostEqual(result["margin"], expected, 3)

    def test_a_variant_stands_beside_the_original(self):
        text = (TESTS.parent / "data/scenarios/first-patrol.scenario.yaml").read_text()
        (self.folder / "variant").write_text(text.replace("figures: 14", "figures: 60"))
        findings = self.json("playtest first-patrol --games 20 --seed 1 --compare variant")
        printed = self.run_cli("playtest first-patrol --games 4 --seed 1 --compare variant").stdout

        self.assertGreater(findings["compared"]["outcomes"]["patrol"], findings["outcomes"]["patrol"])
        self.assertRegex(printed, r"Result +Before +After")
        self.assertIn("simple players", printed)

    def test_bad_requests_are_named(self):
        self.assertIn("--games", self.run_cli("playtest first-patrol --games 0", 2).stderr)
        self.assertIn("--jobs", self.run_cli("playtest first-patrol --jobs many", 2).stderr)
        self.assertIn("nobody", self.run_cli("playtest first-patrol --random nobody", 1).stderr)
        self.assertIn("map", self.run_cli(f"playtest '{TESTS}/scenarios/prison.scenario.yaml'", 1).stderr)


tap.main()
