"""Drives the window in any language and at any scale, and photographs it.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import gettext
import os
import subprocess
import time
from pathlib import Path

import driver
from locales import speaking

SCALE = int(os.environ["GDK_SCALE"])
SCREEN = [int(length) for length in os.environ["SCREEN_SIZE"].split("x")]


def size_of(window: str) -> list[int]:
    return [int(length) for length in driver.xdotool("getwindowgeometry", window).split()[-1].split("x")]


class Photographer(driver.Sandtable):
    """Controls are named in English, whatever the program speaks."""

    def __init__(self, home: Path, album: Path, build: Path, language: str, text_size: str) -> None:
        super().__init__(home)
        self.album = album
        self.too_large: list[str] = []
        self.catalogue = gettext.translation("sandtable", build / "po", [language], fallback=True)
        self.environment.update(speaking(language, home), GSETTINGS_BACKEND="keyfile")
        schemas = build / "src/app"
        schema = subprocess.check_output(["gsettings", "--schemadir", schemas, "list-schemas"], text=True)
        self.id = next(name for name in schema.split() if name.endswith(".Sandtable"))
        # The tours share a settings file, and one that hides the map must not hide it from the next.
        for command in (["reset-recursively", self.id], ["set", self.id, "text-size", text_size]):
            subprocess.run(["gsettings", "--schemadir", schemas, *command], env=self.environment, check=True)

    def start(self, *arguments: object, **options: object) -> None:
        driver.xdotool("mousemove", SCREEN[0] // 4, 0)
        super().start(*arguments, **options)
        self.settle()

    def settle(self) -> None:
        """Waits until the program has nothing left to draw, however busy the machine is."""
        def work() -> list[str]:
            assert self.process is not None
            threads = [(path / "stat").read_text().split() for path in Path(f"/proc/{self.process.pid}/task").iterdir()]
            return [] if any(thread[2] == "R" for thread in threads) else [thread[13] for thread in threads]

        def at_rest() -> bool:
            try:
                before = work()
                time.sleep(0.2)
                return bool(before) and work() == before
            except OSError:
                return False  # a thread ended while it was being read
        self.wait(at_rest, "the window to come to rest")

    def keys(self, *keys: str) -> None:
        self.key(*keys)
        self.settle()

    def enter(self, text: str) -> None:
        self.type(text + "\n")
        self.settle()

    def pick(self, piece: str) -> None:
        self.select(piece)
        self.settle()

    def control(self, name: str, role: str | None = None) -> driver.Node:
        spoken = self.catalogue.gettext(name).replace("_", "")
        return self.find(spoken, role)

    def mnemonic(self, label: str) -> str:
        return "alt+" + self.catalogue.gettext(label).partition("_")[2][0].lower()

    def activate(self, name: str, role: str = "push button") -> None:
        self.control(name, role).queryAction().doAction(0)
        self.settle()

    def tap(self, node: driver.Node) -> None:
        """Aims low, since GTK can report a node several pixels too high."""
        box = driver.box_of(node)
        self.click((box.x + box.width / 2) * SCALE, (box.y + box.height * 0.75) * SCALE)
        self.settle()
        driver.xdotool("mousemove", SCREEN[0] // 4, 0)

    def command(self, name: str) -> None:
        self.keys("ctrl+p")
        self.enter(self.catalogue.gettext(name).replace("_", ""))

    def window_action(self, name: str) -> None:
        path = f"/{self.id.replace('.', '/')}/window/1"
        subprocess.run(["gdbus", "call", "--session", "--dest", self.id, "--object-path", path, "--method",
                        "org.gtk.Actions.Activate", name, "[]", "{}"], check=True, stdout=subprocess.DEVNULL)

    def shoot(self, name: str) -> None:
        self.settle()
        assert self.process is not None
        for window in driver.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split():
            width, height = size_of(window)
            if width > SCREEN[0] or height > SCREEN[1]:
                self.too_large.append(f"{name} needs {width // SCALE}×{height // SCALE}")
        subprocess.run(["import", "-window", "root", "-quality", "10", self.album / f"{name}.png"], check=True)

    def await_window(self) -> None:
        """Centres the second window once it opens, as a window manager would."""
        self.wait(lambda: len(self.windows()) == 2, "a second window")
        self.settle()
        self.focus()
        window = driver.xdotool("getwindowfocus").strip()
        driver.xdotool("windowmove", window, *(max(0, room - size) // 2 for room, size in zip(SCREEN, size_of(window))))

    def dialog(self, name: str) -> None:
        """Photographs the dialog that is opening, and closes it."""
        self.await_window()
        self.shoot(name)
        self.key("Escape")
        self.wait(lambda: len(self.windows()) == 1, f"{name} to close")
        self.focus()
