/* Trees read from JSON and written as JSON, by json-c.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-problems.h"

/* NULL, after adding an error, if @text is not one JSON value or is nested too deeply. Only a fault of syntax
 * has a column: every node stands at 1:1. Of a key that is repeated, the last counts. (transfer full) */
SandNode *sand_json_parse (const char *text, gsize length, SandProblems *problems);

/* Appends JSON: on one line, or indented for a person to read. Keys keep their order and numbers their
 * digits, so equal trees give equal bytes. The result is YAML too, and is safe to print on a terminal. */
void sand_node_write_json (const SandNode *self, gboolean indented, GString *out);
