/* Adding to the JSON for a phone, which leaves out whatever is null, false or empty.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

void sand_put_text (SandNode *mapping, const char *key, const char *text);
/* The same, taking @text. */
void sand_put_new_text (SandNode *mapping, const char *key, char *text);
void sand_put_flag (SandNode *mapping, const char *key, gboolean flag);
void sand_put_number (SandNode *mapping, const char *key, double number);
void sand_put_point (SandNode *mapping, const char *key, SandPoint point);
/* Each borrows a new, empty part, which is never left out. */
SandNode *sand_put_list (SandNode *mapping, const char *key);
SandNode *sand_put_mapping (SandNode *mapping, const char *key);
SandNode *sand_append_mapping (SandNode *list);

/* On one line. */
char *sand_node_dup_json (const SandNode *node);
gboolean sand_node_lookup_flag (const SandNode *mapping, const char *key);
