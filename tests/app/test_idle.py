"""The television stays on during a game. A stand-in for the desktop's session manager hears what is asked for."""
# SPDX-License-Identifier: GPL-3.0-or-later

import threading

from gi.repository import Gio, GLib

import driver

SUSPEND, IDLE = 4, 8
NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
<method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
<arg type="u" direction="out"/></method>
<method name="Uninhibit"><arg type="u"/></method>
<method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
</interface></node>"""


def manage_session(inhibitions, ready):
    def on_call(connection, sender, path, interface, method, arguments, invocation):
        if method == "Inhibit":
            inhibitions.append(arguments[3])
        elif method == "Uninhibit":
            inhibitions.pop()
        invocation.return_value({"Inhibit": GLib.Variant("(u)", (1,)),
                                 "RegisterClient": GLib.Variant("(o)", ("/client",))}.get(method))

    context = GLib.MainContext()
    context.push_thread_default()
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object("/org/gnome/SessionManager", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: ready.set())
    while True:
        context.iteration(True)


def test_nothing_blanks_or_sleeps_while_a_game_is_open(app):
    inhibitions, ready = [], threading.Event()
    threading.Thread(target=manage_session, args=(inhibitions, ready), daemon=True).start()
    assert ready.wait(driver.PATIENCE)

    app.start("first-patrol")
    app.wait(lambda: inhibitions == [IDLE | SUSPEND], "an inhibition")
    app.key("ctrl+w")
    app.wait(lambda: inhibitions == [], "its end")


if __name__ == "__main__":
    driver.run(globals())
