"""Writing a scenario in the real window.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import math
import re

import driver


def place(node, across=0.5, down=0.5):
    box = driver.box_of(node)
    return box.x + box.width * across, box.y + box.height * down


class Editor:
    def __init__(self, app):
        self.app = app
        self.map = app.find("Map", "image")
        self.view = app.find("Scenario Text")

    def text(self):
        text = self.view.queryText()
        return text.getText(0, text.characterCount)

    def has(self, words):
        self.app.wait(lambda: words in self.text(), f"“{words}” in the text")

    def click(self, name, role=None):
        self.app.click(*place(self.app.find(name, role)))


def test_a_scenario_is_built_from_nothing_and_played(app):
    app.start()
    app.click(*place(app.find("New Scenario")))
    app.see_menu()
    app.key("Return")
    editor = Editor(app)

    app.drag(place(app.find("Infantry")), place(editor.map, 0.25))
    editor.has("{id: infantry, side: empire, kind: infantry")
    app.press("Duplicate")
    editor.has("infantry-2")
    editor.click("Hill Tribes")
    editor.click("Cavalry")
    app.click(*place(editor.map, 0.75))
    editor.has("{id: cavalry, side: tribes, kind: cavalry")
    editor.click("Terrain")
    editor.click("Wood")
    app.drag(place(editor.map, 0.4, 0.25), place(editor.map, 0.6, 0.4))
    editor.has("kind: wood")
    assert app.nameless_controls() == []

    app.press("Try It")
    app.press("Turn Card")
    pieces = app.after(1)["pieces"]
    assert list(pieces) == ["infantry", "infantry-2", "cavalry"]
    assert math.dist(pieces["cavalry"]["at"], [54, 24]) < 3

    app.key("ctrl+w")
    editor = Editor(app)
    app.press("Undo")
    app.wait(lambda: "wood" not in editor.text(), "the wood to be undone")
    assert list(app.home.rglob("*.sandtable")) == []


def edit(app, text):
    (app.home / "t.scenario.yaml").write_text("title: T\nsides: [{id: red}, {id: blue}]\n" + text)
    app.start("--edit", "t.scenario.yaml")


def test_terrain_is_reshaped_with_the_keys_and_a_snippet_undone(app):
    edit(app, "rules: bundok\nmap: {size: [48, 48], terrain: [{kind: road, path: [[2, 2], [10, 2]]}]}\npieces:\n")
    editor = Editor(app)
    before = editor.text()
    app.click(*place(editor.map))
    app.key("Next", "shift+Down", "space", "Insert", "shift+Down")
    editor.has("[[2, 3], [6, 4], [10, 3]]")

    app.click(*place(editor.view))
    app.key("ctrl+End")
    app.type("  newpiece\tguards\tred")
    editor.has("{id: guards, side: red, kind: infantry")
    app.key(*["ctrl+z"] * 20)
    app.wait(lambda: editor.text() == before, "the text as it began")


def test_a_wall_is_closed_and_a_ghost_moved(app):
    edit(app, "rules: bundok\nmap: {size: [48, 48]}\n"
              "events: [{turn: 9, bring: [{id: late, side: red, kind: infantry, at: [24, 24]}]}]\n")
    editor = Editor(app)
    app.drag(place(editor.map), place(editor.map, 0.7))
    app.wait(lambda: "at: [24, 24]" not in editor.text(), "the arrival to move")

    editor.click("Terrain")
    editor.click("Wall")
    for corner in ((0.3, 0.2), (0.6, 0.2), (0.6, 0.4), (0.3, 0.2)):
        app.click(*place(editor.map, *corner))
    editor.has("kind: wall")
    corners = re.findall(r"\[[\d.]+, [\d.]+\]", editor.text().partition("kind: wall")[2].partition("events")[0])
    assert len(corners) == 4 and corners[0] == corners[3]


def test_a_piece_is_chosen_with_the_arrows(app):
    edit(app, "rules: bundok\nmap: {size: [48, 48]}\nevents: [{turn: 9}]\n"
              "pieces: [{id: first, side: red, kind: infantry}, {id: second, side: red, kind: infantry}]\n")
    editor = Editor(app)
    editor.click("Events")
    app.find("Cards Turned")
    [node for node, name in app.nodes() if name == "Bring On"][-1].queryAction().doAction(0)
    app.find("Find a Piece")
    app.key("Down", "Return")
    editor.has("bring: [{id: second")


def test_a_shared_rule_set_is_changed_in_a_grid_and_tried_on_the_bench(app):
    rules = app.home / "ours.yaml"
    rules.write_text("kinds: [{id: foot}]\ncharts: [{id: to-hit, rows: {1: 4}}]\n"
                     "actions: [{id: shoot, target: enemy, steps: [{id: hits, dice: 6, need: to-hit(1)}]}]\n")
    edit(app, "rules: custom\nrule-set: ours.yaml\nmap: {size: [48, 48]}\n")
    editor = Editor(app)
    editor.click("Rules")
    app.see("3.00 on average")
    editor.click("Charts")
    editor.click("Row 1, column 1")
    app.key("ctrl+a")
    app.type("6\n")
    app.see("1.00 on average")
    app.press("Trial Roll")
    app.see("A Trial Roll")
    assert app.nameless_controls() == []

    assert "{1: 4}" in rules.read_text()
    app.key("ctrl+s")
    app.wait(lambda: "{1: 6}" in rules.read_text(), "the rule set to be saved")


def test_a_scenario_in_another_encoding_is_asked_about_and_saved_as_utf_8(app):
    path = app.home / "t.scenario.yaml"
    text = "rules: bundok\ntitle: Légion d’été\nsides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
    path.write_bytes(text.encode("cp1252"))

    app.start("t.scenario.yaml")
    app.see("Line 2 of “t.scenario.yaml” is not UTF-8")
    app.see("Légion d’été")
    app.press("Use This Encoding")
    app.press("Turn Card")
    assert app.after(1)["title"] == "Légion d’été"
    assert path.read_bytes() == text.encode("cp1252")
    app.quit()

    app.start("--edit", "t.scenario.yaml")
    app.press("Use This Encoding")
    app.find("Scenario Text")
    app.focus()
    app.key("ctrl+s")
    app.wait(lambda: path.read_bytes() == text.encode("utf-8"), "the file in UTF-8")


def test_a_broken_draft_survives_being_killed(app):
    app.start()
    app.press("Edit a Copy")
    editor = Editor(app)
    app.click(*place(editor.view))
    app.key("ctrl+End")
    app.type("autor: Me")
    app.see("Did you mean “author”?")
    app.wait(lambda: any("autor: Me" in path.read_text() for path in app.home.rglob("*.scenario.yaml")), "a draft")
    app.kill()

    app.start()
    app.find("Your Scenarios")
    app.wait(lambda: [node for node, name in app.nodes() if name.startswith("Edit ") and name != "Edit a Copy"
                      and node.getRoleName() == "push button"],
             "the draft’s card")[0].queryAction().doAction(0)
    Editor(app).has("autor: Me")


def test_a_roster_is_corrected_imported_and_updated(app):
    def bring(text):
        (app.home / "army.csv").write_text("Brigade,Unit,Strength,Quality\n" + text)
        app.key("F10", "i")
        app.wait(lambda: len(app.windows()) == 2, "the file chooser")
        app.focus()
        app.type(f"{app.home}/army.csv")
        driver.xdotool("sleep", 0.3)
        app.key("shift+End", "Delete", "Return")
        app.find("Only Rows with Remarks")
        app.focus()

    (app.home / "s.scenario.yaml").write_text(
        "title: T\nrules: custom\nrule-set: horse-and-musket\nsides: [{id: a}, {id: b}]\nmap: {size: [72, 48]}\n")
    app.start("--edit", "s.scenario.yaml")
    editor = Editor(app)

    bring("Van,Mill Guard,?,Conscript\nVan,Gate Guard,5,Trained\n")
    app.press("Show Me")
    app.see("Line 2, as it is read")
    app.type("4")
    app.see("Conscript → Raw")
    app.wait(lambda: "cannot be read" not in app.texts(), "the corrected row to be read")
    app.press("Add 2 Pieces")
    editor.has("name: Mill Guard, strength: 4, quality: raw")
    app.wait(lambda: len(app.windows()) == 1, "the preview to close")
    app.focus()

    bring("Van,Mill Guard,?,Conscript\nVan,Gate Guard,7,Trained\n")
    app.see("Strength: 5 → 7")
    app.press("Update the Pieces")
    editor.has("name: Gate Guard, strength: 7")
    editor.has("name: Mill Guard, strength: 4")
    app.wait(lambda: len(app.windows()) == 1, "the preview to close")
    app.focus()


if __name__ == "__main__":
    driver.run(globals())
