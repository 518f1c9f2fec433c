"""A disk that is full or will not be written to, and files as people save them."""
# SPDX-License-Identifier: GPL-3.0-or-later

import resource

import tap
from cli import CliCase, obey_permissions


def room_for(size):
    """A limit on the size of files fails a write part of the way through, as a full disk does."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Disk(CliCase):
    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def test_a_full_disk_fails_a_step_and_leaves_the_game(self):
        size = self.new_game("bundok").stat().st_size
        before = self.files()
        for room in (0, 1, 60):
            done = self.run_cli("do game draw", 1, preexec_fn=room_for(size + room))
            self.assertIn("Could not write game", done.stderr)
            self.assertEqual(self.files(), before)
        self.run_cli("do game draw")
        self.assertEqual(self.json("show game")["steps"], 1)

    def test_a_full_disk_leaves_no_half_of_a_file(self):
        self.new_game("bundok")
        (self.folder / "s.yaml").write_text(
            "title: T\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n")
        (self.folder / "army.csv").write_text("name,kind,figures\nGuides,cavalry,4\n")
        (self.folder / "roster.csv").write_text("precious")
        before = self.files()
        for command in ("new first-patrol other", "recover game copy", "import army.csv --into s.yaml",
                        "export game roster -o roster.csv"):
            self.assertIn("too large", self.run_cli(command, 1, preexec_fn=room_for(50)).stderr)
            self.assertEqual(self.files(), before)

    def test_a_read_only_game_is_shown_but_not_changed(self):
        self.new_game("bundok").chmod(0o444)
        before = self.files()
        self.run_cli("show game", preexec_fn=obey_permissions)
        self.assertIn("Permission denied", self.run_cli("do game draw", 1, preexec_fn=obey_permissions).stderr)
        self.assertEqual(self.files(), before)

    def test_a_game_survives_another_tools_line_ends_and_mark(self):
        game = self.new_game("bundok")
        self.run_cli("do game draw")
        expected = self.json("show game")
        game.write_bytes(b"\xef\xbb\xbf" + game.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
        self.assertEqual(self.json("show game"), expected)
        self.run_cli("do game note text=Onward")
        self.assertEqual(self.json("show game")["steps"], 2)

    def test_the_locale_changes_no_name_and_no_number(self):
        (self.folder / "戦場 ı").mkdir()
        (self.folder / "戦場 ı" / "معركة.yaml").write_text(
            "TITLE: Переправа\nRules: BUNDOK\nSIDES: [{ID: a, cards: red}, {id: b, cards: black}]\n"
            "PIECES: [{id: u, name: पलटन, KIND: INFANTRY, FIGURES: 4, at: [1.5, 2.25]}]\n", encoding="utf-8")
        for locale in ("C", "C.UTF-8", "de_DE.UTF-8", "tr_TR.UTF-8", "fr_FR.ISO-8859-1"):
            self.environment["LC_ALL"] = locale
            game = f"'戦場 ı/{locale} 😀'"
            self.run_cli(f"new '戦場 ı/معركة.yaml' {game}")
            self.run_cli(f"do {game} set piece=u facing=22.5 group=Ünsal")
            state = self.json(f"show {game}")
            self.assertEqual(state["title"], "Переправа")
            self.assertEqual([state["pieces"]["u"][key] for key in ("name", "at", "facing", "group")],
                             ["पलटन", [1.5, 2.25], 22.5, "Ünsal"])


tap.main()
