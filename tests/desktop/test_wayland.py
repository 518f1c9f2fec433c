"""The window on a real Wayland compositor, at 125%.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import subprocess
import sys
import time

import driver
import tap
from cli import CliCase

PATIENCE = 20  # seconds
MARGIN = 50  # pixels
NOBODY = 65534
WIDTH, HEIGHT = 1600, 900
CONFIG = f"""\
output HEADLESS-1 mode {WIDTH}x{HEIGHT} scale 1.25
xwayland disable
swaybg_command -
default_border none
"""
FIELD = "title: Bare Field\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\nmap: {size: [72, 48]}\n"


def find_sand(rows):
    """The bright rectangle in the middle of the screen, less its edges and what is drawn over them."""
    def span(line, middle):
        dark = [at for at in range(len(line) - 4) if max(line[at:at + 4]) < 160]
        return (max((at for at in dark if at <= middle), default=0) + MARGIN,
                min((at for at in dark if at >= middle), default=0) - MARGIN)

    left, right = span(rows[HEIGHT // 2], WIDTH // 2)
    top, bottom = span([row[WIDTH // 2] for row in rows], HEIGHT // 2)
    return [row[left:right] for row in rows[top:bottom]] if left < right and top < bottom else []


def measure_deepest_line(lines):
    """How much darker, out of 255, any whole line is than those near it."""
    means = [sum(line) / len(line) for line in lines]
    return max((before + after) / 2 - mean for before, mean, after in zip(means, means[2:], means[4:]))


class Wayland(CliCase):
    def setUp(self):
        super().setUp()
        (self.folder / "config").write_text(CONFIG)
        del self.environment["DISPLAY"]
        # On a dark window, a seam is a dark line across the sand.
        self.environment.update(XDG_RUNTIME_DIR=str(self.folder), WLR_BACKENDS="headless", WLR_RENDERER="pixman",
                                SWAYSOCK=str(self.folder / "sway"), GDK_BACKEND="wayland",
                                ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        # The compositor will not run as root.
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}
        if user:
            os.chown(self.folder, NOBODY, NOBODY)
        self.launch(["sway", "--config", "config"], **user)
        self.environment["WAYLAND_DISPLAY"] = self.wait(lambda: next(self.folder.glob("wayland-?"), None)).name
        self.wait((self.folder / "sway").exists)

    def launch(self, command, **options):
        self.process = subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=sys.stderr, **options)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def wait(self, probe):
        deadline = time.monotonic() + PATIENCE
        while not (result := probe()):
            self.assertIsNone(self.process.poll(), f"{self.process.args[0]} has ended")
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
        return result

    def output(self, *command):
        return subprocess.run(command, env=self.environment, check=True, stdout=subprocess.PIPE).stdout

    def start(self, source, title):
        self.launch(["env", "G_DEBUG=fatal-warnings", os.environ["SANDTABLE"], source])
        self.wait(lambda: title.encode() in self.output("swaymsg", "-t", "get_tree"))

    def quit(self):
        self.output("swaymsg", f"[pid={self.process.pid}] kill")
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def photograph(self):
        """The red of each pixel, row by row."""
        reds = self.output("grim", "-t", "ppm", "-")[-3 * WIDTH * HEIGHT::3]
        return [reds[y * WIDTH:(y + 1) * WIDTH] for y in range(HEIGHT)]

    def test_the_map_is_drawn_without_seams(self):
        (self.folder / "field.sandscenario").write_text(FIELD)
        self.start("field.sandscenario", "Bare Field")
        pictures = []

        def has_settled():
            time.sleep(0.2)
            pictures.append(find_sand(self.photograph()))
            return len(pictures[-1]) > 0 and pictures[-3:] == [pictures[-1]] * 3
        self.wait(has_settled)

        # A tile is 320 of these pixels across.
        rows = pictures[-1]
        self.assertGreater(min(len(rows), len(rows[0])), 320)
        self.assertLess(max(measure_deepest_line(rows), measure_deepest_line(zip(*rows))), 8)
        self.quit()

    def test_it_quits_cleanly_while_a_large_map_is_being_drawn(self):
        self.start("grand-battle", "The Crossing at Sitalpur Ghat")
        self.quit()

    def activate(self, action):
        """The compositor has no keyboard, so it is done as a screen reader would."""
        app = driver.Sandtable(self.folder)
        app.process = self.process

        def attempt():
            for window in app.windows():
                for node, _ in driver.walk(window, True):
                    actions = node.queryAction() if "Action" in node.get_interfaces() else None
                    names = [actions.getName(i) for i in range(actions.nActions)] if actions else []
                    if action in names:
                        return actions.doAction(names.index(action))
        self.wait(attempt)

    def find_window(self, title):
        """Its output, and whether it fills that."""
        def search(node):
            if (node["name"] or "").endswith(title):
                yield bool(node["fullscreen_mode"])
            for child in node["nodes"] + node["floating_nodes"]:
                yield from search(child)

        outputs = json.loads(self.output("swaymsg", "-t", "get_tree"))["nodes"]
        return next(((output["name"], full) for output in outputs for full in search(output)), None)

    def test_the_players_window_fills_the_other_monitor_and_remembers_it(self):
        self.environment.update(GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=str(self.folder / "settings"))
        self.output("swaymsg", "create_output")
        for action in ["play.send-players", "play.players"]:
            self.output("swaymsg", "focus output HEADLESS-1")
            self.start("first-patrol", "First Patrol")
            self.activate(action)
            self.wait(lambda: self.find_window("Players") == ("HEADLESS-2", True))
            self.assertEqual(self.find_window("First Patrol"), ("HEADLESS-1", False))
            self.output("swaymsg", '[title="^First Patrol$"] kill')
            self.assertEqual(self.process.wait(PATIENCE), 0)


tap.main()
