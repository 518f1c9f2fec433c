"""Each recipe is taken from docs/rule-recipes.md and played. Its odds are worked out here, from the words."""
# SPDX-License-Identifier: GPL-3.0-or-later

import re
import textwrap
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import tap
from cli import TESTS, CliCase

DOCS = TESTS.parent / "docs"
PAGE = (DOCS / "rule-recipes.md").read_text(encoding="utf-8")
RECIPES = {re.sub(r"\W", "_", title.lower()): text
           for title, text in re.findall(r"^## (.*?)\n.*?```yaml\n(.*?)```", PAGE, re.M | re.S)}
SIXTH = Fraction(1, 6)


def throw(read, *sides):
    """The chances of what `read` makes of some dice."""
    ways = Counter(read(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    return {outcome: Fraction(n, sum(ways.values())) for outcome, n in ways.items()}


def hits(dice, chance):
    return {n: comb(dice, n) * chance**n * (1 - chance)**(dice - n) for n in range(dice + 1)}


def both(read, first, second):
    chances = Counter()
    for (a, p), (b, q) in product(first.items(), second.items()):
        chances[read(a, b)] += p * q
    return chances


class Recipes(CliCase):
    def start(self, *pieces, sides="{id: red}, {id: blue}"):
        """Begins the recipe that the test is named after. Pieces are a, b, c and so on; b is blue, the rest red."""
        recipe = RECIPES[self._testMethodName.removeprefix("test_")]
        kind = re.search(r"kinds:\s+[-\[] ?\{id: ([\w-]+)", recipe)[1]
        lines = [f"  - {{id: {name}, side: {'blue' if name == 'b' else 'red'}, "
                 f"{'' if 'kind:' in values else f'kind: {kind}, '}{values}}}\n"
                 for name, values in zip("abcd", pieces or ("", ""))]
        (self.folder / "s").write_text(f"title: T\nrules: custom\nsides: [{sides}]\npieces:\n{''.join(lines)}"
                                       f"rule-set:\n{textwrap.indent(recipe, '  ')}")
        self.assertEqual(self.run_cli("new s game --seed 1").stderr, "")

    def odds(self, request, expected):
        found = self.json(f"odds game {request}")
        chances = {outcome: chance for outcome, chance in found["outcomes"].items() if chance > 0}
        wanted = {str(outcome): chance for outcome, chance in expected.items() if chance > 0}

        self.assertTrue(found["exact"])
        self.assertEqual(chances.keys(), wanted.keys())
        for outcome, chance in wanted.items():
            self.assertAlmostEqual(chances[outcome], float(chance), 9, outcome)

    def do(self, request, **expected):
        """Takes a step. Each keyword, such as b_men, is a piece or a side and one of its values."""
        self.run_cli(f"do game {request}")
        state = self.json("show game") if expected else {}
        for name, value in expected.items():
            owner, key = name.split("_", 1)
            self.assertEqual(state["pieces" if len(owner) == 1 else "sides"][owner][key], value, name)

    def objects(self, request):
        self.run_cli(f"do game {request}", 3)

    def test_the_page_lists_each_recipe_and_each_is_played(self):
        listed = {anchor.replace("-", "_") for anchor in re.findall(r"\]\(#([\w-]+)\)", PAGE)}

        self.assertEqual(listed, RECIPES.keys())
        self.assertEqual([name for name in RECIPES if not hasattr(self, f"test_{name}")], [])

    def test_a_chain_of_rolls(self):
        self.start()
        self.odds("shoot piece=a target=b range=10", hits(10, 3 * SIXTH * 4 * SIXTH * 4 * SIXTH))
        self.odds("shoot piece=a target=b range=13 hard-cover=true", hits(10, SIXTH * 4 * SIXTH * 4 * SIXTH))
        self.do("shoot piece=a target=b range=10 --dice 6,4,1", b_men=7)

    def test_dice_from_figures(self):
        def effect(*faces):
            return "disorder" if faces.count(6) >= 2 else "losses" if max(faces) >= 4 else "nothing"

        self.start()
        self.odds("volley piece=a target=b range=6", throw(effect, 6, 6, 6, 6))
        self.odds("volley piece=a target=b range=6 first-fire=true disordered=true", throw(effect, 6, 6, 6))
        self.do("volley piece=a target=b range=6 --dice 6/6/4/1", b_men=7, b_disordered=True)

    def test_an_opposed_roll(self):
        def result(a, b):
            ours, theirs = a + 4 + 1, b + 3
            return ("destroys" if ours >= 2 * theirs else "wins" if ours > theirs else "locked" if ours == theirs
                    else "destroyed" if theirs >= 2 * ours else "loses")

        self.start("factor: 4, general: true", "")
        self.odds("fight piece=a target=b", throw(result, 6, 6))
        self.do("fight piece=a target=b --dice 3,1", b_status="destroyed")

    def test_both_strike_at_once(self):
        def result(ours, theirs):
            return ["repulsed", "drawn", "pushed-back", "pushed-back", "broken"][max(-1, min(3, ours - theirs)) + 1]

        self.start()
        self.odds("melee piece=a target=b charging=true", both(result, hits(8, 3 * SIXTH), hits(6, 2 * SIXTH)))
        self.do("melee piece=a target=b --dice 5,5", a_men=1, b_men=1)

    def test_the_highest_die_wins(self):
        self.start()
        self.odds("duel piece=a target=b", throw(lambda *d: "won" if max(d[:3]) > max(d[3:]) else "lost", *[6] * 5))
        self.do("duel piece=a target=b --dice 1/5/2,5/3", a_men=5, b_men=6)

    def test_a_ratio_chart_with_shifts(self):
        self.start("strength: 6", "strength: 4", "strength: 5")
        self.odds("attack pieces=a,c target=b", {"exchange": 2 * SIXTH, "defender-back": 3 * SIXTH,
                                                 "defender-lost": SIXTH})
        self.odds("attack pieces=a target=b dug-in=true", {"attacker-back": 4 * SIXTH, "exchange": SIXTH,
                                                           "defender-back": SIXTH})
        self.do("attack pieces=a,c target=b --dice 2", a_steps=1, b_steps=1, c_steps=1)

    def test_a_fire_chart(self):
        self.start("", "", "disordered: true")
        self.odds("fire piece=a target=b range=4", throw(lambda d: 1 + (d > 4) + (d > 8), 10))
        self.odds("fire piece=a target=b range=5 cover=true", throw(lambda d: (d - 2 > 4) + (d - 2 > 8), 10))
        self.odds("fire piece=c target=b range=5", throw(lambda d: int(d > 8), 10))
        self.do("fire piece=a target=b range=4 --dice 9", b_stands=3)

    def test_range_bands(self):
        self.start("", "", "weapon: rifle")
        self.odds("shoot piece=a target=b range=6", hits(4, 3 * SIXTH))
        self.odds("shoot piece=a target=b range=6.5", hits(4, SIXTH))
        self.odds("shoot piece=c target=b range=20", hits(4, 2 * SIXTH))
        self.objects("shoot piece=a target=b range=13")
        self.do("shoot piece=a target=b range=7 --dice 6/5/5/1", b_men=3)

    def test_a_die_for_each_quality(self):
        self.start("quality: elite", "quality: militia")
        self.odds("fire piece=a target=b",
                  both(lambda a, b: max(0, a - b), hits(3, Fraction(7, 10)), hits(3, 3 * SIXTH)))
        self.do("fire piece=a target=b --dice 10/9/4,1/2/6", b_men=1)

    def test_a_morale_test(self):
        self.start("pins: 2, men: 5, full-men: 10", "")
        self.odds("morale-test piece=a",
                  throw(lambda a, b: "panics" if a + b == 12 else "stands" if a + b <= 8 - 2 - 1 else "cowers", 6, 6))
        self.do("morale-test piece=a --dice 5", a_pins=1)

    def test_percentile_dice(self):
        self.start()
        self.odds("shoot piece=a target=b aimed=true",
                  {"killed": Fraction(13, 100), "wounded": Fraction(52, 100), "missed": Fraction(35, 100)})
        self.do("shoot piece=a target=b --dice 45", b_wounds=2)

    def test_symbol_dice(self):
        self.start("", "kind: cavalry")
        self.odds("battle piece=a target=b", hits(3, 2 * SIXTH))
        self.odds("battle piece=b target=a in-woods=true --force", hits(2, 3 * SIXTH))
        self.do("battle piece=a target=b --dice foot/horse/sabre", b_blocks=2)

    def test_exploding_dice(self):
        one_die = throw(lambda a, b: (a >= 5) + (a == 6 and b >= 5), 6, 6)

        self.start()
        self.odds("torpedo piece=a target=b", throw(lambda a, b, c: a + (a == 6) * (b + (b == 6) * c), 6, 6, 6))
        self.odds("broadside piece=a target=b", both(lambda a, b: a + b, one_die, one_die))
        self.do("torpedo piece=a target=b --dice 6/3", b_hull=11)

    def test_keep_the_highest(self):
        self.start("drilled: true", "", "")
        self.odds("charge-distance piece=a", throw(lambda *d: sum(d) - min(d), 6, 6, 6))
        self.odds("charge-distance piece=c", throw(lambda a, b: a + b, 6, 6))
        self.assertEqual(str(self.json("do game charge-distance piece=a --dice 5/1/4")["outcome"]), "9")

    def test_re_rolls(self):
        wound = 4 * SIXTH + SIXTH * 4 * SIXTH

        self.start("veteran: true", "", "")
        self.odds("strike piece=a target=b", hits(4, Fraction(3, 4) * wound))
        self.odds("strike piece=c target=b", hits(4, Fraction(1, 2) * wound))
        self.do("strike piece=c target=b --dice 4/5/1/2,1/6,3", b_men=2)

    def test_a_question(self):
        self.start()
        self.odds("charge piece=a target=b reaction=evade",
                  throw(lambda a, b: "escapes" if a + b >= 7 else "caught", 6, 6))
        self.odds("charge piece=a target=b reaction=stand",
                  throw(lambda *d: "stopped" if sum(face >= 5 for face in d) >= 2 else "contact", 6, 6, 6))
        self.do("charge piece=a target=b reaction=stand --dice 2", a_men=4)

    def test_for_each_hit(self):
        self.start()
        self.odds("fire piece=a target=b", hits(4, 2 * SIXTH * 2 * SIXTH))
        self.do("fire piece=a target=b --dice 3,1,4,6", b_men=7, b_shock=1)

    def test_for_each_piece_nearby(self):
        self.start("", "", "nerve: 3", "nerve: 5")
        self.odds("rout piece=a friends-within-6=c,d", throw(lambda c, d: (c < 3) + (d < 5), 6, 6))
        self.do("rout piece=a friends-within-6=c,d --dice 3,4", c_shaken=False, d_shaken=True)

    def test_command_points(self):
        self.start("disordered: true", "", "disordered: true")
        self.do("next --dice 3", red_pips=3)
        self.odds("rally piece=a", hits(1, 4 * SIXTH))
        self.do("rally piece=a --dice 1", red_pips=1, a_disordered=False)
        self.objects("rally piece=c")
        self.do("move piece=c", red_pips=0)

    def test_a_command_roll(self):
        self.start("", "", "", "")
        self.odds("order piece=a", throw(lambda a, b: {8: 1, 7: 1, 6: 2}.get(a + b, 3 if a + b < 6 else 0), 6, 6))
        self.objects("move piece=a")
        self.do("order piece=a --dice 6")
        self.do("move piece=a")
        self.do("move piece=a")
        self.objects("move piece=a")
        self.do("order piece=c --dice 9")
        self.objects("order piece=d")

    def test_a_bag_of_orders(self):
        self.start("", "", "")
        self.do("next --dice 1")
        self.objects("move-and-fire piece=b")
        self.do("move-and-fire piece=a")
        self.objects("move-and-fire piece=c")
        self.do("move piece=a")
        self.odds("shoot piece=a target=b", hits(5, 2 * SIXTH))
        self.do("shoot piece=a target=b --dice 2", b_men=3)
        self.objects("shoot piece=a target=b")

    def test_a_hand_of_cards(self):
        self.start("", "", "kind: horse", sides="{id: red, hand: [horse-charge, probe]}, {id: blue}")
        self.objects("battle piece=c target=b")
        self.do("play side=red card=horse-charge")
        self.objects("battle piece=a target=b")
        self.odds("battle piece=c target=b", hits(4, 2 * SIXTH))
        self.do("battle piece=c target=b --dice 1", b_blocks=3)

    def test_triggers(self):
        self.start("pins: 2", "kind: general", sides="{id: red}, {id: blue}")
        self.odds("snipe piece=a target=b", hits(1, SIXTH))
        self.do("snipe piece=a target=b --dice 1,2", blue_morale=8, red_morale=10)
        self.do("next --force", a_pins=2)
        self.do("next --force", a_pins=1)

    def test_a_delay(self):
        self.start()
        self.odds("call-fire piece=a target=b", hits(1, 4 * SIXTH))
        self.do("call-fire piece=a target=b --dice 1", b_men=10)
        self.do("next --force", b_men=10)
        self.do("next --force --dice 4", b_men=6)


tap.main()
