"""The template must have every message of the source, and each translation every message of the template."""
# SPDX-License-Identifier: GPL-3.0-or-later

import json
import re
import subprocess
import unittest
from pathlib import Path

import tap

TOP = Path(__file__).resolve().parents[2]
LANGUAGES = re.findall(r"^[^#\s]+", (TOP / "po/LINGUAS").read_text(), re.M)
ADVICE = "Run build-aux/update-translations, and translate what is new."


def parse(text):
    """Each (context, singular, plural) of a catalogue, with its translations. A fuzzy one has none."""
    messages = {}
    for entry in text.split("\n\n"):
        fields = {name: "".join(map(json.loads, value.splitlines()))
                  for name, value in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', entry, re.M)}
        forms = [value for name, value in fields.items() if name.startswith("msgstr")]
        if fields.get("msgid"):
            key = tuple(fields.get(name, "") for name in ("msgctxt", "msgid", "msgid_plural"))
            messages[key] = [] if re.search(r"^#,.* fuzzy", entry, re.M) else forms
    return messages


def read(name):
    return parse((TOP / "po" / name).read_text(encoding="utf-8"))


def arguments(text):
    return set(re.findall(r"\{[a-z0-9_-]+\}", text))


TEMPLATE = read("sandtable.pot")
CATALOGUES = {language: read(f"{language}.po") for language in LANGUAGES}


class Catalogues(unittest.TestCase):
    maxDiff = None

    def assert_all(self, holds):
        """It is given the English singular and plural, and the translation's forms."""
        self.assertEqual([(language, singular, forms) for language, messages in CATALOGUES.items()
                          for (_, singular, plural), forms in messages.items()
                          if not holds(singular, plural, forms)], [])

    def test_the_template_has_the_messages_of_the_source(self):
        source = subprocess.check_output([TOP / "build-aux/update-translations", "--print"], encoding="utf-8")
        self.assertIn(("", "{n} hit", "{n} hits"), TEMPLATE)
        self.assertEqual(set(parse(source)), set(TEMPLATE), ADVICE)

    def test_every_message_is_translated(self):
        self.assertIn("de", CATALOGUES)
        for messages in CATALOGUES.values():
            self.assertEqual(set(messages), set(TEMPLATE), ADVICE)
        self.assert_all(lambda singular, plural, forms: forms and all(forms))

    def test_gettext_finds_no_fault(self):
        for language in LANGUAGES:
            done = subprocess.run(["msgfmt", "--check", "--output-file=/dev/null", TOP / f"po/{language}.po"],
                                  capture_output=True, encoding="utf-8")
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_named_arguments_are_kept(self):
        self.assert_all(lambda singular, plural, forms: all(
            arguments(plural if index else singular) <= arguments(form) <= arguments(plural or singular)
            for index, form in enumerate(forms)))

    def test_a_label_has_one_mnemonic_if_the_english_has(self):
        def mnemonics(text):
            return len(re.findall(r"_\w", text))

        self.assert_all(lambda singular, plural, forms: all(
            mnemonics(form) == mnemonics(singular) <= 1 for form in forms))


tap.main()
