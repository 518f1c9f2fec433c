"""The pages and dialogs that build-aux/photograph visits. Each tour starts the program once.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

from photographer import Photographer

TOP = Path(__file__).resolve().parents[2]
LAKE = """<svg xmlns="http://www.w3.org/2000/svg" width="72" height="48">
<rect width="72" height="48" fill="#9b6"/><ellipse cx="36" cy="24" rx="20" ry="12" fill="#59c"/></svg>"""


def prepare(app, scenario, *commands):
    """Makes a game in which those commands have been carried out."""
    name = f"{Path(scenario).name.split('.')[0]}.sandtable"
    app.cli("new", scenario, app.home / name, "--seed", 1)
    for command in commands:
        app.cli("do", app.home / name, *command.split(), "--force")
    return name


def prepare_battle(app):
    return prepare(app, "wadi-halt", "draw --dice 2S", "fire piece=riflemen target=garrison", "draw --dice QH",
                   "set piece=lotus flotation=6", "set piece=headman structure=3", "move piece=lancers")


def tour_start(app):
    app.start(prepare_battle(app))
    app.keys("ctrl+w")
    app.shoot("start")
    app.tap(app.control("_New Scenario"))
    app.shoot("start-new")
    app.keys("Escape")
    app.keys("ctrl+question")
    app.dialog("shortcuts")
    for action in ("preferences", "about"):
        app.window_action(action)
        app.dialog(action)
    (app.home / "bad.scenario.yaml").write_text("title: Bad\nrules: bundock\nsides: [{id: a}]\n")
    app.open("bad.scenario.yaml")
    app.dialog("alert")


def tour_battle(app):
    app.start(prepare_battle(app))
    app.shoot("battle")
    for piece, name in (("The Mail", "train"), ("Gunboat Lotus", "boat"), ("Headman", "building"),
                        ("Colonel Pell", "character")):
        app.pick(piece)
        app.shoot(f"battle-{name}")
    app.pick("A Battery")
    app.keys("f")
    app.shoot("battle-target")
    app.enter("Riflemen")
    app.shoot("battle-fire")
    app.keys("Escape")
    app.pick("Black Banner")
    app.keys("m")
    app.tap(app.wait(lambda: [node for node, name in app.nodes() if name.startswith("B1 · ")], "a rule’s tag")[0])
    app.shoot("battle-rule")
    app.keys("Escape")
    app.keys("Escape")
    app.keys("F9")
    app.shoot("battle-roster")


def tour_dialogs(app):
    app.start(prepare_battle(app))
    for key, name in (("ctrl+p", "palette"), ("F10", "menu"), ("F5", "replay")):
        app.keys(key)
        app.shoot(name)
        app.keys("Escape")
    for key, name in (("ctrl+t", "score"), ("ctrl+shift+p", "paper")):
        app.key(key)
        app.dialog(name)
    app.key("ctrl+comma")
    app.await_window()
    app.shoot("rules")
    app.keys("Down", "Down", "Down")
    app.dialog("rules-table")
    app.key("F7")
    app.await_window()
    app.shoot("players")


def tour_army(app):
    app.start(prepare(app, "badli-ki-serai", "next", "next", "next", "next"))
    app.pick("75th")
    app.keys("m")
    app.shoot("army")
    app.keys("Escape")
    app.activate("Roll All Moves")
    app.shoot("army-sheet")
    app.keys("Return")
    app.shoot("army-sheet-rolled")
    app.open(prepare(app, TOP / "tests/scenarios/one-charge.scenario.yaml", "next", "next", "next",
                     "declare piece=fusiliers target=sepoys", "next", "next", "next", "next"))
    app.activate("Settle Charge")
    app.shoot("army-charge")


def tour_squares(app):
    app.start(prepare(app, "old-delhi", *["next"] * 7))
    app.pick("Carstairs")
    app.keys("m")
    app.shoot("delhi")
    app.keys("Escape")
    app.keys("F12")
    app.shoot("delhi-covered")
    app.keys("F12")
    app.open(prepare(app, "prison-break", "move piece=ember to=1,4"))
    app.settle()
    app.pick("Mother Ash")
    app.keys("m")
    app.shoot("prison")


def tour_campaign(app):
    app.start(prepare(app, "city-at-war", "initiative", "explore piece=westmead"))
    app.pick("Westmead")
    app.shoot("campaign")
    app.activate("Choose a Mission")
    app.shoot("campaign-mission")
    app.keys("Escape")
    app.key("ctrl+t")
    app.dialog("campaign-ledgers")
    app.open(prepare(app, "crossroads", "fortune", "next"))
    app.settle()
    app.pick("Ducal Battery")
    app.keys("f")
    app.enter("Volunteers")
    app.shoot("custom")
    app.keys("Escape")
    app.command("End the Game")
    app.shoot("custom-over")


def tour_editor(app):
    app.start("--edit", shutil.copy(TOP / "data/scenarios/wadi-halt.scenario.yaml", app.home))
    app.shoot("editor")
    app.tap(app.control("Map", "image"))
    app.keys("Next")
    app.shoot("editor-selection")
    for page in ("Story", "Rules", "Events"):
        app.activate(page, "page tab")
        app.shoot(f"editor-{page.lower()}")
    app.activate("Map", "page tab")
    app.tap(app.control("Scenario Text"))
    app.keys("ctrl+End")
    app.enter("\nautor: Me\nsides: 3")
    app.keys("ctrl+f", "sleep", "0.5")
    app.shoot("editor-problems")


def tour_tools(app):
    app.start("--edit", shutil.copy(TOP / "data/scenarios/prison-break.scenario.yaml", app.home))
    app.tap(app.control("Squares"))
    app.shoot("editor-grid")
    app.activate("Playtest", "page tab")
    app.shoot("playtest")
    app.kill()

    (app.home / "lake.svg").write_text(LAKE)
    (app.home / "lake.scenario.yaml").write_text("title: The Lake\nrules: bundok\nsides: [{id: red}, {id: blue}]\n"
                                                 "map: {size: [72, 48], picture: {file: lake.svg}}\n")
    app.start("--edit", "lake.scenario.yaml")
    app.tap(app.control("Terrain"))
    app.shoot("editor-picture")
    app.kill()

    app.start("--edit", shutil.copy(TOP / "data/scenarios/first-patrol.scenario.yaml", app.home))
    (app.home / "army.csv").write_text("Name,Type,Men,Arms,Remarks\nSappers,foot,8,rifle,Late\nScouts,horse,six,,\n")
    app.keys("ctrl+i")
    app.await_window()
    app.type(f"{app.home}/army.csv")
    app.settle()
    app.keys("shift+End", "Delete", "Return")
    app.see("Sappers")
    app.dialog("import")
    app.activate("Playtest", "page tab")
    app.keys(app.mnemonic("_Games"), "ctrl+a")
    app.keys("2", "0", "Tab")
    app.activate("Run Playtest")
    app.control("Open This Game")
    app.shoot("playtest-results")


def main(build, language, text_size, folder, *names):
    tours = {name.removeprefix("tour_"): tour for name, tour in globals().items() if name.startswith("tour_")}
    if not tours.keys() >= set(names):
        sys.exit(f"The tours are: {', '.join(tours)}")
    album = Path(folder).resolve()
    album.mkdir(parents=True, exist_ok=True)
    with open(Path(os.environ["XDG_CONFIG_HOME"]) / "gtk-4.0/settings.ini", "a") as settings:
        settings.write("gtk-cursor-blink=false\n")

    faults = []
    for name in names or tours:
        with tempfile.TemporaryDirectory() as home:
            app = Photographer(Path(home), album, Path(build), language, text_size)
            try:
                tours[name](app)
            except Exception:
                traceback.print_exc()
                app.screenshot(album / f"failed-{name}.png")
                faults.append(f"the tour “{name}” failed")
            finally:
                app.kill()
            faults += app.too_large
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
