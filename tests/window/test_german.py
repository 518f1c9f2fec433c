"""German is longer than English, and must fit a small screen all the same."""
# SPDX-License-Identifier: GPL-3.0-or-later

import driver
from locales import speaking


def assert_fits(app, words, *arguments):
    """A window that is too narrow for what it holds widens itself again."""
    app.environment.update(speaking("de", app.home))
    app.start(*arguments)
    app.see(words)
    window = driver.xdotool("getwindowfocus").strip()
    driver.xdotool("windowsize", window, 1024, 600)
    app.wait(lambda: driver.box_of(app.find("Hauptmenü")).x < 1024, "the main menu to come into sight")
    assert "1024x600" in driver.xdotool("getwindowgeometry", window)


def test_the_editor_fits(app):
    assert_fits(app, "Keine Probleme", "--edit", "first-patrol")


def test_a_battle_fits(app):
    assert_fits(app, "Ehre für die Stellung", "badli-ki-serai")


if __name__ == "__main__":
    driver.run(globals())
