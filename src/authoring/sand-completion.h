/* The words that a scenario can use, worked out from a game's properties: for completion, and for the
 * reference.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-parsed-scenario.h"

G_BEGIN_DECLS

typedef struct
{
  const char *word;
  const char *meaning; /* translated; may be NULL */
  gboolean is_key;
} SandWord;

/* The top-level keys that are not properties of the scenario itself. */
extern const SandProperty sand_section_properties[];

/* Each SandWord that could be typed at @offset bytes into @text, which need not be valid. @parsed is its
 * latest good reading, from which they borrow. */
GArray *sand_completion_suggest (SandParsedScenario *parsed, const char *text, gsize offset);

/* Every key of every game, in Markdown. */
char *sand_dup_scenario_reference (void);

G_END_DECLS
