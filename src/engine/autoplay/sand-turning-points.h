/* What decided the games of a playtest that scores no objectives: the losses after which some result came
 * more or less often than chance would explain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

G_BEGIN_DECLS

typedef struct _SandTurningPoints SandTurningPoints;

SandTurningPoints *sand_turning_points_new (void);
void sand_turning_points_free (SandTurningPoints *self);
/* @record is that of a finished game. */
void sand_turning_points_add (SandTurningPoints *self, const SandNode *record);
/* Adds "turning-points" to a playtest's findings, which must have their outcomes and losses already. */
void sand_turning_points_write (SandTurningPoints *self, SandNode *findings);

G_END_DECLS
