"""The window tells the umpire of each fault in saving, and loses no step to it.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import resource
import shutil
import subprocess

import driver
from cli import obey_permissions


def new_game(app, name):
    path = app.home / "drive" / name
    path.parent.mkdir(exist_ok=True)
    app.cli("new", "first-patrol", path)
    app.cli("do", path, "note", "text=Before")
    return path


def copies(app):
    return set((app.home / "data").rglob("*.sandtable"))


def steps_in(app, path):
    return json.loads(app.cli("show", path, "--json"))["steps"]


def show(app, path):
    app.open(path)
    app.see(path.name)


def step_into_a_copy(app, cause):
    before = copies(app)
    app.press("Turn Card")
    app.see(cause)
    app.press("Close", app.find("The Game Goes On in a Copy"))
    (copy,) = copies(app) - before
    assert steps_in(app, copy) == 2


def test_each_fault_is_told_and_play_goes_on(app):
    game = new_game(app, "read-only.sandtable")
    game.chmod(0o444)
    app.start(game, preexec_fn=obey_permissions)
    step_into_a_copy(app, "Permission denied")
    assert steps_in(app, game) == 1

    game = new_game(app, "vanishing.sandtable")
    show(app, game)
    shutil.rmtree(game.parent)
    step_into_a_copy(app, "moved or removed by something else")

    game = new_game(app, "full.sandtable")
    show(app, game)
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (game.stat().st_size + 10, most))
    app.press("Turn Card")
    app.see("This game is not being saved")
    assert steps_in(app, game) == 1
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (most, most))
    app.focus()
    app.key("ctrl+z", "ctrl+shift+z")
    app.wait(lambda: steps_in(app, game) == 2, "the lost step to be written")
    app.wait(lambda: not any("not being saved" in name for _, name in app.nodes()), "the warning to go")

    # A pipe is as slow to read as one likes.
    text = game.read_bytes()
    slow = app.home / "slow.scenario.yaml"
    os.mkfifo(slow)
    app.open(slow)
    app.see("Opening the game…")
    app.key("ctrl+z")
    app.wait(lambda: game.read_bytes() != text, "a step back while the other game is opening")
    slow.write_text("title: At Last\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n")
    app.see("At Last")

    app.key("ctrl+shift+s")
    app.focus("^Save the Game As$")
    app.key("ctrl+a")
    app.type(f"{app.home}/moved.sandtable\n")
    app.see("The game is saved there from now on")
    assert steps_in(app, app.home / "moved.sandtable") == 0

    subprocess.run([os.environ["SANDTABLE"], "--edit", slow], env=app.environment, check=True)
    app.see("Opening the scenario…")
    slow.write_text("title: Edited at Last\nrules: bundok\nsides: [{id: a}]\n")
    app.see("Edited at Last")
    app.focus("Scenario Editor")


def test_staying_with_an_unsaved_scenario_keeps_it_apart_from_the_next(app):
    first, second = app.home / "first.scenario.yaml", app.home / "second.scenario.yaml"
    for path in first, second:
        path.write_text(f"title: {path.name}\nrules: bundok\nsides: [{{id: a}}]\n")
    (app.home / "data/sandtable").mkdir(parents=True)
    (app.home / "data/sandtable/drafts").write_text("No draft can be written here.")
    app.start("--edit", first)
    app.find("Scenario Text").queryEditableText().insertText(0, "# Mine\n", 7)

    subprocess.run([os.environ["SANDTABLE"], "--edit", second], env=app.environment, check=True)
    app.press("Cancel", app.find("The Latest Steps Are Not Saved"))
    before = first.read_text()
    app.press("Save")
    app.wait(lambda: first.read_text() != before, "the scenario to be saved")
    assert first.read_text() == "# Mine\n" + before
    app.focus("Scenario Editor")


if __name__ == "__main__":
    driver.run(globals())
