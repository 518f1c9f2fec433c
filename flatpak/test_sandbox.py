"""The installed Flatpak, played in its sandbox. try-with-stand-in runs this.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import driver
import pyatspi
from gi.repository import GLib
from portal import DocumentPortal
from test_invite import RIDGE, call

ID = os.environ["SANDTABLE_ID"]


class Sandboxed(driver.Sandtable):
    """The window's process is known by another number outside the sandbox, so it is found by name."""

    def start(self, *arguments):
        self.process = subprocess.Popen(["flatpak", "run", "--die-with-parent", ID, *arguments],
                                        env=self.environment, stdout=sys.stderr)
        self.wait(self.windows, "a window")
        self.focus()

    def windows(self):
        return [window for application in pyatspi.Registry.getDesktop(0) if application is not None
                for window in application]

    def focus(self, title=""):
        window = driver.xdotool("search", "--sync", "--onlyvisible", "--class", "sandtable").split()[0]
        driver.xdotool("windowfocus", "--sync", window)

    def inside(self, command, *arguments):
        return subprocess.run(["flatpak", "run", f"--command={command}", ID, *map(str, arguments)],
                              env=self.environment, check=True, stdout=subprocess.PIPE, text=True).stdout

    def cli(self, *arguments):
        return self.inside("sandtable-cli", *arguments)

    def lend(self, path):
        """Grants a file through the document portal, and gives its path in the sandbox."""
        document = portal.grant(path).parent.name
        portal.call("GrantPermissions", GLib.Variant("(ssas)", (document, ID, ["read", "write"])))
        return Path(f"/run/user/{os.getuid()}/doc", document, path.name)


def test_a_step_outlasts_a_restart(app):
    app.start("wadi-halt")
    app.find("Turn Card", "push button")
    app.key("ctrl+k")
    app.type("qh\n")
    assert app.after(1)["game"]["card"] == "QH"
    assert app.saved_game().is_relative_to(app.home / ".var/app" / ID)
    app.quit()

    app.start()
    app.press("Continue The Relief of Wadi Halt")
    app.see("Field Force: activate")
    app.quit()


def test_a_phone_s_call_reaches_it(app):
    """Both files come through the portal."""
    scenario, kept = app.home / "ridge.sandscenario", app.home / "ridge.sandtable"
    scenario.write_text(json.dumps(RIDGE))
    game = app.lend(kept)
    app.cli("new", app.lend(scenario), game)
    app.process = subprocess.Popen(
        ["flatpak", "run", "--die-with-parent", "--command=sandtable-cli", ID, "serve", game, "--listen", "127.0.0.1:0",
         "--json"], env=app.environment, stdout=subprocess.PIPE)
    links = json.loads(app.process.stdout.readline())

    status, state = call(links["seats"]["left"], "state")
    assert (status, state["steps"]) == (200, 0), state
    status, step = call(links["umpire"], "do", {"key": "first", "action": "note", "arguments": {"text": "By phone"}})
    assert status == 200, step
    assert "By phone" in kept.read_text()


def test_the_sandbox_has_only_what_it_asks_for(app):
    permissions = subprocess.check_output(["flatpak", "info", "--show-permissions", ID], text=True)
    granted = {word for line in permissions.splitlines() for word in line.partition("=")[2].split(";") if word}
    assert granted - {"x11"} == {"ipc", "network", "wayland", "fallback-x11", "dri"}, permissions

    (app.home / "private.txt").write_text("")
    assert "private.txt" not in app.inside("ls", app.home)
    libraries = app.inside("ls", "/app/lib")
    assert all(name in libraries for name in ("libjson-c", "libqrencode", "libyaml")), libraries
    assert json.loads(app.cli("list", "--json"))


def test_the_desktop_is_told_of_it(app):
    exports = Path(os.environ["FLATPAK_USER_DIR"]) / "exports/share"
    for name in (f"applications/{ID}.desktop", f"mime/packages/{ID}.xml", f"icons/hicolor/scalable/apps/{ID}.svg",
                 f"icons/hicolor/symbolic/apps/{ID}-symbolic.svg"):
        assert (exports / name).exists(), name
    assert "--file-forwarding" in (exports / f"applications/{ID}.desktop").read_text()


for test in (test_the_desktop_is_told_of_it, test_the_sandbox_has_only_what_it_asks_for,
             test_a_step_outlasts_a_restart, test_a_phone_s_call_reaches_it):
    with tempfile.TemporaryDirectory() as home, DocumentPortal() as portal:
        sandboxed = Sandboxed(Path(home))
        try:
            test(sandboxed)
        finally:
            sandboxed.kill()
    print("ok:", test.__name__.removeprefix("test_").replace("_", " "), flush=True)
