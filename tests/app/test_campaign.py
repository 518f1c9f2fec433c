"""A month of the city campaign, a turn of the club's own rules, and a sequel, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json

import driver
from test_invite import call, invite

CITY = (72, 44)


def state_after(app, title, steps):
    """The saved state of the game whose title starts so, once so many steps are in force."""
    def probe():
        states = (json.loads(app.cli("show", path, "--json")) for path in app.home.rglob("*.sandtable"))
        return next((s for s in states if s["title"].startswith(title) and s["steps"] == steps), None)
    return app.wait(probe, f"step {steps} of “{title}” to be saved")


def command(app, name):
    app.key("ctrl+p")
    app.find("Commands")
    app.type(name + "\n")


def test_a_month_with_a_battle_fought_and_brought_back(app):
    app.start("city-at-war")
    app.press("Roll for Initiative")
    app.see("Roll All")
    app.type("9\n1\n2\n3\n")
    app.see("Week 1: The Civic League holds the story")

    app.press("Choose a Mission")
    app.see("Choose the objective")
    app.click(*app.on_map([6, 16], CITY))
    app.press("Confirm")
    app.press("Explore the Objective")
    app.see("Leader’s Card")
    app.press("Muster")
    app.see("A tenth of the fit men")
    app.type("60\n")
    before = state_after(app, "A City", 4)

    app.press("Keep for Club Night")
    app.press("Battle for Westmead")
    app.press("Fight It Here")
    app.find("Draw a Chit", "push button")
    app.see("Westmead Militia")
    command(app, "End the Game")
    app.find("Bring the Result Back", "push button")

    app.press("Bring the Result Back")
    app.see("A militia has won")
    assert state_after(app, "A City", 7)["game"]["initiative"] == "league"
    app.press("Confirm")
    after = state_after(app, "A City", 8)
    assert after["game"]["initiative"] is None
    assert after["pieces"]["westmead"] == before["pieces"]["westmead"]
    app.press("Roll for Initiative")
    app.see("Roll All")
    app.type("9\n1\n2\n3\n")

    for week in (2, 3, 4):
        app.press("Next Week")
        app.see(f"Week {week}:")
    app.press("Month’s End")
    app.see("Recruits")
    app.press("Roll All")
    league = state_after(app, "A City", 13)["sides"]["league"]
    assert 6 <= league["recruits"] <= 60 and league["corrections"] == 0
    app.see("Week 5:")
    app.press("Ledgers")
    app.see("Fit Men by Week")
    app.focus()
    app.see("Ledger of the River Guild")
    app.key("Escape")
    app.wait(lambda: len(app.windows()) == 1, "the ledgers to close")
    app.focus()


def test_a_club_night_keeps_everybody_told(app):
    game = app.home / "city.sandtable"
    app.cli("new", "city-at-war", game)
    for step in ["initiative --dice 9,1,2,3", "mission target=westmead", "explore piece=westmead --dice 5",
                 "muster men=60", "ally side=council ally=garrison"]:
        app.cli("do", game, *step.split())
    app.start(game)
    app.find("Make an Alliance", "push button")
    league, council = invite(app, "The League's Chairman", "The Council's Secretary")
    assert "750 people" in json.dumps(call(league, "state")[1]["page"]["news"])
    assert "750 people" not in json.dumps(call(council, "state")[1]["page"]["news"])

    app.press("Fight It Here")
    app.find("Back to the Campaign", "push button")
    assert call(league, "state")[1]["page"]["game"]["title"] == "Week 1: Take Westmead"
    assert call(council, "state") == (410, {"error": "You have no seat in this game."})
    app.press("Back to the Campaign")
    app.see("Week 1: The Civic League holds the story")
    assert [call(link, "state")[1]["page"]["game"]["title"] for link in (league, council)] == ["A City at War"] * 2
    app.select("Beacon Hill")
    app.see("100 of 100")
    app.press("Enter a Result")
    app.see("Attackers’ Heavy Wounds")
    assert "100 of 100" not in app.texts()

    app.key("Escape")
    app.key("F7")
    app.see("become allies", app.find("A City at War – Players"))
    app.focus("City at War$")


def test_a_weeks_orders_go_on_one_sheet(app):
    game = app.home / "city.sandtable"
    app.cli("new", "city-at-war", game)
    app.cli("do", game, "initiative", "--dice", "9,1,2,3")
    app.start(game)
    app.press("Record Orders")
    app.see("Nothing yet")
    app.click(*app.on_map([6, 16], CITY))
    app.type("Go by night\n")
    state_after(app, "A City", 2)
    app.type("Scout Ropewalk\n")
    state_after(app, "A City", 3)
    app.type("Rest\n")
    sides = state_after(app, "A City", 4)["sides"]
    assert [side["orders"] for side in sides.values()] == ["Go by night", "Scout Ropewalk", "Rest", None]
    assert sides["league"]["objective"] == "westmead"


def test_a_turn_of_the_crossroads_and_a_sequel(app):
    app.start("crossroads")
    app.press("Fortune")
    app.find("Draw", "push button")
    app.type("1\n")
    app.see("Nothing to report")
    app.press("Next Phase")
    app.see("The Duchy: Fire")

    # The battery has 3 dice; the volunteers are beyond half its reach, so each needs a 5.
    app.select("Ducal Battery")
    app.key("f")
    app.find("Find a Piece")
    app.type("Volunteers\n")
    app.see("3 dice, 5+")
    app.type("2\n")
    hit = app.after(3)["pieces"]["volunteers"]
    assert (hit["strength"], hit["shaken"]) == (3, True)

    app.key(*["space"] * 7)
    app.see("Turn 2 of 6")
    assert app.nameless_controls() == []

    command(app, "End the Game")
    app.see("The survivors can fight again")
    app.key("alt+n")
    app.see_menu()
    app.key("Return")
    assert state_after(app, "The Crossroads", 1)["pieces"]["volunteers"]["strength"] == 3


def test_a_missing_rule_set_is_asked_for(app):
    scenario = app.home / "club.scenario.yaml"
    scenario.write_text("title: Club\nrules: custom\nrule-set: ours.yaml\nsides: [{id: red}]\n")
    app.start(scenario)
    app.see("keeps its rules in “ours.yaml”")
    app.press("Cancel")
    app.wait(lambda: len(app.windows()) == 1, "the question to close")
    app.focus()


driver.run(globals())
