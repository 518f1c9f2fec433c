/* YAML, and the JSON that is a part of it, read into located trees.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

#define SAND_MAX_DEPTH 32

/* Reads what a person wrote. NULL if the text is not YAML or is past a limit; a repeated key is an error too,
 * but still gives a tree. Empty text gives a null scalar. */
SandNode *sand_yaml_parse (const char *text, SandProblems *problems);

/* Reads what a program wrote: no aliases, no search for repeated keys, and a little more depth. */
SandNode *sand_json_parse (const char *text, gsize length, SandProblems *problems);
