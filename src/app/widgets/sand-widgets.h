/* Short ways to make the small widgets that panels build from a game's data.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-types.h"

/* Plain text that wraps, and plain text that is cut short. @style is a style class, or NULL. */
GtkWidget *sand_paragraph_new (const char *text, const char *style);
GtkWidget *sand_caption_new (const char *text, const char *style);
/* A piece's number, which is hidden while there is no @piece or it has none. */
GtkWidget *sand_number_label_new (void);
void sand_number_label_show (GtkWidget *label, SandPiece *piece);
/* A flat button with an icon. @name is its tooltip and its accessible name. */
GtkWidget *sand_icon_button_new (const char *icon, const char *name);

/* Sets the text, and hides the label while there is none. */
void sand_label_show (GtkLabel *label, const char *text);
void sand_widget_set_name (gpointer widget, const char *accessible_name);
void sand_widget_set_style (gpointer widget, const char *style, gboolean wanted);
/* Empties the undo history of an entry or a text view, so that Ctrl+Z passes it by until it is typed in. */
void sand_text_forget_undo (GtkWidget *widget);
/* The first widget of @type at or within @widget, or NULL. */
GtkWidget *sand_widget_find (GtkWidget *widget, GType type);
void sand_box_clear (GtkBox *box);
void sand_list_box_clear (GtkListBox *box);
/* Appends @child so that it takes the focus itself, and its cell does not. */
void sand_flow_box_add (GtkFlowBox *box, GtkWidget *child);
/* Appends an item whose @label is plain text, with no mnemonic. @target may be floating. */
void sand_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Whether every word that was typed is somewhere in @text, whatever the case. */
gboolean sand_search_matches (const char *typed, const char *text);
/* The same for a piece's name, or else whether its number begins with what was typed. */
gboolean sand_search_matches_piece (const char *typed, SandPiece *piece);
