/* A list for a screen that nobody touches. It fills its room with as many columns as fit, in letters that
 * grow with the window, and turns its own pages.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_PAGED_LIST (sand_paged_list_get_type ())
G_DECLARE_FINAL_TYPE (SandPagedList, sand_paged_list, SAND, PAGED_LIST, GtkWidget)

/* How many lines of its text would fill the height of its window. */
void sand_paged_list_set_lines (SandPagedList *self, int lines);
/* A title for each cell of a row, to stand at the top of every column. */
void sand_paged_list_set_titles (SandPagedList *self, const char *const *titles);

/* It stays at its page, so that a reader is not robbed of it by each small change. */
void sand_paged_list_clear (SandPagedList *self);
/* @colour is that of a side, or NULL. */
void sand_paged_list_add_heading (SandPagedList *self, const char *text, const char *colour);
/* A row follows a heading. Its cells, which end with NULL, line up with the other rows'. A lone cell wraps.
 */
void sand_paged_list_add_row (SandPagedList *self, const char *const *cells, gboolean urgent);

/* The page in sight, with a line for each heading and row. */
char *sand_paged_list_dup_text (SandPagedList *self);
guint sand_paged_list_count_pages (SandPagedList *self);
void sand_paged_list_turn_page (SandPagedList *self);
void sand_paged_list_rewind (SandPagedList *self);
