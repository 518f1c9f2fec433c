/* What the options of import say about a file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-cli.h"
#include "sand-import.h"
#include "sand-parsed-scenario.h"

SandWorkbook *sand_cli_load_workbook (const SandInvocation *invocation, GError **error);
/* @parsed must outlive it. */
SandImport *sand_cli_prepare_import (const SandInvocation *invocation,
                                     SandWorkbook *book,
                                     SandParsedScenario *parsed,
                                     GError **error);
