/* YAML, read into located trees.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* NULL if the text is not YAML or is past a limit; a repeated key is an error too,
 * but still gives a tree. Empty text gives a null scalar. */
SandNode *sand_yaml_parse (const char *text, SandProblems *problems);
