"""A turn of three games, played from two phones in Chromium and umpired in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json

import driver
from phone import Phone
from test_invite import invite


def start(app, scenario, seats, *settings):
    """Opens a game, and gives each phone one of those seats."""
    app.cli("new", scenario, app.home / "game.sandtable", "--seed", 1)
    for setting in settings:
        app.cli("do", app.home / "game.sandtable", "set", setting)
    app.start("game.sandtable")
    for phone, link in zip((one, two), invite(app, *seats)):
        phone.open(link)


def saved(app):
    assert one.errors() + two.errors() == []
    return json.loads(app.cli("show", app.saved_game(), "--json"))


def type_dice(phone, result):
    phone.fill("Real dice", result)
    phone.tap("Use My Dice")


def go_on(app, button, headline):
    """A reminder of what is left, such as guns that have not fired, takes Space besides."""
    app.press(button)
    app.wait(lambda: headline in one.text() or any(name == "Left Undone" for _, name in app.nodes()), headline)
    if headline not in one.text():
        app.key("space")
    one.see(headline)


def test_a_turn_of_the_1857_rules(app):
    start(app, "badli-ki-serai", ["First Brigade", "Rebel Centre"], "follow-map=false")
    go_on(app, "Next Phase", "Declare charges")
    one.tap("HM 75th Foot · Declare Charge")
    one.tap("Meerut Sepoys")
    one.tap("Declare Charge")
    one.see("Charging")
    one.tap("Done")
    one.wait(one.is_done, "Done to be marked")

    # The sheet has no row for the two batteries that stand. R9: CE 6 and an average die.
    go_on(app, "Next Phase", "Movement")
    assert not one.is_done()
    one.tap("Roll for 3 Units")
    one.fill("Real dice for 1st Bengal Fusiliers", "4")
    one.script("document.body.replaceChildren(); location.reload()")
    one.tap("Roll for 3 Units")
    one.wait(lambda: one.script("return [...document.querySelectorAll('input')].some(box => box.value === '4')"),
             "the die to outlast a reload")
    one.tap("Roll the Rest")
    one.see("1st Bengal Fusiliers may move 10″")
    one.tap("Close")

    # R13 and R14: twice CE 4 and a heavy gun's die, at 4+, with +1 for a target that stood.
    app.press("Next Phase")
    go_on(app, "Yes", "Fire by units that stood")
    one.tap("Heavy Battery · Fire")
    one.tap("Field Guns")
    one.type("10")
    one.see("9 dice, 3+")
    type_dice(one, "2")
    two.see("Heavy Battery fired at Field Guns: 2 hits")

    # What draws an objection waits for the umpire, who refuses it with one key.
    two.tap("Delhi Sepoys · Fire")
    two.tap("Money's Troop")
    two.type("20")
    two.tap("Ask the Umpire")
    app.see("Waiting (1)")
    app.key("F3")
    two.see("Refused by the umpire")
    two.tap("Dismiss")

    # The charge waits for the defender's own dice.
    go_on(app, "Next Phase", "Fire by units that moved")
    go_on(app, "Next Phase", "Close quarters")
    one.tap("HM 75th Foot · Charge")
    one.tap("Send")
    one.see("Waiting for: Rebel Centre")
    two.see("Point-blank fire")
    type_dice(two, "1")
    one.see("Does the Charge Reach?")
    one.tap("No")
    one.see("1 D")

    go_on(app, "End Turn", "Turn 2 of 10")
    pieces = saved(app)["pieces"]
    assert [pieces[id]["disorder"] for id in ("75th", "field-guns", "money")] == [1, 2, 0]


def test_a_turn_of_bundok(app):
    start(app, "first-patrol", ["The Patrol's Officer", "The Headman"], "follow-map=false")

    def turn(card, phone):
        app.key("ctrl+k")
        app.type(card + "\n")
        phone.see("Your turn")
        phone.taps = 0

    turn("2H", one)
    assert "Your turn" not in two.text()
    one.tap("A Company")
    one.tap("Fire")
    one.tap("Swordsmen")
    one.type("10")
    one.see("Odds of each result")
    one.tap("Roll")
    one.see("A Company fired at Swordsmen")
    assert one.taps == 4

    turn("3S", two)
    two.tap("Matchlock Men")
    two.tap("Move")
    two.see("3d6")  # B5
    type_dice(two, "11")
    two.see("11″")

    turn("4H", one)
    one.tap("A Company · Fire")
    one.tap("Roll", ".screen button")
    app.after(7)
    assert one.taps == 2
    shots = [step for step in app.log() if step["action"] == "fire"]
    assert [(shot["arguments"]["target"], shot["arguments"]["range"]) for shot in shots] == [("swordsmen", 10)] * 2
    assert saved(app)["game"]["cards-left"] == 17


def test_a_turn_of_old_delhi(app):
    start(app, "old-delhi", ["Carstairs", "Fane"])

    # D4: one point buys three squares.
    one.see("Your turn")
    one.tap("Move")
    one.tap_map(28, 4)
    one.see("AC5")
    one.tap("Move", ".screen button")
    two.see("Carstairs: 2 action points")

    one.tap("Notes")
    one.fill("Secret note", "I shall leave Fane behind")
    one.tap("Send")
    app.see("I shall leave Fane behind")
    app.key("F6")
    app.type("Cad!")
    app.press("Make a Note")
    one.see("Cad!")
    two.tap("Notes")
    two.see("No Notes")
    two.tap("Units")

    app.key("space")
    two.see("Your turn")
    two.tap("Move")
    two.tap_map(30, 4)
    two.see("AE5")
    two.tap("Move", ".screen button")
    one.see("Fane: 2 action points")

    for officer in ("Macrae", "Thorne", "Lisle", "Ogilvy", "Carstairs"):
        app.key("space")
        two.see(officer + ": 3 action points")
    two.see("Turn 2")
    pieces = saved(app)["pieces"]
    assert (pieces["carstairs"]["at"], pieces["fane"]["at"]) == ([28, 4], [30, 4])


if __name__ == "__main__":
    with Phone() as one, Phone() as two:
        driver.run(globals())
