"""The players' page in Chromium, served with no window: a bad connection, hostile names, and the other two links.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

import tap
from phone import Phone

HOSTILE = "<img src=x onerror=alert(1)>&amp;{n}"
SKIRMISH = f"""
title: {json.dumps("Ford " + HOSTILE)}
rules: rebellion
sides:
  - {{id: company, name: {json.dumps("Company " + HOSTILE)}, briefing: {json.dumps("Hold " + HOSTILE)}}}
  - {{id: rebels, name: Rebels}}
game: {{phase: stationary-fire}}
pieces:
  - {{id: rifles, kind: infantry, side: company, name: Rifles, troops: european, ce: 5, weapon: rifle, order: stand}}
  - {{id: sepoys, kind: infantry, side: rebels, name: Sepoys, troops: rebel, ce: 4, order: stand}}
  - {{id: levy, kind: infantry, side: rebels, name: {json.dumps("Levy " + HOSTILE)}, troops: rebel, ce: 2}}
"""

# The laptop takes each step, but its reply never arrives.
LOSE_REPLIES = """
const real = fetch;
window.fetch = (path, options) => real(path, options)
  .then(reply => path === '/api/do' ? Promise.reject(new TypeError()) : reply);
"""


class Page(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = dict(os.environ, HOME=str(self.home), XDG_DATA_HOME=str(self.home / "data"))
        self.game = self.home / "game.sandtable"
        self.port = 0
        self.addCleanup(lambda: self.assertEqual(phone.errors() + other.errors(), []))

    def cli(self, *arguments):
        return subprocess.check_output([os.environ["SANDTABLE_CLI"], *arguments], env=self.environment, text=True)

    def log(self):
        return json.loads(self.cli("log", self.game, "--json"))

    def serve(self, scenario=None):
        if not self.game.exists():
            (self.home / "ford.scenario.yaml").write_text(SKIRMISH)
            self.cli("new", scenario or self.home / "ford.scenario.yaml", self.game, "--seed", "1")
        self.server = subprocess.Popen(
            [os.environ["SANDTABLE_CLI"], "serve", self.game, "--listen", f"127.0.0.1:{self.port}", "--json"],
            env=self.environment, stdout=subprocess.PIPE)
        self.enterContext(self.server)
        self.addCleanup(self.server.kill)
        links = json.loads(self.server.stdout.readline())
        self.port = urlsplit(links["table"]).port
        return {**links, **links["seats"]}

    def aim(self, target="Sepoys"):
        phone.tap("Rifles · Fire")
        phone.tap(target)
        phone.type("10")
        phone.see("5 dice, 3+")  # R13 and R14: CE dice, 4+ at close range, and +1 for a target that stood

    def test_a_step_whose_reply_is_lost_is_taken_once(self):
        phone.open(self.serve()["company"])
        self.aim()
        phone.script(LOSE_REPLIES)
        phone.tap("Roll")
        phone.see("Kept, and will be sent")
        phone.browser.refresh()
        phone.see("Rifles fired at Sepoys")
        phone.see_no("Kept, and will be sent")
        self.assertEqual([step["action"] for step in self.log()], ["fire"])

    def test_a_step_outlasts_the_laptop_s_restart_with_its_real_dice(self):
        phone.open(self.serve()["company"])
        self.aim()
        self.server.kill()
        phone.see("No connection")
        phone.fill("Real dice", "1 3 3,4.2")
        phone.tap("Use My Dice")
        phone.see("Kept, and will be sent")
        self.cli("do", self.game, "note", "text=Meanwhile", "audience=company")
        self.serve()
        phone.see("Rifles fired at Sepoys: 3 hits")
        phone.see_no("No connection")
        phone.tap("Notes")
        phone.see("Meanwhile")
        self.assertEqual([[roll["faces"] for roll in step["rolls"]] for step in self.log()], [[], [[1, 3, 3, 4, 2]]])

    def test_a_kept_step_that_is_turned_down_is_not_lost_in_silence(self):
        phone.open(self.serve()["company"])
        self.aim()
        self.server.kill()
        phone.tap("Roll")
        phone.see("Kept, and will be sent")
        self.cli("do", self.game, "remove", "piece=sepoys")
        self.serve()
        phone.see("Not done")
        phone.browser.refresh()
        phone.see("Not done")
        phone.tap("Dismiss")
        phone.see_no("Not done")
        self.assertEqual([step["action"] for step in self.log()], ["remove"])

    def test_a_kept_step_can_be_cancelled_and_is_not_sent_unasked_in_a_later_phase(self):
        phone.open(self.serve()["company"])
        self.aim()
        self.server.kill()
        phone.tap("Roll")
        phone.tap("Notes")
        phone.fill("Secret note", "Never mind")
        phone.tap("Send")
        phone.see("Note: Never mind")
        self.cli("do", self.game, "set", "turn=2")
        phone.tap("Cancel", ".notice:last-child button")
        phone.see_no("Never mind")
        self.serve()
        phone.see("Play has moved on")
        self.assertEqual([step["action"] for step in self.log()], ["set"])
        phone.tap("Send Anyway")
        phone.see("Rifles fired at Sepoys")
        self.assertEqual([step["action"] for step in self.log()], ["set", "fire"])

    def test_a_phone_out_of_range_catches_up_and_its_form_is_unspoiled(self):
        links = self.serve()
        phone.open(links["company"])
        other.open(links["rebels"])
        self.aim()
        phone.fill("Real dice", "4")
        phone.set_offline(True)
        phone.see("No connection")
        other.tap("Sepoys · Fire")
        other.tap("Long")
        other.fill("Real dice", "2")
        other.tap("Use My Dice")
        other.see("2 hits")
        phone.set_offline(False)
        phone.see("Sepoys fired at Rifles: 2 hits")
        self.assertEqual(phone.script("return [...document.querySelectorAll('input')].map(each => each.value)"),
                         ["10", "", "4"])
        self.assertEqual(phone.script("return document.activeElement.value"), "4")
        phone.tap("Use My Dice")
        phone.see("Rifles fired at Sepoys: 4 hits")

    def test_a_half_filled_form_outlasts_a_reload_but_a_sent_one_does_not(self):
        link = self.serve()["company"]
        phone.open(link)
        self.aim()
        phone.fill("Real dice", "4")
        phone.open(link)
        phone.tap("Use My Dice")
        phone.see("Rifles fired at Sepoys: 4 hits")
        phone.open(link)
        phone.see("Rifles")
        self.assertEqual(phone.script("return document.querySelectorAll('.screen').length"), 0)

    def test_an_officer_has_his_own_colour_and_reach_and_the_umpire_sees_his_means(self):
        links = self.serve("old-delhi")
        phone.open(links["carstairs"])
        other.open(links["umpire"])
        phone.tap("Move")
        phone.wait(lambda: phone.script("return document.querySelector('.dots.reach')"), "his reach")
        phone.tap("Back")
        phone.tap("Accident")
        phone.see("Ogilvy")
        self.assertEqual(len(set(phone.script(
            "return [...document.querySelectorAll('.screen .number')].map(tag => tag.style.cssText)"))), 5)
        phone.tap("Fane", ".screen button")
        phone.tap("Ask the Umpire")
        other.see("Means: A shot")

    def test_an_impossible_roll_is_refused_in_the_form(self):
        phone.open(self.serve()["company"])
        self.aim()
        phone.fill("Real dice", "6")
        phone.tap("Use My Dice")
        phone.wait(lambda: phone.script("return document.querySelector('.screen [role=alert]')"), "a complaint")
        self.assertEqual(self.log(), [])

    def test_names_and_notes_stay_text(self):
        links = self.serve()
        phone.open(links["company"])
        other.open(links["umpire"])
        phone.tap("Rifles · Fire")
        phone.see("Levy " + HOSTILE)
        phone.browser.back()
        phone.tap("Briefing")
        for words in ("Ford ", "Company ", "Hold "):
            phone.see(words + HOSTILE)
        phone.tap("Notes")
        phone.fill("Secret note", "Note " + HOSTILE)
        phone.tap("Send")
        other.tap("Notes")
        other.see("Note " + HOSTILE)
        other.tap("Reply")
        other.type("</textarea>" + HOSTILE)
        other.tap("Make a Note")
        phone.see("</textarea>" + HOSTILE)
        self.assertEqual([each.script("return document.images.length") for each in (phone, other)], [0, 0])

    def test_the_umpire_s_link_answers_the_queue_and_moves_the_game_on(self):
        links = self.serve()
        phone.open(links["company"])
        other.open(links["umpire"])

        def ask():
            phone.tap("Rifles · Fire")
            phone.tap("Sepoys")
            phone.type("30")  # R13: a rifle reaches 24″
            phone.tap("Ask the Umpire")
            phone.see("Waiting for: Umpire")

        ask()
        other.tap("Refuse")
        other.fill("Reason", "Too far")
        other.tap("Refuse")
        phone.see("Refused by the umpire · Too far")
        ask()
        other.tap("Change")
        other.fill("Range", "20")
        other.see_no("R13)")
        other.tap("Allow")
        phone.see("Changed by the umpire")
        self.assertIn("20″", json.dumps(self.log()[0], ensure_ascii=False))
        other.tap("Undo")
        other.see_no("Last Step")
        other.tap("Next Phase")
        phone.see("Fire by units that moved")

    def test_the_television_shows_play_and_has_no_controls(self):
        links = self.serve()
        other.resize(1920, 1080)
        self.addCleanup(other.resize, 360, 640)
        other.open(links["table"])
        other.see("Levy " + HOSTILE)
        phone.open(links["company"])
        self.aim()
        phone.tap("Roll")
        other.see("Rifles fired at Sepoys")
        self.assertEqual(other.script("return document.querySelectorAll('button, input, a, summary').length"), 0)

    def test_the_map_pans_and_pinches(self):
        phone.open(self.serve("first-patrol")["patrol"])
        phone.tap("Map")
        phone.wait(lambda: phone.script("return document.querySelector('image[href]')"), "the picture")
        start = phone.on_map(180, 330)
        phone.touch([(150, 330), (210, 330)], [(135, 330), (225, 330)], [(120, 330), (240, 330)])
        pinched = phone.on_map(180, 330)
        phone.touch([(180, 330)], [(160, 320)], [(140, 300)])
        panned = phone.on_map(140, 300)
        for seen in (pinched, panned):
            for value, wanted in zip(seen, (start[0], start[1], start[2] * 2)):
                self.assertAlmostEqual(value, wanted, delta=wanted / 50)

    def test_the_first_load_is_small_and_all_from_the_laptop(self):
        phone.open(self.serve("badli-ki-serai")["first"])
        phone.see("HM 75th Foot")
        files = phone.script("return performance.getEntries().filter(each => 'encodedBodySize' in each)"
                             ".map(each => [each.name, each.encodedBodySize])")
        self.assertEqual({urlsplit(name).netloc for name, _ in files}, {f"127.0.0.1:{self.port}"})
        self.assertLess(sum(size for _, size in files), 150_000)

    def test_a_german_phone_is_spoken_to_in_german(self):
        other.speak("de")
        self.addCleanup(other.speak, "en")
        other.open(self.serve()["company"])
        other.see("Einweisung")
        other.tap("Rifles · Feuer")
        other.tap("Sepoys")
        other.type("9,5")
        other.see("Chancen jedes Ergebnisses")
        other.tap("Würfeln")
        other.see("Treffer")
        self.assertIn("9.5″", json.dumps(self.log()[0], ensure_ascii=False))

    def test_a_wrong_link_says_what_to_do(self):
        phone.open(self.serve()["company"] + "0")
        phone.see("Ask the umpire for your code")


with Phone() as phone, Phone() as other:
    tap.main()
