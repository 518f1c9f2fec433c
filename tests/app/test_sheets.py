"""The sheets for declarations, fire and charges, worked by keys in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from pathlib import Path

import driver

SCENARIOS = Path(__file__).resolve().parent.parent / "scenarios"


def start(app, *commands, scenario=SCENARIOS / "firing-line.scenario.yaml"):
    """Opens the sheet once these commands have been given, and returns how many steps they took."""
    game = app.home / "game.sandtable"
    app.cli("new", scenario, game)
    for command in commands:
        app.cli("do", game, *command.split())
    app.start(game)
    app.key("F2")
    app.find("What Is Called Out")
    return len(commands)


def call(app, steps, keys, most):
    """Types the keys, which must come to so many steps in all, and gives the last of them."""
    assert len(keys) <= most
    app.type(keys)
    app.after(steps)
    return app.log()[-1]


def test_a_charge_is_declared_in_eight_keys(app):
    start(app)
    assert call(app, 1, "111 502\n", 8)["arguments"] == {"piece": "lancers", "target": "ghazis"}
    # The next row is selected, and "=" is the last target again.
    assert call(app, 2, "=\n", 2)["arguments"] == {"piece": "hussars", "target": "ghazis"}
    assert call(app, 3, " 101\n", 5)["arguments"] == {"piece": "sepoys", "target": "fusiliers"}


def test_the_same_shot_as_last_turn_takes_two_keys(app):
    steps = start(app, "set phase=stationary-fire", "fire piece=fusiliers target=sepoys range=8 cover=soft --dice 0",
                  "set phase=melee", "next", "set phase=stationary-fire")
    shot = call(app, steps + 1, "3\n", 2)
    assert shot["arguments"] == {"piece": "fusiliers", "target": "sepoys", "range": 8, "cover": "soft"}
    assert [(roll["dice"], roll["result"], roll["typed"]) for roll in shot["rolls"]] == [(6, 3, True)]

    # The target keeps its cover for another firer.
    shot = call(app, steps + 2, "102 501 9 1\n", 13)
    assert shot["arguments"] == {"piece": "rifles", "target": "sepoys", "range": 9, "cover": "soft"}

    app.key("ctrl+z")
    app.after(steps + 1)
    app.key("alt+h")
    assert call(app, steps + 2, " 502 2\n", 7)["arguments"] == {"piece": "rifles", "target": "ghazis", "hits": 2}


def test_two_units_fire_together_and_both_their_rows_are_done(app):
    steps = start(app, "set follow-map=false", "next", scenario="heights-of-aldern")
    shot = call(app, steps + 1, "131,132 231 5 2 1\n", 18)
    assert shot["arguments"]["pieces"] == ["guards-1", "guards-2"] and shot["outcome"] == "1"
    app.find("2 done, 14 left")


def test_an_objection_waits_in_its_row_and_typing_is_kept(app):
    steps = start(app, "set phase=stationary-fire")
    app.type("501 101 90 1\n")
    app.find("Allow Anyway", "push button")
    app.key("Up", "Escape")
    app.quit()

    app.start(app.home / "game.sandtable")
    app.key("F2")
    app.find("Allow Anyway", "push button")
    app.type("sepoys\n")
    app.key("alt+a")
    app.after(steps + 1)
    shot = app.log()[-1]
    assert shot["ruling"] and shot["arguments"]["range"] == 90 and shot["outcome"] == "1"


def test_charges_that_need_no_decision_are_settled_together(app):
    steps = start(app, "declare piece=lancers target=ghazis", "declare piece=hussars target=ghazis",
                  "declare piece=rifles target=ghazis", "next", "move", "set phase=melee")
    app.type("40")
    app.key("Down")
    app.type("40")
    app.key("ctrl+Return")
    app.after(steps + 2)
    assert [step["outcome"] for step in app.log()[-2:]] == ["falls-short"] * 2

    app.key("alt+y")
    app.after(steps + 3)
    assert app.log()[-1]["arguments"] == {"piece": "hussars", "reaches": True}


def test_a_refused_line_is_replaced_and_a_distance_is_no_roll(app):
    steps = start(app, "declare piece=lancers target=sepoys", "next", "move", "set phase=melee")
    app.type("111 999\n")
    charge = call(app, steps + 1, "111 12\n1\n\n", 10)
    assert charge["arguments"]["range"] == 12
    assert (charge["rolls"][0]["result"], charge["rolls"][0]["typed"]) == (1, True)


def test_a_clubs_own_rules_have_a_sheet(app):
    steps = start(app, "set follow-map=false", "next", scenario="crossroads")
    pieces = app.after(steps)["pieces"]
    shot = call(app, steps + 1, f"{pieces['guards']['number']} {pieces['line']['number']} 5 2\n", 13)
    assert (shot["action"], shot["rolls"][0]["result"]) == ("volley", 2)


if __name__ == "__main__":
    driver.run(globals())
