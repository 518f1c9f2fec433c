"""The Seats dialog, and finding a piece by its number, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import driver
from test_access import close_dialog, command


def test_seating_the_players(app):
    app.start("badli-ki-serai")
    app.see("Next Phase")
    command(app, "Seats")
    app.see("Commanded by First Brigade")
    app.focus("Seats")
    assert app.nameless_controls(app.windows()[-1]) == []

    app.type("North\nSouth\n")
    assert [seat["name"] for seat in app.after(2)["seats"].values()][:2] == ["North", "South"]

    app.press("Add a Seat: " + app.after(2)["sides"]["company"]["name"])
    app.see("Commanded by Player 7")
    app.type("Guest")
    app.key("ctrl+f")
    app.type("12\n")
    state = app.after(5)
    assert [piece["number"] for piece in state["pieces"].values() if piece["seat"] == "player"] == [12]
    assert state["seats"]["player"]["name"] == "Guest"

    app.press("Remove Guest")
    assert "player" not in app.after(6)["seats"]
    app.key("ctrl+z")
    assert "player" in app.after(5)["seats"]
    close_dialog(app)

    app.key("ctrl+f")
    app.type("12\n")
    app.see("No. 12 · Guest")


if __name__ == "__main__":
    driver.run(globals())
