/* Scrolls a text view whose text is too long to be laid out at once, and keeps its scrollbar in step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

typedef struct _SandTextScroller SandTextScroller;

/* @view has its buffer already, and outlasts this. @thumb is the scrollbar's own adjustment. */
SandTextScroller *sand_text_scroller_new (GtkTextView *view, GtkAdjustment *thumb);
void sand_text_scroller_free (SandTextScroller *self);

/* Brings the cursor into sight, and keeps it there while the lines above it are laid out… */
void sand_text_scroller_reveal_cursor (SandTextScroller *self);
/* …until this says that the author has touched the view. */
void sand_text_scroller_let_go (SandTextScroller *self);
