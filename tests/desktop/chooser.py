"""Stands in for the desktop's file chooser, which a sandboxed program reaches through the bus.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import queue
import threading

from gi.repository import Gio, GLib

DESKTOP = "/org/freedesktop/portal/desktop"
CHOOSING = "<arg type='s'/><arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/>"
INTERFACES = f"""
<node>
  <interface name='org.freedesktop.portal.FileChooser'>
    <method name='OpenFile'>{CHOOSING}</method>
    <method name='SaveFile'>{CHOOSING}</method>
  </interface>
  <interface name='org.freedesktop.portal.Inhibit'>
    <method name='CreateMonitor'><arg type='s'/><arg type='a{{sv}}'/><arg type='o' direction='out'/></method>
    <method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='a{{sv}}'/><arg type='o' direction='out'/></method>
  </interface>
</node>"""
ENVIRONMENT = {"GTK_USE_PORTAL": "1", "GDK_DEBUG": "portals"}


class Chooser:
    def __init__(self):
        self.requests = queue.Queue()
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)

        # It answers from a thread, since the test's own is often waiting for the program.
        context = GLib.MainContext()
        context.push_thread_default()
        for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
            self.bus.register_object(DESKTOP, interface, self.on_call)
        context.pop_thread_default()
        threading.Thread(target=self.serve, args=[context], daemon=True).start()
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", ("org.freedesktop.portal.Desktop", 0)), None, 0, -1)

    @staticmethod
    def serve(context):
        while True:
            context.iteration(True)

    def on_call(self, bus, sender, path, interface, method, arguments, invocation):
        *_, title, options = arguments.unpack()
        handle = f"{DESKTOP}/request/{sender[1:].replace('.', '_')}/{options.get('handle_token', 't')}"
        invocation.return_value(GLib.Variant("(o)", (handle,)))
        if interface.endswith("FileChooser"):
            self.requests.put((sender, handle, title))

    def choose(self, title, path):
        """Answers the next request, which must have that title."""
        sender, handle, asked = self.requests.get(timeout=20)
        assert asked == title, asked
        self.bus.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response",
                             GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", [path.as_uri()])})))
