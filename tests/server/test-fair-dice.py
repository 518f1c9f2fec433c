"""A player gains nothing by acting while a request waits: no second throw, and no look at dice to come."""
# SPDX-License-Identifier: GPL-3.0-or-later

import tap
from serving import ServingCase

SQUADS = """title: Squads
rules: custom
sides: [{id: red}, {id: blue}]
pieces:
  - {id: a, side: red, kind: squad}
  - {id: c, side: red, kind: squad}
  - {id: b, side: blue, kind: squad, men: 90}
rule-set:
  values: [{id: men, type: track, default: 20, max: 90}, {id: marked, type: flag}]
  kinds: [{id: squad}]
  actions:
    - id: shoot
      target: enemy
      steps:
        - {id: hits, HITS}
        - {id: nerve, rolled-by: target, roll: 1d6}
    - {id: mark, target: enemy, steps: [{do: {change: target.marked, to: true}}]}
    - {id: duck, free: true, steps: [{do: {change: marked, to: true}}]}
    - id: charge
      target: enemy
      free: true
      steps:
        - {id: nerve, rolled-by: target, roll: 20d6}
        - {id: go, ask: piece, choices: [press, halt]}
"""
EASIER = "modifiers: [{id: mark, add: 1, when: target.marked}]"
MORE = "dice: 'if(target.marked, 30, 20)', need: 4"
FEWER = "dice: 'if(target.marked, 12, 20)', need: 4"
SHOT = "shoot piece=a target=b"
MARK = "mark piece=c target=b"


def read_faces(working):
    return [line["faces"] for line in working if "faces" in line]


class Squads(ServingCase):
    def start(self, hits="dice: men, need: 4", game="game"):
        self.start_game(SQUADS.replace("HITS", hits), game)
        self.connect(game)

    def connect(self, game="game"):
        self.server = self.serve(game)
        self.red, self.blue, self.umpire = *self.server.seats.values(), self.server.umpire

    def restart(self):
        self.server.kill()
        self.connect()

    def answer(self, link, value=None):
        self.assertEqual(link.post("answer", **link.only_ask()[0], value=value), (200, {}))


class Changes(Squads):
    def allow_change(self):
        """Blue rolls for his nerve, and the shot must then wait for the umpire, through a restart. Gives why."""
        self.answer(self.blue)
        self.restart()
        request, ask = self.umpire.only_ask()
        self.assertEqual([entry["waiting-for"] for entry in self.red.page()["requests"].values()], ["Umpire"])
        self.umpire.post("allow", **request)
        return ask["message"]

    def shoot_and_mark(self, hits):
        """Gives the faces that were shown, and the roll as it was taken."""
        self.start(hits)
        shown, = read_faces(self.waits(self.red, SHOT)["working"])
        self.takes(self.red, MARK)
        self.assertIn("has changed since", self.allow_change())
        return shown, self.json("log game")[-1]["rolls"][0]

    def test_exploding_dice_are_read_against_the_new_need(self):
        shown, roll = self.shoot_and_mark(f"dice: men, need: 4, explodes: 1, {EASIER}")

        self.assertEqual((roll["faces"], roll["result"]), (shown, sum(face >= 3 for face in shown)))

    def test_more_dice_are_added_to_those_that_fell(self):
        shown, roll = self.shoot_and_mark(f"{MORE}, explodes: 1")

        self.assertGreater(len(shown), 20)
        self.assertEqual((roll["faces"][:20], roll["faces"][30:len(shown) + 10]), (shown[:20], shown[20:]))
        self.assertEqual(len(roll["faces"]), 30 + roll["faces"][:30].count(6))

    def test_fewer_dice_are_the_first_of_those_that_fell(self):
        shown, roll = self.shoot_and_mark(f"{FEWER}, explodes: 1")

        self.assertEqual(roll["faces"], shown[:12] + shown[20:20 + shown[:12].count(6)])

    def test_mixed_and_kept_dice_stand_when_a_modifier_is_added_to_them(self):
        for dice, add_up in (("9d8+9d6", sum), ("18d6 keep highest 3", lambda faces: sum(sorted(faces)[-3:]))):
            shown, roll = self.shoot_and_mark(f"roll: {dice}, {EASIER}")
            self.assertEqual((roll["faces"], roll["result"]), (shown, add_up(shown)))
            self.server.stop()
            (self.folder / "game").unlink()

    def test_the_defender_cannot_duck_what_he_has_seen(self):
        self.start("dice: men, need: 4, when: not target.marked")
        self.waits(self.red, SHOT)
        self.takes(self.umpire, "duck piece=b", force=True)

        self.assertIn("no longer call for it", self.allow_change())
        self.assertEqual([roll["piece"] for roll in self.json("log game")[-1]["rolls"]], ["b"])

    def test_the_defender_cannot_better_his_own_roll_on_seeing_the_hits(self):
        self.start(f"dice: men, need: 4}}\n        - {{id: saves, rolled-by: target, dice: hits, need: 5, {EASIER}")
        self.waits(self.red, SHOT)
        self.takes(self.umpire, "duck piece=b", force=True)

        self.assertIn("working has changed", self.allow_change())
        self.assertEqual(self.json("log game")[-1]["action"], "shoot")

    def test_real_hits_that_cannot_be_read_again_are_asked_for(self):
        self.start(f"dice: men, need: 4, {EASIER}")
        self.waits(self.red, SHOT, rolls={self.red.preview(SHOT)["roll"]["key"]: "7"})
        self.takes(self.red, MARK)

        self.assertIn("from “20 dice, 4+” to “20 dice, 3+”", self.allow_change())
        self.answer(self.red, "11")
        self.assertEqual(self.json("log game")[-1]["rolls"][0]["result"], 11)

    def test_a_step_that_changes_no_roll_troubles_nobody(self):
        self.start("dice: men, need: 4, explodes: 1")
        shown, = read_faces(self.waits(self.red, SHOT)["working"])
        self.takes(self.red, MARK)
        self.restart()
        self.answer(self.blue)

        self.assertEqual(self.json("log game")[-1]["rolls"][0]["faces"], shown)


class Peeking(Squads):
    def charge(self, piece, key):
        """Leaves it waiting for its own player, and gives the target's dice."""
        self.waits(self.red, f"charge piece={piece} target=b", key=key)
        self.answer(self.blue)
        return read_faces(self.red.page()["requests"][key]["working"])

    def test_two_requests_that_wait_throw_different_dice(self):
        self.start()
        first = self.charge("a", "first")
        self.restart()
        second = self.charge("c", "second")
        self.server.stop()

        self.assertNotEqual(first, second)
        self.assertNotIn([self.json("do game charge piece=c target=b go=halt")["rolls"][0]["faces"]], (first, second))

    def test_a_player_cannot_choose_his_dice_by_his_key(self):
        thrown = []
        for key in ("one", "other"):
            self.start(game=key)
            self.waits(self.red, SHOT, key=key)
            self.answer(self.blue)
            thrown.append(self.json(f"log {key}")[-1]["rolls"])

        self.assertEqual(*thrown)


tap.main()
