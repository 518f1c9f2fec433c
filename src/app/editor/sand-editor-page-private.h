/* What the editor's page shares with its commands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-editor-page.h"
#include "sand-editor-palette.h"
#include "sand-form.h"
#include "sand-playtest-page.h"
#include "sand-rules-page.h"
#include "sand-source-pane.h"

struct _SandEditorPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  AdwViewStack *views;
  GtkPaned *source_paned;
  GtkStack *texts;
  SandSourcePane *source;
  SandSourcePane *rule_source; /* of a shared rule set, or NULL */
  SandMapEditor *board;
  SandEditorPalette *tray;
  SandForm *inspector, *forces, *story, *events;
  SandRulesPage *rules;
  SandPlaytestPage *playtest;
  GtkWidget *alert;
  GtkLabel *alert_text;
  GtkButton *alert_button;
  GtkWidget *hint, *done, *no_map;
  GtkLabel *hint_text;
  GtkEditable *distance;
  GtkPopover *piece_menu;

  SandDocument *document;
  GSimpleActionGroup *actions;
};

/* The document that is in sight, which commands are for, and its text. */
SandDocument *sand_editor_page_get_shown (SandEditorPage *self);
SandSourcePane *sand_editor_page_get_source (SandEditorPage *self);
/* Hands in whatever is being typed in a form. */
void sand_editor_page_flush (SandEditorPage *self);

void sand_editor_page_enable_commands (SandEditorPage *self);
void sand_editor_page_init_commands (SandEditorPage *self);
void sand_editor_page_add_edit_commands (SandEditorPage *self);
