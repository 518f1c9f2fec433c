"""The arrows between the folders of src/ run one way."""
# SPDX-License-Identifier: GPL-3.0-or-later

import graphlib
import re
import unittest
from pathlib import Path

import tap

SOURCE = Path(__file__).resolve().parents[2] / "src"


class Layout(unittest.TestCase):
    def test_no_circle_of_includes_crosses_a_folder(self):
        files = {path.name: path for path in SOURCE.rglob("*.[ch]")}
        folders = graphlib.TopologicalSorter()
        for path in SOURCE.rglob("*.[ch]"):
            for name in re.findall(r'#include "([^"]+)"', path.read_text(encoding="utf-8")):
                if name in files and files[name].parent != path.parent:
                    folders.add(str(path.parent.relative_to(SOURCE)), str(files[name].parent.relative_to(SOURCE)))

        # A circle raises an error that names its folders.
        order = list(folders.static_order())
        self.assertEqual((order[0], order.index("model") < order.index("engine")), ("base", True))

    def test_no_task_outlives_the_program_and_no_message_shows_a_portal_s_path(self):
        for call, owner in (("g_task_run_in_thread (", "sand-workers.c"),
                            ("g_filename_display_name (", "sand-location.c")):
            callers = [path.name for path in SOURCE.rglob("*.c") if call in path.read_text(encoding="utf-8")]
            self.assertEqual(callers, [owner], call)


tap.main()
