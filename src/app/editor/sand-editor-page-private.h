/* What the editor's page shares with its commands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-editor-page.h"
#include "sand-editor-palette.h"
#include "sand-form.h"
#include "sand-playtest-page.h"
#include "sand-source-pane.h"

struct _SandEditorPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  AdwViewStack *views;
  GtkPaned *source_paned;
  SandSourcePane *source;
  SandMapEditor *board;
  SandEditorPalette *tray;
  SandForm *inspector, *forces, *story, *rules, *events;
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

void sand_editor_page_init_commands (SandEditorPage *self);
void sand_editor_page_add_edit_commands (SandEditorPage *self);
