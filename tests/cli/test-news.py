"""The slips, the history as CSV, and the report's story and losses."""
# SPDX-License-Identifier: GPL-3.0-or-later

import csv
import json

import tap
from paper import PaperCase


def unit(name, number, side, **values):
    return {"id": name.lower(), "name": name, "number": number, "side": side, "kind": "infantry",
            "troops": "european", "ce": 4, "weapon": "rifle", **values}


RIDGE = {
    "title": "The Ridge", "rules": "rebellion",
    "sides": [{"id": "company", "name": "Company"}, {"id": "rebels", "name": "Rebels"}],
    "seats": [{"id": "left", "name": "Left Wing", "side": "company", "pieces": ["buffs"]},
              {"id": "right", "name": "Right Wing", "side": "company", "pieces": ["rifles"]},
              {"id": "city", "name": "The City", "side": "rebels", "pieces": ["sepoys", "lurkers"]}],
    "pieces": [unit("Buffs", 11, "company"), unit("Rifles", 21, "company"), unit("Sepoys", 31, "rebels"),
               unit("Lurkers", 71, "rebels", **{"hidden-from": ["company"]})],
}


class News(PaperCase):
    def start(self, scenario=None):
        (self.folder / "a.yaml").write_text(json.dumps(scenario or RIDGE))
        self.run_cli("new a.yaml game --seed 1")

    def slips(self, reader=""):
        return dict(zip(*[iter(self.split(self.read(f"game slips {reader}")))] * 2))

    @staticmethod
    def split(text):
        """The name of each seat, and then the words of its slip."""
        parts = []
        for line in text.splitlines():
            if line.strip().endswith((" · Company", " · Rebels")):
                parts += [line.strip().split(" · ")[0], ""]
            elif parts:
                parts[-1] += " " + line.strip()
        return parts

    def history(self, reader=""):
        self.run_cli(f"export game history {reader} -o out.csv")
        with open(self.folder / "out.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def test_each_seat_has_a_slip_of_its_own_moves(self):
        self.start()
        self.play("set phase=move", "set piece=buffs allowance=7 disorder=2", "set piece=rifles allowance=9")
        slips = self.slips()
        self.assertEqual(list(slips), ["Left Wing", "Right Wing", "The City"])
        self.assertIn("11 Buffs 7″ 2 Ds 4/4", slips["Left Wing"])
        self.assertIn("Turn 1 · Movement", slips["Left Wing"])
        self.assertNotIn("Rifles", slips["Left Wing"])
        self.assertIn("21 Rifles 9″", slips["Right Wing"])
        self.assertEqual(self.pages()[0], 1)

    def test_a_slip_has_the_news_of_this_phase_alone(self):
        self.start()
        self.play("set phase=stationary-fire", "fire piece=buffs target=sepoys range=3 --dice 2")
        slips = self.slips()
        for seat in ("Left Wing", "The City"):
            self.assertIn("Buffs fired at Sepoys: 2 hits", slips[seat])
        self.assertNotIn("fired", slips["Right Wing"])

        # The hits land as the phase ends, and are still news after an empty one.
        self.play("next", "next")
        self.assertNotIn("fired", self.slips()["The City"])
        self.assertIn("Sepoys took 2 Ds", self.slips()["The City"])
        self.play("set piece=buffs disorder=1", "next")
        self.assertNotIn("took", self.slips()["The City"])

    def test_a_slip_holds_only_what_its_seat_may_know(self):
        self.start()
        self.play("set piece=lurkers ce=0", "set piece=rifles ce=0")
        slips = self.slips()
        self.assertIn("Lurkers melted away", slips["The City"])
        self.assertIn("Rifles melted away", slips["The City"])
        self.assertNotIn("Lurkers", slips["Left Wing"] + slips["Right Wing"])
        self.assertNotIn("Lurkers", self.read("game slips --as table"))
        self.assertEqual(list(self.slips("--as company")), ["Left Wing", "Right Wing"])
        self.assertEqual(list(self.slips("--as right")), ["Right Wing"])

    def test_the_history_has_a_row_for_each_step_roll_and_line_of_news(self):
        self.start()
        self.play("set phase=stationary-fire", "fire piece=buffs target=sepoys range=3 --dice 2",
                  "set piece=lurkers ce=0")
        rows = self.history()
        self.assertEqual([(row["step"], row["type"]) for row in rows],
                         [("1", "step"), ("2", "step"), ("2", "roll"), ("3", "step"), ("3", "news")])
        self.assertEqual(rows[1], {"step": "2", "turn": "1", "phase": "Standing Fire", "type": "step", "weight": "",
                                   "side": "Company", "seat": "Left Wing", "number": "11", "piece": "Buffs",
                                   "text": "Buffs fired at Sepoys: 2 hits", "rule": ""})
        self.assertEqual((rows[4]["weight"], rows[4]["rule"]), ("loss", "R8"))
        self.assertEqual(self.history("--as company"), rows[:3])

    def test_names_stay_text_in_a_spreadsheet(self):
        names = ['=SUM(1,"2")', "+cmd", "-x", "@A1"]
        self.start(RIDGE | {"seats": [{"id": "left", "name": "=seat", "side": "company", "pieces": ["buffs"]}],
                            "pieces": [piece | {"name": name} for piece, name in zip(RIDGE["pieces"], names)]})
        self.play(*(f"set piece={piece['id']} ce=0" for piece in RIDGE["pieces"]))
        rows = self.history()
        self.assertEqual([row["piece"] for row in rows if row["type"] == "news"], ["'" + name for name in names])
        self.assertFalse([cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))])

    def test_a_unit_breaks_once_in_the_news(self):
        self.start()
        self.play("break piece=buffs --force", "break piece=buffs --force")
        news = [row["text"] for row in self.history() if row["type"] == "news"]
        self.assertEqual((news.count("Buffs broke"), news.count("Buffs, already broken, was caught again")), (1, 1))

    def test_leaving_a_unit_and_rejoining_it_is_no_loss(self):
        self.start({"title": "The Halt", "rules": "bundok", "sides": [{"id": "red", "name": "Red"}, {"id": "blue"}],
                    "pieces": [{"id": "buffs", "name": "Buffs", "side": "red", "kind": "infantry", "figures": 20},
                               {"id": "hut", "kind": "building"}]})
        self.play("load piece=hut cargo=buffs figures=5 --force", "set piece=buffs-detachment figures=3")
        self.assertIn("Red Red 0 of 1 2 of 20", " ".join(self.read("game report").split()))
        self.play("rejoin piece=buffs-detachment --force")
        self.assertIn("Red Red 0 of 1 2 of 20", " ".join(self.read("game report").split()))

    def test_the_report_tells_the_turning_points_and_counts_losses(self):
        self.start()
        self.play("break piece=buffs --force", "set turn=2", "set piece=sepoys ce=3", "flee piece=sepoys --force")
        report = " ".join(self.read("game report --as company").split())
        self.assertIn("Turn 1. Buffs broke. First blood, in strength lost: Company 1.", report)
        self.assertIn("Turn 2. Sepoys fled off the table. Strength lost: Rebels 4. The tide turned against Rebels",
                      report)
        self.assertIn("Left Wing Company 0 of 1 1 of 4 Right Wing Company 0 of 1 0 of 4 The City Rebels 1 of 1 4 of 4",
                      report)
        self.assertIn("Left Wing 11 Buffs 1 3 Broken The City 31 Sepoys 4 0 Gone", report)


tap.main()
