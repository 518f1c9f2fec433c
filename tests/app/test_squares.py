"""A turn of each game on squares, umpired in the real window with the players' window open.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import driver

CITY = (36, 24)
WING = (38, 15)


def square(app, x, y, size):
    """The middle of a square. The map shows a rim of a forty-fifth of the board’s length, for its references."""
    rim = max(size) / 45
    return app.on_map([x + 0.5 + rim, y + 0.5 + rim], (size[0] + 2 * rim, size[1] + 2 * rim))


def start(app, scenario):
    app.cli("new", scenario, app.home / "game.sandtable", "--seed", 1)
    app.start("game.sandtable")
    app.find("Map")


def hover(point):
    driver.xdotool("mousemove", round(point[0]) - 2, round(point[1]), "sleep", 0.1, "mousemove", *map(round, point))


def test_a_turn_of_old_delhi(app):
    start(app, "old-delhi")
    app.see("Carstairs: 3 action points")

    # Three points buy up to nine squares, and bring several mobs near enough to be moved.
    app.drag(square(app, 29, 1, CITY), square(app, 24, 5, CITY))
    carstairs = app.after(1)["pieces"]["carstairs"]
    assert (carstairs["at"], carstairs["action-points"]) == ([24, 5], 0)

    app.drag(square(app, 24, 5, CITY), square(app, 13, 4, CITY))
    app.see("D4")
    app.find("Allow Anyway", "push button")
    app.key("Escape")

    for steps in range(2, 7):
        app.key("space")
        app.after(steps)
    app.see("Ogilvy: 3 action points")
    app.key("space")
    state = app.after(7)
    assert state["game"]["turn"] == 2
    app.see("pieces to move")
    app.key("period")
    app.see("1 of ")
    assert "The Magazine: " in app.texts()

    counter = state["pieces"]["first-mob"]["at"]
    hover(square(app, *counter, CITY))
    app.see("Face down, hiding")

    app.key("F12")
    app.find("Uncover (F12)")
    app.see("Turn 1: the mobs")
    hover(square(app, *counter, CITY))
    app.see("A face-down counter")
    shown = app.texts()
    assert [secret for secret in ("The Magazine: ", "From the bag", "hiding") if secret in shown] == []


def test_a_turn_of_prison_break(app):
    start(app, "prison-break")
    app.see("The Cult: Move")

    app.drag(square(app, 2, 4, WING), square(app, 1, 4, WING))
    assert app.after(1)["pieces"]["ember"]["at"] == [1, 4]

    steps = 1
    while app.after(steps)["game"]["turn"] == 1:
        app.key("space")
        steps += 1
    assert "sentries" in [step["action"] for step in app.log()]

    app.select("Cell A")
    app.see("Blips")
    app.key("F7")
    players = app.find("Prison Break – Players")
    app.see("Turn 2", players)
    assert "blip" not in app.texts(players).lower()
    app.focus("Prison Break$")


if __name__ == "__main__":
    driver.run(globals())
