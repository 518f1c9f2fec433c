"""The umpire's side of the players' phones, in the real window. The phones are plain calls on loopback.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import re
import urllib.error
import urllib.request
import uuid

import driver
from test_access import close_dialog, command


def unit(name, number, side):
    return {"id": name.lower(), "name": name, "number": number, "side": side, "kind": "infantry",
            "troops": "european", "ce": 4, "weapon": "rifle"}


RIDGE = {
    "title": "The Ridge", "rules": "rebellion", "game": {"phase": "stationary-fire"},
    "sides": [{"id": "company", "name": "Company"}, {"id": "rebels", "name": "Rebels"}],
    "seats": [{"id": "left", "name": "Left Wing", "side": "company", "pieces": ["buffs", "guards", "rifles"]}],
    "pieces": [unit("Buffs", 11, "company"), unit("Guards", 12, "company"), unit("Rifles", 13, "company"),
               unit("Sepoys", 31, "rebels")],
}


def choose(app, name):
    row = app.find(name, "list item", app.windows()[-1])
    row.parent.querySelection().selectChild(row.getIndexInParent())


def invite(app, *seats):
    """Starts serving on loopback, and gives the links of those seats."""
    app.press("Invite Players")
    app.see("Every Player’s Phone")
    app.focus("Invite Players")
    choose(app, "This Computer Only")
    app.see("No phone can reach it there.")
    app.press("Start")
    links = []
    for seat in seats:
        choose(app, seat)
        links.append(app.wait(lambda: next((link for link in re.findall(r"http://127\.0\.0\.1:\d+/#\S+", app.texts())
                                            if link not in links), None), "a link"))
    assert app.nameless_controls(app.windows()[-1]) == [], app.nameless_controls(app.windows()[-1])
    close_dialog(app)
    return links


def call(link, path, body=None):
    address, token = link.split("#")
    request = urllib.request.Request(address + "api/" + path, body and json.dumps(body).encode(),
                                     {"Authorization": "Bearer " + token, "Content-Type": "application/json"})
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.status, json.load(reply)
    except urllib.error.HTTPError as error:
        return error.code, json.load(error)


def do(link, action, **arguments):
    return call(link, "do", {"key": str(uuid.uuid4()), "action": action, "arguments": arguments})[0]


def fire(link, piece, inches):
    return do(link, "fire", piece=piece, target="sepoys", range=str(inches))


def start(app):
    (app.home / "ridge.scenario.yaml").write_text(json.dumps(RIDGE))
    app.start(app.home / "ridge.scenario.yaml")
    app.see("Next Phase")
    return invite(app, "Left Wing")[0]


def states(link):
    return [each["state"] for each in sorted(call(link, "state")[1]["page"]["requests"].values(),
                                             key=lambda each: each["order"])]


def typed(app, text):
    """Whether some box holds just that."""
    return any(node.getRoleName() in ("text", "entry") and node.queryText().getText(0, len(text) + 1) == text
               for node, _ in app.nodes())


def test_one_key_answers_each_request(app):
    link = start(app)
    assert [fire(link, piece, 90) for piece in ("buffs", "guards", "rifles")] == [202] * 3
    app.see("Waiting (3)")
    app.key("F8", "F3", "F6")
    app.press("Allow Anyway")
    app.press("Roll")
    app.after(2)
    assert states(link) in (["taken", "refused", "taken"], ["taken", "refused", "changed"])
    assert [step["arguments"]["piece"] for step in app.log()] == ["buffs", "rifles"]

    assert do(link, "note", text="<b>Is the ford held?</b>") == 200
    app.see("<b>Is the ford held?</b>")
    app.key("F6")
    app.type("It is not.\n")
    app.after(4)
    assert "It is not." in json.dumps(call(link, "state")[1]["page"]["news"])


def test_a_players_step_spoils_nothing(app):
    link = start(app)
    app.type("13\n")
    app.key("f")
    app.type("3")
    app.wait(lambda: typed(app, "3"), "half of the target’s number")
    assert fire(link, "guards", 3) == 200
    app.see("Guards fired at Sepoys")
    app.type("1\n1")
    app.wait(lambda: typed(app, "1"), "half of the range")
    assert fire(link, "buffs", 3) == 200
    app.see("Buffs fired at Sepoys")
    app.type("0\n2\n")
    app.after(3)
    assert app.log()[-1]["arguments"] == {"piece": "rifles", "target": "sepoys", "range": 10}


def test_undo_names_a_players_step_and_the_phones_wait(app):
    link = start(app)
    assert fire(link, "buffs", 3) == 200
    app.see("Buffs fired at Sepoys")
    app.key("ctrl+z")
    app.see("Undo the Step From Left Wing?")
    assert fire(link, "guards", 3) == 202
    app.press("Undo It")
    app.see("The phones wait while you are back in the history.")
    app.after(0)
    app.focus()
    app.key("F8")
    app.after(1)
    assert [step["arguments"]["piece"] for step in app.log()] == ["guards"]


def test_a_new_code_ends_the_old_one(app):
    link = start(app)
    command(app, "Invite Players")
    app.press("New Code")
    app.wait(lambda: call(link, "state")[0] == 401 or None, "the old code to be refused")
    close_dialog(app)


if __name__ == "__main__":
    driver.run(globals())
