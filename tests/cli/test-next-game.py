"""Games that come of other games, and of the club's own rules, on the command line."""
# SPDX-License-Identifier: GPL-3.0-or-later

import re
import subprocess

import tap
from cli import TESTS, CliCase


class NextGame(CliCase):
    def test_a_battle_is_previewed_and_brought_back_once(self):
        city = self.new_game("campaign", "city")
        self.run_cli("fight city battle", 1)
        for step in ["initiative --dice 9,1", "explore piece=docks --dice 2", "mission target=docks",
                     "muster side=league men=50"]:
            self.run_cli(f"do city {step}")
        self.run_cli("fight city battle")
        self.run_cli("fight city another", 3)
        self.run_cli("bring-back city battle", 1)
        self.run_cli("do battle set piece=defender-1 men=0")
        self.run_cli("do battle set side=attacker holds=square")
        self.run_cli("do battle end")

        before = city.read_bytes()
        self.assertIn("Docks passes to the League", self.run_cli("bring-back city battle --preview").stdout)
        self.assertEqual(city.read_bytes(), before)

        # At two men to a figure, the first picket was 6 figures of 19 (2 + 6 + 6 + 5), and so 12 of 37 men.
        self.run_cli("bring-back city battle")
        self.assertEqual(self.json("show city")["sides"]["league"]["fit"], 149 + 25)
        self.assertIn("already", self.run_cli("bring-back city battle --force", 1).stderr)

    def test_a_campaign_keeps_the_clubs_rules_for_its_battles(self):
        (self.folder / "city.yaml").write_text(
            "title: T\nrules: campaign\nsides: [{id: a}]\n"
            "battles: {rule-set: ours.yaml, counts: heads, units: {men: {kind: gang}}}\n"
            "pieces: [{id: home, side: a, kind: parish, fit: 50}, {id: town, kind: parish, fit: 18}]\n")
        self.assertIn("no rule set “ours.yaml”", self.run_cli("new city.yaml city", 1).stderr)
        (self.folder / "ours.yaml").write_text("values: [{id: heads, type: track, default: 4}]\nkinds: [{id: gang}]\n")
        self.run_cli("new city.yaml city")
        (self.folder / "ours.yaml").unlink()

        for step in ["initiative", "mission target=town", "muster men=20"]:
            self.run_cli(f"do city {step}")
        self.run_cli("fight city battle")
        self.assertEqual(self.json("show battle")["pieces"]["defender-2"]["heads"], 9)

    def test_each_faction_gets_one_page_of_what_it_knows(self):
        self.new_game("city-at-war", "city")
        for step in ["initiative --dice 9,1,2,3", "orders text=Onward target=old-market --as league",
                     "explore piece=southmoor side=watermen --dice 4"]:
            self.run_cli(f"do city {step}")
        for number in range(40):
            self.run_cli(f"do city correct side=league men=1 text=deserter-{number}")
        self.run_cli("do city orders side=league text=Forged --as council", 1)
        self.run_cli("export city dispatch --as table -o all.pdf", 1)
        self.run_cli("export city dispatch --paper letter -o all.pdf")

        text = subprocess.check_output(["pdftotext", "-layout", self.folder / "all.pdf", "-"], text=True)
        league, council, _, watermen = text.split("\f")[:-1]
        for words in ["Dispatch to the Civic League", "215 Fit Men", "Limousine", "Wireless Mast: Its holder",
                      "deserter-39", "older items of news did not fit", "Your Orders"]:
            self.assertIn(words, league)
        self.assertIn("625 people", watermen)
        for secret in ["625 people", "Limousine", "deserter", "Onward", "did not fit"]:
            self.assertNotIn(secret, council)

    def test_the_walk_through_for_authors_plays(self):
        page = (TESTS.parent / "docs" / "custom-rules.md").read_text(encoding="utf-8")
        (self.folder / "ford.yaml").write_text("".join(re.findall("```yaml\n(.*?)```", page, re.S)))
        self.run_cli("new ford.yaml game")
        self.run_cli("do game next")
        self.run_cli("do game shoot piece=guards target=rebels range=9 --dice 1/2/3/4/5/6")
        rebels = self.json("show game")["pieces"]["rebels"]
        self.assertEqual((rebels["men"], rebels["shaken"]), (3, True))

    def test_a_new_game_starts_from_survivors(self):
        self.new_game("first-patrol", "first")
        self.run_cli("do first set piece=a-company figures=7")
        self.run_cli("new first-patrol second --from first", 1)
        self.assertFalse((self.folder / "second").exists())
        self.run_cli("do first end")
        self.run_cli("new first-patrol second --from first")
        self.assertEqual(self.json("show second")["pieces"]["a-company"]["figures"], 7)
        self.run_cli("undo second")
        self.assertEqual(self.json("show second")["pieces"]["a-company"]["figures"], 14)


tap.main()
