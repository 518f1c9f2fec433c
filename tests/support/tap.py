"""Runs a module's unittest cases and reports them in TAP, which Meson reads."""
# SPDX-License-Identifier: GPL-3.0-or-later

import sys
import unittest


def main():
    cases = [case for suite in unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
             for case in suite]
    print(f"1..{len(cases)}")
    for number, case in enumerate(cases, 1):
        result = unittest.TestResult()
        case.run(result)
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{verdict} {number} {case.id().rsplit('.', 1)[-1]}{skip}", flush=True)
        for _, trace in result.errors + result.failures:
            print(trace, file=sys.stderr)
