"""German is longer than English, and must fit a small screen all the same, even with the largest text."""
# SPDX-License-Identifier: GPL-3.0-or-later

import os
from pathlib import Path

import driver
from locales import speaking


def assert_fits(app):
    """A window that is too small for what it holds enlarges itself again."""
    window = driver.xdotool("getwindowfocus").strip()
    driver.xdotool("windowsize", window, 1024, 600)
    newest = app.windows()[-1].queryComponent()
    app.wait(lambda: newest.getExtents(driver.pyatspi.WINDOW_COORDS).width in range(1000, 1025), "the new size")
    assert "1024x600" in driver.xdotool("getwindowgeometry", window)


def start(app, words, *arguments):
    app.environment.update(speaking("de", app.home))
    app.start(*arguments)
    app.see(words)


def test_the_editor_and_the_shortcuts_fit(app):
    start(app, "Keine Probleme", "--edit", "wadi-halt")
    assert_fits(app)
    app.key("ctrl+question")
    app.wait(lambda: len(app.windows()) == 2, "the shortcuts")
    app.focus()
    assert_fits(app)
    app.key("Escape")
    app.wait(lambda: len(app.windows()) == 1, "the shortcuts to close")
    app.focus()


def test_a_battle_fits(app):
    start(app, "Ehre für die Stellung", "badli-ki-serai")
    assert_fits(app)


if __name__ == "__main__":
    with open(Path(os.environ["XDG_CONFIG_HOME"]) / "gtk-4.0/settings.ini", "a") as settings:
        settings.write("gtk-font-name=Cantarell 16.5\n")
    driver.run(globals())
