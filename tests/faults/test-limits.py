"""Each stated limit gives a refusal that names it, under a cap on memory and on processor time."""
# SPDX-License-Identifier: GPL-3.0-or-later

import base64
import resource
import struct
import zlib
from pathlib import Path

import tap
from cli import PROGRAM, CliCase

MIB = 1024 * 1024
HEAD = "title: T\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n"
# AddressSanitizer reserves terabytes of addresses, and is many times slower.
SANITIZED = b"__asan_init" in Path(PROGRAM).read_bytes()


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (60 if SANITIZED else 3,) * 2)
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB,) * 2)


def png_claiming(width, height):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(bytes(1000))) + chunk(b"IEND", b""))


class Limits(CliCase):
    def refuses(self, command, words):
        done = self.run_cli(command, 1, preexec_fn=cap)
        self.assertIn(words, done.stdout + done.stderr)

    def refuses_scenario(self, text, words):
        (self.folder / "s.yaml").write_text(text)
        self.refuses("check s.yaml", words)

    def make_file_of(self, name, size):
        with open(self.folder / name, "wb") as file:
            file.truncate(size)

    def test_alias_bombs(self):
        for pattern in ("a{n}: &a{n} [*a{m}, *a{m}, *a{m}, *a{m}]\n",
                        "a{n}: &a{n} {{<<: *a{m}, x{n}: [*a{m}, *a{m}]}}\n"):
            levels = "".join(pattern.format(n=n, m=n - 1) for n in range(1, 15))
            self.refuses_scenario(HEAD + "a0: &a0 {k: " + "x" * 100 + "}\n" + levels, "16 MiB")

    def test_deep_nesting(self):
        for opening in ("[", "{a: ", "- ", "? "):
            self.refuses_scenario(opening * 1_000_000, "32 levels")
        (self.folder / "game").write_text('{"sandtable":' + "[" * 1_000_000)
        self.refuses("show game", "levels")

    def test_large_files(self):
        self.refuses_scenario(HEAD + "#" * 16 * MIB, "16 MiB")
        (self.folder / "s.yaml").write_text(HEAD)
        (self.folder / "army.csv").write_text("a,b\n" * (4 * MIB + 1))
        self.refuses("import army.csv --into s.yaml", "16 MiB")
        self.make_file_of("army.xlsx", 64 * MIB + 1)
        self.refuses("import army.xlsx --into s.yaml", "64.0")
        self.make_file_of("game", 1024 * MIB + 1)
        self.refuses("show game", "GiB")

    def test_too_many_pieces(self):
        self.refuses_scenario(HEAD + "pieces: [&p {kind: infantry, figures: 1}" + ", *p" * 50_000 + "]", "50")

    def test_a_large_grid(self):
        for rows in (["." * 501], ["."] * 501):
            self.refuses_scenario("title: T\nrules: prison\nsides: [{id: a}, {id: b}]\nmap:\n  squares: |\n"
                                  + "".join(f"    {row}\n" for row in rows), "500 squares")

    def test_a_million_dice(self):
        self.new_game("bundok")
        for command in ("do", "odds"):
            self.refuses(f"{command} game roll dice=1000000d6", "1000")
        self.run_cli("do game roll dice=1000d6", preexec_fn=cap)
        self.run_cli("odds game roll dice=1000d1000", preexec_fn=cap)

    def test_pictures(self):
        scenario = HEAD + "map: {size: [9, 9], picture: {file: map.png}}\n"
        huge = png_claiming(60_000, 60_000)
        self.refuses_scenario(scenario + f"picture-data: {base64.b64encode(huge).decode()}\n", "150")
        (self.folder / "map.png").write_bytes(huge)
        self.refuses_scenario(scenario, "150")
        self.make_file_of("map.png", 64 * MIB + 1)
        self.refuses_scenario(scenario, "64")

    def test_events_that_set_each_other_off_fire_once_each(self):
        ring = "".join(f"- {{when: {{piece: p, property: figures, is: {n}}},"
                       f" set: {{piece: p, figures: {n % 200 + 1}}}}}\n"
                       for n in range(200, 0, -1))
        (self.folder / "s.yaml").write_text(HEAD + "pieces: [{id: p, kind: infantry, figures: 201}]\nevents:\n" + ring)
        self.run_cli("new s.yaml game", preexec_fn=cap)
        self.run_cli("do game set piece=p figures=7", preexec_fn=cap)
        self.assertEqual(self.json("show game")["pieces"]["p"]["figures"], 7)

    def test_an_automatic_player_with_a_million_things_to_do_stops(self):
        self.new_game("city-at-war")
        self.run_cli("do game set side=league rolls-earned=1000000")
        self.run_cli("do game autoplay side=league", preexec_fn=cap)
        self.assertIn(self.json("show game")["steps"], range(200, 1000))


tap.main()
