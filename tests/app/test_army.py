"""A turn of the 1857 game, umpired in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
from pathlib import Path

import driver

SCENARIO = Path(__file__).resolve().parent.parent / "scenarios" / "one-charge.scenario.yaml"
TABLE = (36, 24)


def go_on(app, steps, phase):
    app.press("Next Phase")
    assert app.after(steps)["game"]["phase"] == phase


def test_a_whole_turn_with_a_charge(app):
    app.start(SCENARIO)
    go_on(app, 1, "rally")

    # CE 3 rolls three dice, and each that the umpire types as passing sheds one of the two Ds.
    app.press("Rally the Armies")
    app.see("3 dice")
    app.type("1\n")
    app.key("Return")
    assert app.after(2)["pieces"]["sepoys"]["disorder"] == 1
    app.see("Sepoys shed 1 D")
    # No unit needs to roll for control, so that phase passes by itself.
    go_on(app, 4, "declare")

    app.click(*app.on_map([18, 14], TABLE))
    app.press("Declare Charge")
    app.press("Confirm")
    assert app.after(5)["pieces"]["fusiliers"]["charging"] == "sepoys"
    go_on(app, 6, "move")

    app.press("Roll All Moves")
    app.find("Roll All", "push button")
    app.key("Return")
    app.after(7)
    go_on(app, 8, "stationary-fire")
    go_on(app, 9, "moving-fire")
    go_on(app, 10, "melee")

    # The defenders miss, and the bayonet does not shake them.
    app.see("The next charge is by Fusiliers, at Sepoys.")
    app.press("Settle Charge")
    app.see("6 dice, 5+")
    app.type("0\n")
    app.see("6 dice, 3+")
    app.type("0\n")
    assert app.after(11)["pieces"]["fusiliers"]["fighting"] == "sepoys"

    app.press("Fight Melee")
    app.see("6 dice, 4+")
    app.key("Return")
    app.after(12)
    assert app.log()[-1]["action"] == "melee"
    app.press("End Turn")
    app.see("Turn 2")
    app.wait(lambda: json.loads(app.cli("show", app.saved_game(), "--json"))["game"]["turn"] == 2, "turn 2 to be saved")


def test_orders_and_fire_with_the_map_hidden(app):
    app.start(SCENARIO)
    app.key("F9")
    app.press("Stop Following the Map")
    assert not app.after(1)["game"]["follow-map"]

    # Space goes on after the palette has been put away.
    app.key("ctrl+p")
    app.see("Roll Again")
    app.key("Escape")
    app.key("space")
    app.after(2)
    app.key("n")
    app.see("Left Undone")
    app.key("space")
    assert app.after(4)["game"]["phase"] == "declare"

    app.select("Fusiliers")
    app.key("g")
    app.press("Stand")
    assert app.after(5)["pieces"]["fusiliers"]["order"] == "stand"
    app.key("n")
    assert app.after(6)["game"]["phase"] == "move"
    app.key("n")
    assert app.after(7)["game"]["phase"] == "stationary-fire"

    # Muskets at long range need 6, +1 for two ranks, +1 for standing and -1 for Ds.
    app.select("Sepoys")
    app.key("f")
    app.find("Find a Piece")
    app.type("Fus\n")
    app.find("Range")
    app.type("10\n")
    app.see("3 dice, 5+")
    app.type("2\n")
    assert app.after(8)["pieces"]["fusiliers"]["pending-hits"] == 2


if __name__ == "__main__":
    driver.run(globals())
