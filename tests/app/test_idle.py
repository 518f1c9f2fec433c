"""The television stays on during a game. A stand-in for the desktop's portal hears what is asked for."""
# SPDX-License-Identifier: GPL-3.0-or-later

import threading

from gi.repository import Gio, GLib

import driver

SUSPEND, IDLE = 4, 8
DESKTOP = "/org/freedesktop/portal/desktop"
REQUEST = DESKTOP + "/request/inhibition"
PORTAL = Gio.DBusNodeInfo.new_for_xml("""<node>
<interface name="org.freedesktop.portal.Inhibit">
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <property name="version" type="u" access="read"/>
</interface>
<interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""")


def serve_portal(inhibitions, ready):
    def on_call(connection, sender, path, interface, method, arguments, invocation):
        if method == "Inhibit":
            inhibitions.append(arguments[1])
        invocation.return_value(GLib.Variant("(o)", (REQUEST,)))

    def on_close(connection, sender, path, interface, method, arguments, invocation):
        inhibitions.pop()
        invocation.return_value(None)

    context = GLib.MainContext()
    context.push_thread_default()
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(DESKTOP, PORTAL.interfaces[0], on_call, lambda *_: GLib.Variant("u", 3))
    bus.register_object(REQUEST, PORTAL.interfaces[1], on_close)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE,
                                   lambda *_: ready.set())
    while True:
        context.iteration(True)


def test_nothing_blanks_or_sleeps_while_a_game_is_open(app):
    inhibitions, ready = [], threading.Event()
    threading.Thread(target=serve_portal, args=(inhibitions, ready), daemon=True).start()
    assert ready.wait(driver.PATIENCE)

    app.environment["GDK_DEBUG"] = "portals"  # as in the Flatpak
    app.start("first-patrol")
    app.wait(lambda: inhibitions == [IDLE | SUSPEND], "an inhibition")
    app.key("ctrl+w")
    app.wait(lambda: inhibitions == [], "its end")


if __name__ == "__main__":
    driver.run(globals())
