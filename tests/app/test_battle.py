"""A card-driven battle, umpired in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import math

import driver

TABLE = (72, 48)
SECRETS = ["poisoned", "Hill Spears"]


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text]


def start_battle(app):
    app.start("wadi-halt")
    app.find("Turn Card", "push button")


def turn(app, card):
    app.key("ctrl+k")
    app.type(card + "\n")


def test_the_maps_menu_takes_the_keys(app):
    start_battle(app)
    turn(app, "qh")
    app.after(1)
    app.click(*app.on_map([14, 26.5], TABLE), button=3)
    app.see_menu()
    app.key("Escape")
    app.wait(lambda: all(node.getRoleName() != "menu item" for node, _ in app.nodes()), "the menu to close")
    app.key("Menu")
    app.see_menu()
    app.key("Return")
    app.see("d6")
    app.type("10\n")
    app.after(2)


def test_a_battle_survives_being_killed(app):
    app.start()
    app.press("Start The Relief of Wadi Halt")
    app.find("Turn Card", "push button")
    turn(app, "qh")
    game = app.after(1)["game"]
    assert (game["card"], game["active-side"], game["activations-left"]) == ("QH", "empire", 2)

    app.press("Place Freely")
    app.drag(app.on_map([14, 26.5], TABLE), app.on_map([20, 26.5], TABLE))
    assert math.dist(app.after(2)["pieces"]["lancers"]["at"], [20, 26.5]) < 0.3
    app.press("Place Freely")

    app.select("Carriage")
    app.press("Load")
    app.press("Confirm")
    loaded = app.after(3)
    assert loaded["pieces"]["first"]["in"] == "coach"

    # One floor of mud brick has a structure of 6, and each hit takes 1.
    app.select("A Battery")
    app.key("f")
    app.find("Find a Piece")
    app.type("Headman\n")
    app.see("4 dice")
    app.type("3\n")
    assert app.after(4)["pieces"]["headman"]["structure"] == 3

    app.key("ctrl+z")
    assert app.after(3) == loaded

    app.kill()
    app.start()
    app.press("Continue The Relief of Wadi Halt")
    app.see("Field Force: activate one more piece")
    assert app.after(3) == loaded
    app.press("Redo")
    assert app.after(4)["pieces"]["headman"]["structure"] == 3


def test_a_routine_shot_takes_three_inputs(app):
    start_battle(app)
    turn(app, "2s")
    figures = app.after(1)["pieces"]["riflemen"]["figures"]
    app.click(*app.on_map([40.5, 27], TABLE))
    app.find("Fire", "push button")

    app.key("f")
    app.find("Find a Piece")
    app.click(*app.on_map([21, 20.3], TABLE))
    app.see(f"{math.ceil(figures / 2)} dice")
    app.key("Return")
    assert app.after(2)["game"]["activations-left"] == 0
    app.key("space")
    assert app.after(3)["game"]["cards-left"] == 50


def test_an_objection_can_be_overruled_and_impossible_dice_cannot(app):
    start_battle(app)
    app.select("Frontier Lancers")
    app.key("m")
    app.see("Turn a card first")
    app.press("Allow Anyway")
    app.see("4d6")
    app.type("25\n")
    app.see("24")
    app.type("14\n")
    app.after(1)
    assert "14" in app.cli("log", app.saved_game())


def test_a_bad_file_leaves_the_open_game_alone(app):
    start_battle(app)
    app.key("space")
    before = app.after(1)

    (app.home / "bad.scenario.yaml").write_text("title: <b>Bad\nrules: bundock\nsides: [{id: a}]\n")
    app.open("bad.scenario.yaml")
    app.see("bad.scenario.yaml:2:8")
    app.see("bundok")
    app.press("Close", app.find("The File Could Not Be Opened"))

    (app.home / "bad.sandtable.txt").write_bytes(b"\x00\x01")
    app.open("bad.sandtable.txt")
    app.see("bad.sandtable.txt")
    app.press("Cancel", app.find("Which Encoding Is It?"))

    app.focus("Wadi Halt")
    assert app.after(1) == before
    app.press("Undo")
    app.after(0)


def test_the_players_see_no_secret(app):
    start_battle(app)
    app.key("ctrl+n")
    app.find("Note", "text")
    app.type("The wells are poisoned\n")
    app.after(1)
    app.select("Hill Spears")
    app.press("Move")
    app.press("Allow Anyway")
    app.press("Roll")
    app.after(2)
    assert secrets_in(app.texts()) == SECRETS

    app.key("F12")
    app.find("Uncover (F12)")
    assert secrets_in(app.texts()) == []
    app.key("ctrl+z", "space", "F12")
    app.find("Turn Card", "push button")
    app.after(2)

    app.key("F7")
    players = app.find("The Relief of Wadi Halt – Players")
    app.see("Turn the first card", players)
    assert secrets_in(app.texts(players)) == []
    app.focus("Wadi Halt$")


def test_every_control_has_a_name(app):
    start_battle(app)
    for piece in ("Gunboat Lotus", "Colonel Pell"):
        app.select(piece)
        app.find("Move", "push button")
        assert app.nameless_controls() == []

    app.key("F9")
    app.see("Formation", app.find("Roster"))
    assert app.nameless_controls() == []

    app.key("ctrl+comma")
    app.find("Rules and Figures")
    assert app.nameless_controls() == []
    app.focus("Rules and Figures")
    app.key("Escape")
    app.focus("Wadi Halt")


if __name__ == "__main__":
    driver.run(globals())
