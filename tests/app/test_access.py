"""The keyboard, the preferences and the rules' text, in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import driver
import pyatspi


def command(app, name):
    app.key("ctrl+p")
    app.find("Commands")
    app.type(name + "\n")


def close_dialog(app):
    app.focus()
    app.key("Escape")
    app.wait(lambda: len(app.windows()) == 1, "the dialog to close")
    app.focus()


def tab_to(app, name):
    node = app.find(name, "push button")

    def reached():
        node.clearCache()
        return node.getState().contains(pyatspi.STATE_FOCUSED) or app.key("Tab", "sleep", "0.1")
    app.wait(reached, f"Tab to reach “{name}”")


def test_a_whole_game_by_keyboard_alone(app):
    app.start()
    tab_to(app, "Start First Patrol")
    app.key("Return")
    app.find("Turn Card", "push button")
    app.key("ctrl+k")
    app.type("qh\n")
    app.after(1)

    app.select("A Company")
    app.key("m")
    app.see("3d6")
    app.type("10\n")
    app.after(2)
    command(app, "Advance")
    app.find("Distance", "text")
    app.type("6\n")
    assert app.after(3)["pieces"]["a-company"]["at"] == [13, 13]

    app.select("Mountain Gun")
    app.key("f")
    app.find("Find a Piece")
    app.type("Watchtower\n")
    app.find("Roll", "push button")
    app.key("Return")
    app.after(4)

    # Space passes and turns cards until night falls, and then shows the score.
    app.wait(lambda: len(app.windows()) == 2 or app.key(*["space"] * 5), "the score")
    app.wait(lambda: '"over": true' in app.cli("show", app.saved_game(), "--json"), "the end to be saved")
    close_dialog(app)


def test_a_rule_s_number_opens_its_text(app):
    app.start("first-patrol")
    app.find("Turn Card", "push button")
    app.select("A Company")
    app.key("m")
    tag = app.wait(lambda: [node for node, name in app.nodes() if name.startswith("B1 · ")], "the rule’s tag")[0]
    box = driver.box_of(tag)
    app.click(box.x + box.width / 2, box.y + box.height / 2)
    app.see("Rule B1")
    app.see("[Ruling] The sides share a pack")
    app.key("Escape")
    app.find("Allow Anyway")


def test_preferences_and_panels_outlast_a_restart(app):
    def map_box():
        box = driver.box_of(app.find("Map"))
        return box.x, box.y, box.width, box.height

    app.environment["GSETTINGS_BACKEND"] = "keyfile"
    app.start("first-patrol")
    app.find("Turn Card", "push button")
    command(app, "Preferences")
    app.find("Ask for Real Dice")
    app.focus()
    app.key("alt+c", "alt+d", "sleep", "0.3")
    close_dialog(app)
    x, y, width, height = map_box()
    app.drag((x + width, y + 100), (x + width - 100, y + 100))
    narrowed = app.wait(lambda: map_box()[2] < width - 50 and map_box(), "the inspector to widen")
    app.quit()

    app.start("first-patrol")
    app.wait(lambda: map_box() == narrowed, "the inspector’s width")
    app.key("ctrl+k")
    app.type("qh\n")
    app.select("A Company")
    command(app, "Advance")
    app.find("Distance", "text")
    app.type("12.7\n")
    app.see("12.7\N{NO-BREAK SPACE}cm")
    assert app.after(2)["pieces"]["a-company"]["at"] == [12, 13]

    app.key("m")
    app.find("Roll", "push button")
    assert "3d6" not in app.texts()
    app.key("Return")
    app.after(3)


if __name__ == "__main__":
    driver.run(globals())
