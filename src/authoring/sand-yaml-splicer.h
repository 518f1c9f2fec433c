/* Carries out a YAML editor's edits. Each function is as sand-yaml-editor.h describes, but acts at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-yaml-editor.h"

typedef struct _SandYamlSplicer SandYamlSplicer;

SandYamlSplicer *sand_yaml_splicer_new (const char *text);
void sand_yaml_splicer_free (SandYamlSplicer *self);

const char *sand_yaml_splicer_get_text (SandYamlSplicer *self, GError **error);
GArray *sand_yaml_splicer_get_splices (SandYamlSplicer *self);

void sand_yaml_splicer_set (SandYamlSplicer *self, const char *path, SandNode *value);
void sand_yaml_splicer_remove (SandYamlSplicer *self, const char *path);
void sand_yaml_splicer_insert (SandYamlSplicer *self, const char *path, guint index, SandNode *sequence);
