"""Printing, exporting and the replay, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import subprocess

import driver


def text_of(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, encoding="utf-8").stdout


def test_a_replay_changes_nothing_and_keeps_secrets(app):
    game = app.home / "game.sandtable"
    app.cli("new", "wadi-halt", game)
    for command in (["draw", "--dice", "QH"], ["note", "text=The wells are poisoned"], ["draw", "--force"]):
        app.cli("do", game, *command)
    before = game.read_bytes()
    app.start("game.sandtable")
    app.find("Map")

    app.key("F5")
    app.see("Step 3 of 3")
    app.key("Left", "ctrl+z")
    app.see("poisoned")
    app.key("Home")
    app.see("Turn the first card")
    app.key("Escape")
    app.find("Undo", "push button")

    app.key("F7")
    players = app.find("The Relief of Wadi Halt – Players")
    app.focus("Players$")
    app.key("F5")
    app.see("Step 2 of 2", players)
    app.key("Left")
    app.see("Field Force: activate", players)
    assert "poisoned" not in app.texts(players)
    app.focus("Wadi Halt$")
    assert game.read_bytes() == before


def test_a_briefing_is_exported(app):
    app.start("wadi-halt")
    app.find("Map")
    app.key("ctrl+shift+p")
    dialog = app.find("Print and Export")
    app.see("Page 1 of 2", dialog)
    app.press("Next Page", dialog)
    app.see("Page 2 of 2", dialog)

    app.press("Export…", dialog)
    app.focus("^Export$")
    app.key("ctrl+a")
    app.type(f"{app.home}/out.pdf\n")
    app.see("The file has been written", dialog)
    assert "Figures to Bring" in text_of(app.home / "out.pdf")
    app.focus("Print and Export")
    app.key("Escape")
    app.focus("Wadi Halt$")


if __name__ == "__main__":
    driver.run(globals())
