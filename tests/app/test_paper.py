"""Printing, exporting and the replay, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import subprocess

import driver


def text_of(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, encoding="utf-8").stdout


def close_dialog(app):
    """Escape puts away any toast first."""
    app.focus("Print and Export")
    app.wait(lambda: app.key("Escape") or len(app.windows()) == 1, "the dialog to close")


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
    close_dialog(app)
    app.focus("Wadi Halt$")


def test_a_slow_export_outlasts_its_dialog_and_the_window(app):
    app.start("grand-battle")
    app.find("Map")
    app.key("ctrl+shift+p")
    dialog = app.find("Print and Export")
    app.find("What to Print", within=dialog).querySelection().selectChild(4)
    app.see("Page 1 of 1", dialog)
    app.press("Export…", dialog)
    app.focus("^Export$")
    app.key("ctrl+a")
    app.type(f"{app.home}/out.svg\n")
    app.wait(lambda: len(app.windows()) == 2, "the chooser to close")
    close_dialog(app)
    app.focus("Sitalpur")
    app.quit()
    assert (app.home / "out.svg").read_text().endswith("</svg>\n")
    app.start()


if __name__ == "__main__":
    driver.run(globals())
