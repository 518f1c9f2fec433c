"""A turn of the 1857 game, umpired in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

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
    go_on(app, 3, "control")
    app.see("No unit needs to roll.")
    go_on(app, 4, "declare")

    app.click(*app.on_map([18, 14], TABLE))
    app.press("Declare Charge")
    app.find("Find a Piece")
    app.click(*app.on_map([18, 9.5], TABLE))
    app.press("Confirm")
    assert app.after(5)["pieces"]["fusiliers"]["charging"] == "sepoys"
    go_on(app, 6, "move")

    app.press("Roll All Moves")
    app.find("Roll All", "push button")
    app.key("Return")
    app.after(7)
    for steps, phase in enumerate(("stationary-fire", "moving-fire", "melee"), 8):
        go_on(app, steps, phase)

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
    game = app.after(13)["game"]
    assert (game["turn"], game["phase"]) == (2, "honour")


if __name__ == "__main__":
    driver.run(globals())
