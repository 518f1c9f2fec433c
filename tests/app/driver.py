"""Drives the real window as a user would: it finds controls by their accessible names, and sends real keys
and pointer events. It reads the game back from its file, through the command line.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, TypeVar

import pyatspi
from gi.repository import GLib

PATIENCE = 20  # seconds; only a failing test waits so long
MAP_MARGIN = 8  # pixels around the whole table, when the map shows all of it
CONTROLS = {"push button", "toggle button", "check box", "text", "entry", "combo box", "list item", "switch",
            "radio button", "spin button", "slider", "page tab", "menu item", "button"}

T = TypeVar("T")
Node = Any


def walk(node: Node, whole: bool) -> Iterator[tuple[Node, str]]:
    """Yields a node and all below it, each with its name. GTK leaves hidden widgets out of the tree. Every
    node costs several messages, so the roster's many rows are passed over unless the whole is wanted."""
    name = name_of(node)
    yield node, name
    for index in range(node.childCount if whole or name != "Roster" else 0):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child, whole)


def name_of(node: Node) -> str:
    """GTK 4.8 names a button with a mnemonic twice over, as in "_Close Close"."""
    name: str = node.name
    first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
    return second if "_" in first and first.replace("_", "") == second else name


def has_role(node: Node, role: str) -> bool:
    """A toggle button is a push button to GTK 4.8, and not to 4.22."""
    return node.getRoleName() in (role, role.replace("push", "toggle"))


def is_nameless(node: Node, name: str) -> bool:
    """What is inside a drop-down is GTK's own, and is spoken as the drop-down."""
    return ((name == "" or name.startswith(("Gtk", "Adw", "Sand"))) and node.getRoleName() in CONTROLS
            and pyatspi.findAncestor(node, lambda above: above.getRoleName() == "combo box") is None)


def box_of(node: Node) -> Any:
    """Where a node is on the screen. GTK 4.22 takes the window's border off where it should add it."""
    window = pyatspi.findAncestor(node, lambda above: above.parent.getRoleName() == "application")
    box, frame = (each.queryComponent().getExtents(pyatspi.WINDOW_COORDS) for each in (node, window))
    box.x -= 2 * min(0, frame.x)
    box.y -= 2 * min(0, frame.y)
    return box


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True).stdout


class Sandtable:
    """The program, in a home folder of its own that outlasts a restart."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.process: Optional[subprocess.Popen[bytes]] = None
        self.environment = dict(os.environ, HOME=str(home), XDG_DATA_HOME=str(home / "data"))

    def start(self, *arguments: object, **options: Any) -> None:
        environment = dict(self.environment, G_DEBUG="fatal-warnings")
        self.process = subprocess.Popen([os.environ["SANDTABLE"], *map(str, arguments)], env=environment,
                                        cwd=self.home, stdout=sys.stderr, **options)
        self.wait(self.windows, "a window")
        self.focus()

    def open(self, source: object) -> None:
        """Runs the program a second time, which hands the file to the first."""
        subprocess.run([os.environ["SANDTABLE"], str(source)], env=self.environment, cwd=self.home, check=True)

    def kill(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def quit(self) -> None:
        """Quits as a user would, so that the sanitizers get to report."""
        assert self.process is not None
        self.key("ctrl+q")
        status = self.process.wait(PATIENCE)
        assert status == 0, f"the program ended with status {status}"

    def wait(self, probe: Callable[[], Optional[T]], what: str) -> T:
        """Returns the first true result of probe."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process is not None and self.process.poll() is None, f"the program died before {what}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                result = probe()
                if result:
                    return result
            except GLib.Error:
                pass  # a widget went away while it was being read
            time.sleep(0.03)
        raise AssertionError(f"gave up waiting for {what}")

    # Looking

    def windows(self) -> list[Node]:
        assert self.process is not None
        return [window for application in pyatspi.Registry.getDesktop(0)
                if application is not None and application.get_process_id() == self.process.pid
                for window in application if window is not None]

    def nodes(self, within: Optional[Node] = None, whole: bool = False) -> Iterator[tuple[Node, str]]:
        for root in [within] if within is not None else reversed(self.windows()):
            root.clearCache()
            yield from walk(root, whole or within is not None)

    def find(self, name: str, role: Optional[str] = None, within: Optional[Node] = None) -> Node:
        def probe() -> list[Node]:
            for node, its_name in self.nodes(within):
                if its_name == name and (role is None or has_role(node, role)):
                    return [node]  # in a list, because a node with no children is false
            return []
        return self.wait(probe, f"“{name}”")[0]

    def see(self, words: str, within: Optional[Node] = None) -> None:
        self.wait(lambda: any(words in name for _, name in self.nodes(within)), f"“{words}”")

    def see_menu(self) -> None:
        """GTK 4.22 gives a menu's items no names, so they are found by their role."""
        self.wait(lambda: any(node.getRoleName() == "menu item" for node, _ in self.nodes()), "a menu")

    def texts(self, within: Optional[Node] = None) -> str:
        """Every accessible name and description, one to a line."""
        return self.wait(lambda: "\n".join(f"{name}\n{node.description}" for node, name in self.nodes(within, True)),
                         "some text")

    def nameless_controls(self, within: Optional[Node] = None) -> list[str]:
        return [f"{node.getRoleName()} in “{node.parent.name}”" for node, name in self.nodes(within, whole=True)
                if is_nameless(node, name)]

    def screenshot(self, path: object) -> None:
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    # Acting

    def focus(self, title: str = "") -> None:
        """Gives the keyboard to a window, by default the newest, as a window manager would."""
        assert self.process is not None
        search = ["search", "--sync", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title or "."]

        def attempt() -> bool:
            try:
                xdotool("windowfocus", "--sync", max(xdotool(*search).split(), key=int))
            except subprocess.CalledProcessError:
                return False  # a window closed while it was being looked at
            return True
        self.wait(attempt, f"the window “{title}”")

    def press(self, name: str, within: Optional[Node] = None) -> None:
        self.find(name, "push button", within).queryAction().doAction(0)

    def key(self, *keys: str) -> None:
        xdotool("key", *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--", text.replace("\n", "\r"))

    def click(self, x: float, y: float, button: int = 1) -> None:
        xdotool("mousemove", round(x), round(y), "click", button)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        xdotool("mousemove", *map(round, start), "mousedown", 1, "sleep", 0.1,
                "mousemove", *(round((a + b) / 2) for a, b in zip(start, end)), "sleep", 0.1,
                "mousemove", *map(round, end), "sleep", 0.1, "mouseup", 1)

    def select(self, name: str) -> None:
        """Finds a piece in the roster by typing its name."""
        self.key("ctrl+f")
        self.type(name + "\n")

    def on_map(self, point: list[float], size: tuple[float, float]) -> tuple[float, float]:
        """Where a point of a table of that size is on the screen, while the map shows all of it."""
        box = box_of(self.find("Map"))
        scale = min((box.width - 2 * MAP_MARGIN) / size[0], (box.height - 2 * MAP_MARGIN) / size[1])
        return (box.x + box.width / 2 + (point[0] - size[0] / 2) * scale,
                box.y + box.height / 2 + (point[1] - size[1] / 2) * scale)

    # The game on the disk

    def cli(self, *arguments: object) -> str:
        return subprocess.run([os.environ["SANDTABLE_CLI"], *map(str, arguments)], env=self.environment,
                              check=True, stdout=subprocess.PIPE, text=True).stdout

    def saved_game(self) -> Path:
        return self.wait(lambda: next(self.home.rglob("*.sandtable"), None), "a saved game")

    def after(self, steps: int) -> dict[str, Any]:
        """The saved state, once so many steps are in force."""
        def probe() -> Optional[dict[str, Any]]:
            state = json.loads(self.cli("show", self.saved_game(), "--json"))
            return state if state["steps"] == steps else None
        return self.wait(probe, f"step {steps} to be saved")

    def log(self) -> Any:
        return json.loads(self.cli("log", self.saved_game(), "--json"))


def run(tests: dict[str, Any]) -> None:
    """Runs each test_ function with a Sandtable of its own, and prints TAP. Arguments name the ones to run."""
    names = sys.argv[1:] or [name for name in tests if name.startswith("test_")]
    # Blurring shadows in software takes a third of a test's time.
    (Path(os.environ["XDG_CONFIG_HOME"]) / "gtk-4.0/gtk.css").write_text("* { box-shadow: none; }")
    print(f"1..{len(names)}", flush=True)
    for number, name in enumerate(names, 1):
        with tempfile.TemporaryDirectory() as home:
            sandtable = Sandtable(Path(home))
            try:
                tests[name](sandtable)
                if sandtable.process is not None:
                    sandtable.quit()
                verdict = "ok"
            except Exception:
                traceback.print_exc()
                if "SANDTABLE_SCREENSHOTS" in os.environ:
                    sandtable.screenshot(Path(os.environ["SANDTABLE_SCREENSHOTS"]) / f"{name}.png")
                verdict = "not ok"
            finally:
                sandtable.kill()
        print(f"{verdict} {number} - {name.removeprefix('test_').replace('_', ' ')}", flush=True)
