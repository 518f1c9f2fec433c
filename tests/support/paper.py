"""A test case that reads back the PDF files of sandtable-cli."""
# SPDX-License-Identifier: GPL-3.0-or-later

import re
import subprocess

from cli import CliCase

PAPERS = ["briefing", "roster", "cards", "reference", "map", "report", "slips", "history"]


class PaperCase(CliCase):
    def tool(self, *arguments):
        return subprocess.run(arguments, cwd=self.folder, check=True, capture_output=True, encoding="utf-8").stdout

    def read(self, arguments):
        """The words of a PDF file, line by line, with single spaces between them."""
        self.run_cli(f"export {arguments} -o out.pdf")
        return re.sub(r"[ \xa0]+", " ", self.tool("pdftotext", "-layout", "out.pdf", "-"))

    def pages(self):
        info = self.tool("pdfinfo", "out.pdf")
        return int(re.search(r"Pages: +(\d+)", info)[1]), re.search(r"Page size: +(.*)", info)[1]

    def play(self, *commands):
        for command in commands:
            self.run_cli(f"do game {command}")
