/* The lines of a step's working, each with its dice, its rule and whose rule that is.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_LINES(type) (1U << (type))
#define SAND_ALL_LINES (SAND_LINES (SAND_LINE_OBJECTION + 1) - 1)
/* With any of those, leaves out the tags that name the rules. */
#define SAND_LINES_BARE (1U << 16)

#define SAND_TYPE_WORKING (sand_working_get_type ())
G_DECLARE_FINAL_TYPE (SandWorking, sand_working, SAND, WORKING, GtkBox)

GtkWidget *sand_working_new (void);
/* Shows those of the first @n_lines whose type is in @types, and hides itself if there are none.
 * @step may be NULL. */
void sand_working_show (SandWorking *self, SandStep *step, guint n_lines, guint types);
/* The same for all its lines, unless it has much news. Then that is shown alone, by kind and by seat. */
void sand_working_show_news (SandWorking *self, SandView *view, SandStep *step, guint types);

/* Whether it is news, or a roll. A card is neither, since the sequencer shows it. */
gboolean sand_line_is_worth_telling (const SandLine *line);
