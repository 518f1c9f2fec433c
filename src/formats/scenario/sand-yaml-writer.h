/* Writing a tree as a person would write it in YAML. Lines end with a bare line feed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

/* On one line. Text takes quotes if it needs them, or if @quote is ' or ". */
void sand_yaml_write_flow (const SandNode *node, char quote, GString *out);
/* Whether it reads better on lines of its own: paragraphs, a list of records, the rows of a chart, or
 * whatever holds one. */
gboolean sand_yaml_wants_block (const SandNode *node);
/* What follows the colon of a key that is indented by @indent. Anything nested goes in by @step more. */
void sand_yaml_write_value (const SandNode *node, int indent, int step, GString *out);
/* What follows a dash that is indented by @indent. With @spread, a mapping has a line for each key. */
void sand_yaml_write_item (const SandNode *node, int indent, gboolean spread, GString *out);

G_END_DECLS
