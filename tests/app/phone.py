"""Drives the players' page in Chromium as a player would: on a small touch screen, finding controls by their words.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import shutil
import time
from typing import Any, Callable, Optional, TypeVar

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PATIENCE = 20  # seconds; only a failing test waits so long
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

# The control in sight that has those words and the fewest others, once nothing lies over it.
FIND = """
const [words, selector] = arguments;
const wordsOf = each => each.getAttribute('aria-label') ?? each.innerText;
const control = [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility({visibilityProperty: true}) && wordsOf(each).includes(words))
  .sort((a, b) => wordsOf(a).length - wordsOf(b).length)[0];
if (!control || control.getAttribute('aria-busy') === 'true')
  return null;
control.scrollIntoView({block: 'nearest'});
const box = control.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
return control.contains(document.elementFromPoint(...middle)) ? middle : null;
"""

# What a thumb would miss, what has no name, and what runs off the screen.
FLAWS = """
const inSight = selector => [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility({visibilityProperty: true}));
return [
  ...inSight('button, input, textarea').filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 40 ||
    !(each.getAttribute('aria-label') ?? each.innerText)),
  ...inSight('body, .content, .footer, .tabs, header, button').filter(each => each.scrollWidth > each.clientWidth + 1),
].map(each => each.outerHTML.slice(0, 200));
"""

# Where a point of the table is on the screen, once the map's picture has come.
ON_SCREEN = """
const [x, y, reply] = arguments;
import('/state.js').then(({page: {map: {origin, scale}}}) => {
  const matrix = document.querySelector('image[href]')?.getScreenCTM();
  const point = new DOMPoint(origin[0] + x * scale, origin[1] + y * scale).matrixTransform(matrix);
  reply(matrix && [point.x, point.y]);
});
"""

T = TypeVar("T")


class Phone:
    """A browser of its own, 360 pixels wide. It counts the taps that it makes."""

    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.taps = 0
        self.resize(360, 640)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        self.command("Network.enable")
        self.speak("en")

    def __enter__(self) -> "Phone":
        return self

    def __exit__(self, *_: object) -> None:
        self.browser.quit()

    def command(self, name: str, **parameters: Any) -> Any:
        return self.browser.execute_cdp_cmd(name, parameters)

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale,
                     mobile=True)

    def open(self, link: str) -> None:
        self.browser.get("about:blank")
        self.browser.get(link)

    def speak(self, language: str) -> None:
        self.command("Network.setExtraHTTPHeaders", headers={"Accept-Language": language})

    def set_offline(self, offline: bool) -> None:
        self.command("Network.emulateNetworkConditions", offline=offline, latency=0, downloadThroughput=-1,
                     uploadThroughput=-1)

    def script(self, source: str, *arguments: object) -> Any:
        return self.browser.execute_script(source, *arguments)

    def wait(self, probe: Callable[[], Optional[T]], what: str) -> T:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if result := probe():
                return result
            time.sleep(0.03)
        raise AssertionError(f"gave up waiting for {what}, on a page that says:\n{self.text()}\n{self.errors()}")

    # Looking

    def text(self) -> str:
        return self.script("return document.body.innerText")

    def see(self, words: str) -> None:
        self.wait(lambda: words in self.text(), f"“{words}”")
        assert (flaws := self.script(FLAWS)) == [], flaws

    def see_no(self, words: str) -> None:
        self.wait(lambda: words not in self.text(), f"“{words}” to go")

    def on_map(self, x: float, y: float) -> list[float]:
        """The pixel of the map's picture that is under a point of the screen, and how much it is magnified."""
        return self.script("const matrix = document.querySelector('.map > svg').getScreenCTM();"
                           "const {x, y} = new DOMPoint(...arguments).matrixTransform(matrix.inverse());"
                           "return [x, y, matrix.a]", x, y)

    def is_done(self) -> bool:
        return self.script("return document.querySelector('header [aria-pressed=true]') !== null")

    def errors(self) -> list[str]:
        """Exceptions and breaches of the content security policy, since it was last asked."""
        return [entry["message"] for entry in self.browser.get_log("browser") if entry["source"] != "network"]

    # Acting

    def touch(self, *moments: list[tuple[float, float]]) -> None:
        """Puts fingers down, moves them through each list of places, and lifts them."""
        for index, fingers in enumerate([*moments, []]):
            self.command("Input.dispatchTouchEvent",
                         type="touchEnd" if not fingers else "touchMove" if index else "touchStart",
                         touchPoints=[{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(fingers)])

    def tap(self, words: str, selector: str = "button, summary") -> None:
        self.touch([self.wait(lambda: self.script(FIND, words, selector), f"a control “{words}”")])
        self.taps += 1

    def tap_map(self, x: float, y: float) -> None:
        """Taps a point of the table, on the map that is in sight."""
        self.touch([self.wait(lambda: self.browser.execute_async_script(ON_SCREEN, x, y), "the map")])
        self.taps += 1

    def type(self, text: str) -> None:
        """Into whatever has the focus."""
        self.wait(lambda: self.script("return document.activeElement.matches('input, textarea')"), "a box to type in")
        self.browser.switch_to.active_element.send_keys(text)

    def fill(self, name: str, text: str) -> None:
        self.tap(name, "input, textarea")
        self.type(text)
