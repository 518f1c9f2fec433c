/* The parts of a page as a phone has them, and which have changed since it was last told. Nothing is sent for
 * a part that comes out the same, so a step that its reader cannot see sends nothing.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-node.h"

typedef struct _SandPageParts SandPageParts;

SandPageParts *sand_page_parts_new (void);
void sand_page_parts_free (SandPageParts *self);

/* Each takes its node. @name must be a plain word that outlasts @self. */
void sand_page_parts_set (SandPageParts *self, const char *name, SandNode *node);
/* For a part that goes by id. A NULL @node removes the entry. */
void sand_page_parts_set_entry (SandPageParts *self, const char *name, const char *id, SandNode *node);
/* The same for all its entries, from a mapping. */
void sand_page_parts_set_entries (SandPageParts *self, const char *name, SandNode *entries);

/* Each gives a JSON object. The second gives NULL if nothing has changed since it was last called. */
char *sand_page_parts_dup_all (SandPageParts *self);
char *sand_page_parts_take_changes (SandPageParts *self);
