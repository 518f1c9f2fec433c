/* A YAML text that is being edited. Each edit changes only the bytes that it must, and no comment is ever
 * lost: one whose place is written over moves to the line above.
 *
 * A path is keys and list positions joined by slashes, as in "pieces/#3/at". Many edits are quickest when
 * they go from the end of the text towards its start, since the text is then read only once.
 *
 * Edits are only noted, in copies that share nothing, until the text is asked for. So one thread may make
 * them and another carry them out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

typedef struct _SandYamlEditor SandYamlEditor;

/* Words put in place of others, at an offset in characters. */
typedef struct
{
  int offset, n_removed;
  char *words;
} SandSplice;

SandYamlEditor *sand_yaml_editor_new (const char *text);
void sand_yaml_editor_free (SandYamlEditor *self);

/* The text as it stands; NULL if some edit could not be made. */
const char *sand_yaml_editor_get_text (SandYamlEditor *self, GError **error);
/* Each SandSplice that made that text, in order; NULL if there were a great many. */
GArray *sand_yaml_editor_get_splices (SandYamlEditor *self);
/* Where what was at @path is after the edits; NULL if they took it out. */
char *sand_yaml_editor_follow (SandYamlEditor *self, const char *path);

/* Takes @value. Keys that are missing along the path are added. */
void sand_yaml_editor_set (SandYamlEditor *self, const char *path, SandNode *value);
/* Takes out a key or an item, if it is there. */
void sand_yaml_editor_remove (SandYamlEditor *self, const char *path);
/* Puts the items of @sequence, which it takes, before an item of the list at @path, or with G_MAXUINT, after
 * the last. */
void sand_yaml_editor_insert (SandYamlEditor *self, const char *path, guint index, SandNode *sequence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandYamlEditor, sand_yaml_editor_free)

G_END_DECLS
