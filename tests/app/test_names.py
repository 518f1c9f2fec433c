"""Every control on every page and dialog has a name for a screen reader to speak. The About, shortcuts and file
windows are the toolkit's own, and the other tests check the inspector's panels and the house rules in passing.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import shutil
from pathlib import Path

import driver
from test_access import close_dialog, command

PATROL = Path(__file__).resolve().parents[2] / "data/scenarios/first-patrol.scenario.yaml"


def check(app, words):
    """Checks the newest window, once it shows those words."""
    def read():
        return app.wait(lambda: [app.nameless_controls(app.windows()[-1])], "the controls")[0]

    app.see(words)
    # A control that is destroyed while it is being read has lost its name, and is gone from a second reading.
    nameless = read() and read()
    assert nameless == [], f"with “{words}”: {nameless}"


def test_playing(app):
    app.start()
    check(app, "Start First Patrol")
    app.press("Start First Patrol")
    check(app, "Turn Card")
    for name, words in (("Preferences", "Text Size"), ("Score", "The Hillmen"), ("Print", "Page 1 of")):
        command(app, name)
        app.wait(lambda: len(app.windows()) == 2, name)
        check(app, words)
        close_dialog(app)

    app.key("ctrl+k")
    app.type("qh\n")
    app.select("Mountain Gun")
    app.key("f")
    check(app, "Find a Piece")
    app.type("Watchtower\n")
    check(app, "dice")
    for key, words, way_out in (("ctrl+p", "Commands", "Escape"), ("F5", "Step 1 of 1", "Escape"),
                                ("F12", "Uncover", "F12")):
        app.key(key)
        check(app, words)
        app.key(way_out)
    app.key("F7")
    check(app, "– Players")
    app.focus("Patrol$")


def test_each_kind_of_game(app):
    app.start("old-delhi")
    check(app, "Escape from Old Delhi")
    for name, words in (("prison-break", "Prison Break"), ("city-at-war", "Roll for Initiative")):
        app.open(name)
        check(app, words)


def test_editing(app):
    shutil.copy(PATROL, app.home)
    app.start("--edit", PATROL.name)
    app.find("Scenario Text")
    app.key("ctrl+f")
    for tab in app.wait(lambda: [node for node, _ in app.nodes() if node.getRoleName() == "page tab"], "the tabs"):
        tab.queryAction().doAction(0)
        check(app, tab.name)

    (app.home / "army.csv").write_text("Name,Figures\nSappers,8\n")
    app.key("F10", "i")
    app.wait(lambda: len(app.windows()) == 2, "the file chooser")
    app.focus()
    # The chooser may complete the name as it is typed, so whatever follows the cursor is deleted.
    app.type(f"{app.home}/army.csv")
    driver.xdotool("sleep", 0.3)
    app.key("shift+End", "Delete", "Return")
    check(app, "Sappers")
    close_dialog(app)


if __name__ == "__main__":
    driver.run(globals())
