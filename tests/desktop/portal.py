"""The system's own document portal, on the private bus of tests/app/headless.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gi.repository import Gio, GLib

PROGRAMS = Path("/usr/libexec")
DOCUMENTS = "org.freedesktop.portal.Documents"


def find_obstacle():
    """Why the portal cannot run here, or None."""
    if not (PROGRAMS / "xdg-document-portal").exists():
        return "xdg-desktop-portal is not installed"
    try:
        os.close(os.open("/dev/fuse", os.O_RDWR))
    except OSError as error:
        return f"the document portal needs /dev/fuse: {error.strerror}"

    # The helper mounts an empty file system, and hands its device to whoever holds the other end.
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            trial = subprocess.run(["fusermount3", folder], env=dict(os.environ, _FUSE_COMMFD=str(theirs.fileno())),
                                   pass_fds=[theirs.fileno()], capture_output=True, text=True)
        if trial.returncode != 0:
            return "this user cannot mount with FUSE here: " + " ".join(trial.stderr.split())
        subprocess.run(["fusermount3", "-uz", folder], check=True)
    return None


class DocumentPortal:
    def __enter__(self):
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.mount = Path(os.environ["XDG_RUNTIME_DIR"]) / "doc"
        self.processes = []
        self.start("xdg-permission-store", "org.freedesktop.impl.portal.PermissionStore")
        self.start("xdg-document-portal", DOCUMENTS)
        self.call("GetMountPoint")
        return self

    def __exit__(self, *_):
        # Asked to end, the portal now and then waits for ever for its FUSE thread.
        for process in reversed(self.processes):
            process.kill()
            process.wait()
        subprocess.run(["fusermount3", "-uzq", self.mount])

    def start(self, program, name):
        self.processes.append(subprocess.Popen([PROGRAMS / program], stdout=sys.stderr))
        while not self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
                                     GLib.Variant("(s)", (name,)), None, 0, -1)[0]:
            assert self.processes[-1].poll() is None, f"{program} did not start"
            time.sleep(0.01)

    def call(self, method, arguments=None, descriptors=None):
        return self.bus.call_with_unix_fd_list_sync(DOCUMENTS, "/org/freedesktop/portal/documents", DOCUMENTS, method,
                                                    arguments, None, 0, -1, descriptors)[0]

    def grant(self, path, again=False):
        """Gives the path that a file chooser would, for a file that need not exist yet. A grant made again has
        another path, as a double click's has."""
        folder = Gio.UnixFDList.new_from_array([os.open(path.parent, os.O_PATH)])
        name = os.fsencode(path.name) + b"\0"
        document = self.call("AddNamed", GLib.Variant("(haybb)", (0, name, not again, False)), folder)[0]
        return self.mount / document / path.name
