"""The editor's Playtest page, and a side handed to the automatic player, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import shutil
from pathlib import Path

import driver

PATROL = Path(__file__).resolve().parents[2] / "data/scenarios/first-patrol.scenario.yaml"


def test_a_scenario_is_playtested_and_one_game_opened(app):
    shutil.copy(PATROL, app.home / PATROL.name)
    app.start("--edit", PATROL.name)
    app.find("Playtest", "page tab").queryAction().doAction(0)
    app.find("Run Playtest")
    app.key("alt+g", "ctrl+a")
    app.type("100000\t")
    app.press("Run Playtest")
    app.press("Stop")
    app.find("Run Playtest")
    app.key("alt+g", "ctrl+a")
    app.type("10\t")
    app.press("Run Playtest")
    app.see("10 of 10")
    app.see("simple players")

    app.press("Open This Game")
    app.find("Undo", "push button")
    app.wait(lambda: '"over": true' in app.cli("show", app.saved_game(), "--json"), "a finished game")

    app.key("ctrl+w")
    keep = app.find("Keep It", "push button")
    assert list(app.home.rglob("*.sandtable")) == []
    keep.queryAction().doAction(0)
    app.wait(lambda: list(app.home.rglob("*.sandtable")), "the game to be kept")
    app.see("10 of 10")


def test_space_plays_for_an_automatic_side(app):
    game = app.home / "game.sandtable"
    app.cli("new", "first-patrol", game)
    app.cli("do", game, "set", "side=hillmen", "automatic=true")
    app.cli("do", game, "draw", "--dice", "2S")
    app.start("game.sandtable")
    app.find("Play for the Hillmen")
    app.key("space")
    app.find("Turn Card")


if __name__ == "__main__":
    driver.run(globals())
