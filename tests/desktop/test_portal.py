"""Games and scenarios that come through the real document portal, as they do in the Flatpak.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import driver
from chooser import ENVIRONMENT, Chooser
from portal import DocumentPortal, find_obstacle

TOP = Path(__file__).resolve().parents[2]
FORD = """\
title: The Ford
rules: custom
rule-set: ours.yaml
sides: [{id: red}, {id: blue}]
game: {last-turn: 9}
map: {size: [24, 24], picture: {file: ford.svg}}
pieces:
  - {id: pikes, side: red, kind: foot, at: [10, 10]}
"""
RULES = """\
title: Our Rules
kinds: [{id: foot, move: 6}]
"""


def run(app, *arguments):
    return subprocess.run([os.environ["SANDTABLE_CLI"], *map(str, arguments)], env=app.environment,
                          capture_output=True, text=True)


def show(app, game):
    """By its own path, which is what the user is left with."""
    done = run(app, "show", game, "--json")
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


def step(app, game, count):
    app.key("space")
    app.wait(lambda: game.exists() and show(app, game)["steps"] == count, f"step {count}")


def write_ford(app):
    (app.home / "ford.sandscenario").write_text(FORD)
    (app.home / "ours.yaml").write_text(RULES)
    (app.home / "ford.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>")
    return (portal.grant(app.home / name) for name in ("ford.sandscenario", "ours.yaml", "ford.svg"))


def test_a_scenario_asks_once_and_its_game_is_saved_and_reopened(app):
    ford, rules, picture = write_ford(app)
    game = app.home / "night.sandtable"
    app.start(ford)
    for title, path in (("Where Is the Rule Set?", rules), ("Where Is the Picture?", picture)):
        question = app.wait(lambda: [window for window in app.windows() if window.name == title], title)[0]
        app.see(f"“{path.name}”", question)
        app.press("Find It…", question)
        chooser.choose(title, path)

    app.focus("^The Ford$")
    app.key("ctrl+shift+s")
    chooser.choose("Save the Game As", portal.grant(game))
    app.wait(game.exists, "the game to be saved")
    app.focus("^The Ford$")
    step(app, game, 1)
    assert "open in another" in run(app, "do", portal.grant(game), "next").stderr
    assert '"picture-data"' in game.read_text()
    app.quit()

    app.start(portal.grant(game))
    app.focus("^The Ford$")
    game.touch()
    step(app, game, 2)
    shutil.copy(game, app.home / "synced")
    (app.home / "synced").replace(game)
    step(app, game, 3)
    assert list(app.home.glob(".xdp*")) == []

    app.open(ford)
    app.wait(lambda: "night.sandtable" not in app.texts(), "a new game")
    assert len(app.windows()) == 1


def test_a_scenario_is_edited_and_tried_with_its_rule_set(app):
    ford, rules, _ = write_ford(app)
    scenario = app.home / ford.name
    app.start("--edit", ford)
    app.press("Find the Rule Set…")
    chooser.choose("Where Is the Rule Set?", rules)
    app.see("The Ford")

    # The keyboard goes to no window, as it would to another program's.
    driver.xdotool("windowfocus", 0)
    scenario.write_text(FORD.replace("The Ford", "The Deep Ford"))
    app.focus("^Scenario Editor$")
    app.see("The Deep Ford")

    text = app.find("Scenario Text")
    text.queryEditableText().insertText(0, "# Edited\n", 9)
    app.see("Unsaved")
    app.key("ctrl+s")
    app.wait(lambda: scenario.read_text().startswith("# Edited\ntitle: The Deep Ford"), "the edit to be saved")
    app.press("Try It")
    app.focus("^The Deep Ford$")

    # The editor's playtest is this command, in a process of its own.
    assert run(app, "check", ford).returncode == 0
    assert '"games": 1' in run(app, "playtest", ford, "--games=1", "--json").stdout


def test_two_writers_lose_no_step(app):
    game = app.home / "game.sandtable"
    app.cli("new", "first-patrol", game)

    def write(paths):
        with ThreadPoolExecutor(len(paths)) as writers:
            return list(writers.map(lambda n: run(app, "do", paths[n % len(paths)], "note", f"text={n}"), range(12)))

    # By one path they wait for each other. By two, the slower may be refused.
    assert [done.stderr for done in write([portal.grant(game)] * 3) if done.returncode != 0] == []
    assert show(app, game)["steps"] == 12
    acknowledged = sum(done.returncode == 0 for done in write([portal.grant(game, again=True) for _ in range(3)]))
    assert show(app, game)["steps"] == 12 + acknowledged > 12


def test_an_old_game_s_original_is_kept(app):
    original = TOP / "tests/formats/format-1/bundok.sandtable"
    game = Path(shutil.copy(original, app.home))
    steps = show(app, game)["steps"]
    done = run(app, "do", portal.grant(game), "note", "text=Onward")
    kept = app.home / "data/sandtable/originals/bundok.sandtable.format-1"
    assert str(kept) in done.stderr, done.stderr
    assert kept.read_bytes() == original.read_bytes()
    assert show(app, game)["steps"] == steps + 1


def test_no_message_has_the_portal_s_path(app):
    for name, contents, command in (("faulty.yaml", b"title: T\nrules: chess\n", "check"),
                                    ("latin.yaml", b"title: \xe9\n", "check"),
                                    ("junk.sandtable", b"junk\n", "show"),
                                    ("gone.sandtable", None, "undo")):
        if contents is not None:
            (app.home / name).write_bytes(contents)
        done = run(app, command, portal.grant(app.home / name))
        said = done.stdout + done.stderr
        assert done.returncode == 1 and name in said and str(portal.mount) not in said, said


if __name__ == "__main__":
    if obstacle := find_obstacle():
        print(f"1..0 # SKIP {obstacle}")
        sys.exit()
    os.environ.update(ENVIRONMENT)
    chooser = Chooser()
    with DocumentPortal() as portal:
        driver.run(globals())
