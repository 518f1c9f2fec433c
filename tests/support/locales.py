"""Runs a program in a language whose locale need not be installed."""
# SPDX-License-Identifier: GPL-3.0-or-later

from pathlib import Path


def speaking(language, folder):
    """The environment for it. gettext translates nothing in a locale called C, so that one is given another name."""
    locale = Path(folder) / f"{language}.UTF-8"
    if not locale.is_symlink():
        locale.symlink_to("/usr/lib/locale/C.utf8")
    return {"LOCPATH": str(folder), "LC_ALL": locale.name}
