/* The editor's page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-editor-page-private.h"

#include "sand-field.h"
#include "sand-panel-sizes.h"
#include "sand-widgets.h"

#define BROKEN N_ ("The text has errors, so this is its last good state.")

G_DEFINE_FINAL_TYPE (SandEditorPage, sand_editor_page, GTK_TYPE_BOX)

SandDocument *
sand_editor_page_get_document (SandEditorPage *self)
{
  return self->document;
}

SandDocument *
sand_editor_page_get_shown (SandEditorPage *self)
{
  return adw_view_stack_get_visible_child (self->views) == GTK_WIDGET (self->rules)
           ? sand_rules_page_get_shown (self->rules)
           : self->document;
}

SandSourcePane *
sand_editor_page_get_source (SandEditorPage *self)
{
  return SAND_SOURCE_PANE (gtk_stack_get_visible_child (self->texts));
}

void
sand_editor_page_flush (SandEditorPage *self)
{
  SandDocument *rules = sand_document_get_rule_set (self->document);

  g_signal_emit_by_name (rules != NULL ? rules : self->document, "flush");
  sand_fields_flush (GTK_WIDGET (self));
}

static void
show_alert (SandEditorPage *self, const char *text, const char *button, const char *action)
{
  gtk_widget_set_visible (self->alert, TRUE);
  gtk_label_set_text (self->alert_text, text);
  gtk_button_set_label (self->alert_button, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->alert_button), action);
}

/* Errors come and go with every key, so while the text is in sight they are noted over the map, which stays
 * still. */
static gboolean
is_being_mended (SandEditorPage *self)
{
  return self->document != NULL && sand_document_is_broken (self->document)
         && gtk_widget_get_visible (GTK_WIDGET (self->texts));
}

static void
show_hint (SandEditorPage *self)
{
  g_autofree char *hint = NULL;

  g_object_get (self->board, "hint", &hint, NULL);
  sand_label_show (self->hint_text, is_being_mended (self) && sand_document_get_game (self->document) != NULL
                                      ? _ (BROKEN)
                                      : hint);
  gtk_widget_set_visible (self->hint, gtk_widget_get_visible (GTK_WIDGET (self->hint_text)));
  gtk_widget_set_visible (GTK_WIDGET (self->distance), sand_map_editor_wants_distance (self->board));
  gtk_widget_set_visible (self->done, sand_map_editor_wants_distance (self->board));
}

static void
show_title (SandEditorPage *self, SandDocument *shown)
{
  SandGame *game = sand_document_get_game (shown);
  const char *path = sand_document_get_path (shown);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *changed = path != NULL ? sand_format (N_ ("Unsaved · {file}"), name) : NULL;

  adw_window_title_set_title (self->title, game != NULL ? sand_game_get_title (game) : _ ("Scenario"));
  adw_window_title_set_subtitle (self->title, path == NULL                        ? _ ("Draft")
                                              : sand_document_is_modified (shown) ? changed
                                                                                  : name);
  gtk_spinner_set_spinning (self->spinner, sand_document_is_busy (shown));
}

static void
choose_alert (SandEditorPage *self, SandDocument *shown)
{
  SandDocument *rules = sand_document_get_rule_set (self->document);
  const char *missing = sand_document_get_missing_rule_set (self->document);
  g_autofree char *lack =
    missing != NULL ? sand_format (N_ ("This scenario needs its rule set, “{file}”."), missing) : NULL;

  if (sand_document_is_outdated (shown))
    show_alert (
      self,
      _ (
        "The file has changed since these edits began. The version that you do not choose is kept as a draft."),
      _ ("Take Its Version"), "editor.revert");
  else if (lack != NULL)
    show_alert (self, lack, _ ("Find the Rule Set…"), "editor.find-rule-set");
  else if (sand_document_is_broken (shown) && !gtk_widget_get_visible (GTK_WIDGET (self->texts)))
    show_alert (self, _ (BROKEN), _ ("Show the Error"), "editor.next-problem");
  else if (sand_document_get_picture_fault (shown) != NULL)
    show_alert (self, sand_document_get_picture_fault (shown), _ ("Find the Picture…"),
                "editor.choose-picture");
  else if (rules != NULL && rules != shown && sand_document_is_modified (rules))
    show_alert (self, _ ("The rule set has changes that this scenario will use once they are saved."),
                _ ("Save"), "editor.save");
  else
    gtk_widget_set_visible (self->alert, FALSE);
}

/* A rule set alone has no map, story or events. */
static void
show_views (SandEditorPage *self)
{
  SandParsedScenario *parsed = sand_document_get_parsed (self->document);
  gboolean alone = parsed != NULL && sand_parsed_scenario_is_rule_set (parsed);
  SandGame *game = sand_document_get_game (self->document);

  for (GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->views)); view != NULL;
       view = gtk_widget_get_next_sibling (view))
    adw_view_stack_page_set_visible (adw_view_stack_get_page (self->views, view),
                                     !alone || view == GTK_WIDGET (self->rules));
  if (alone)
    adw_view_stack_set_visible_child (self->views, GTK_WIDGET (self->rules));
  gtk_widget_set_visible (self->no_map, game != NULL && sand_game_get_board (game) == NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->board)),
                          !gtk_widget_get_visible (self->no_map));
}

static void
show_text (SandEditorPage *self, SandDocument *shown)
{
  if (shown != self->document
      && (self->rule_source == NULL || sand_source_pane_get_document (self->rule_source) != shown))
    {
      if (self->rule_source != NULL)
        gtk_stack_remove (self->texts, GTK_WIDGET (self->rule_source));
      self->rule_source = g_object_new (SAND_TYPE_SOURCE_PANE, NULL);
      sand_source_pane_set_document (self->rule_source, shown);
      gtk_stack_add_child (self->texts, GTK_WIDGET (self->rule_source));
      g_signal_connect_object (shown, "flush", G_CALLBACK (sand_fields_flush), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (sand_document_get_buffer (shown), "notify",
                               G_CALLBACK (sand_editor_page_enable_commands), self, G_CONNECT_SWAPPED);
    }
  gtk_stack_set_visible_child (self->texts,
                               GTK_WIDGET (shown != self->document ? self->rule_source : self->source));
}

static void
on_standing_changed (SandEditorPage *self)
{
  SandDocument *shown;

  if (self->document == NULL)
    return;

  show_views (self);
  shown = sand_editor_page_get_shown (self);
  show_text (self, shown);
  show_title (self, shown);
  choose_alert (self, shown);
  show_hint (self);
  sand_editor_page_enable_commands (self);
}

static void
on_view_changed (SandEditorPage *self)
{
  if (self->document != NULL)
    sand_editor_page_flush (self);
  on_standing_changed (self);
}

static void
on_hint_changed (SandEditorPage *self)
{
  show_hint (self);
  if (sand_map_editor_wants_distance (self->board))
    gtk_widget_grab_focus (GTK_WIDGET (self->distance));
}

static void
on_distance_given (SandEditorPage *self)
{
  const SandProperty distance = { _ ("Distance"), .type = SAND_VALUE_DISTANCE, .min = 0.1,
                                  .max = SAND_MAX_TABLE };
  g_autoptr (SandValue) inches = NULL;
  g_autoptr (GError) error = NULL;

  if (sand_units_are_squares (sand_document_get_game (self->document)))
    sand_map_editor_line_up_picture (self->board, gtk_editable_get_text (self->distance));
  else if (!sand_property_parse_typed (&distance, gtk_editable_get_text (self->distance), NULL, &inches,
                                       &error))
    sand_document_notify (self->document, error->message);
  else if (inches != NULL)
    sand_map_editor_set_distance (self->board, sand_value_get_number (inches));
}

static void
on_menu_requested (SandEditorPage *self, SandPiece *piece, double x, double y)
{
  gtk_popover_set_pointing_to (self->piece_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  if (piece != NULL)
    gtk_popover_popup (self->piece_menu);
}

static void
sand_editor_page_dispose (GObject *object)
{
  SandEditorPage *self = SAND_EDITOR_PAGE (object);

  if (self->document != NULL)
    gtk_widget_unparent (GTK_WIDGET (self->piece_menu));
  g_clear_object (&self->actions);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (sand_editor_page_parent_class)->dispose (object);
}

static void
sand_editor_page_class_init (SandEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_editor_page_dispose;
  g_type_ensure (SAND_TYPE_MAP_EDITOR);
  g_type_ensure (SAND_TYPE_FORM);
  g_type_ensure (SAND_TYPE_PLAYTEST_PAGE);
  g_type_ensure (SAND_TYPE_RULES_PAGE);
  g_type_ensure (SAND_TYPE_SOURCE_PANE);
  g_type_ensure (SAND_TYPE_EDITOR_PALETTE);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, views);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, source_paned);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, source);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, texts);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, tray);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, forces);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, story);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, rules);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, events);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, playtest);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, alert);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, alert_text);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, alert_button);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, hint_text);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, done);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, no_map);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, distance);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPage, piece_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_hint_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_distance_given);
}

static void
sand_editor_page_init (SandEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->distance), sand_units_get_name ());
  sand_keep_panel_size (self->source_paned, "source");
}

static void
remember_layout (SandEditorPage *self)
{
  if (self->document == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_object_set_data_full (G_OBJECT (self->document), "view",
                          g_strdup (adw_view_stack_get_visible_child_name (self->views)), g_free);
  g_object_set_data (G_OBJECT (self->document), "text-hidden",
                     GINT_TO_POINTER (!gtk_widget_get_visible (GTK_WIDGET (self->texts))));
}

/* The document outlasts the page while a game is tried, so it keeps the author's place. */
static void
resume (SandEditorPage *self)
{
  const char *view = g_object_get_data (G_OBJECT (self->document), "view");

  if (view != NULL)
    adw_view_stack_set_visible_child_name (self->views, view);
  gtk_widget_set_visible (GTK_WIDGET (self->texts),
                          g_object_get_data (G_OBJECT (self->document), "text-hidden") == NULL);
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (remember_layout), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->texts, "notify::visible", G_CALLBACK (remember_layout), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
sand_editor_page_new (SandDocument *document)
{
  SandEditorPage *self = g_object_new (SAND_TYPE_EDITOR_PAGE, NULL);

  self->document = g_object_ref (document);
  sand_map_editor_set_document (self->board, document);
  sand_editor_page_init_commands (self);
  sand_source_pane_set_document (self->source, document);
  sand_editor_palette_set_document (self->tray, document, self->board);
  sand_form_set_document (self->inspector, document, sand_fill_selection);
  sand_form_set_document (self->forces, document, sand_fill_forces);
  sand_form_set_document (self->story, document, sand_fill_story);
  sand_rules_page_set_document (self->rules, document);
  sand_form_set_document (self->events, document, sand_fill_events);
  sand_playtest_page_set_document (self->playtest, document);

  gtk_widget_set_parent (GTK_WIDGET (self->piece_menu), GTK_WIDGET (sand_map_editor_get_map (self->board)));
  g_signal_connect_object (sand_map_editor_get_map (self->board), "menu-requested",
                           G_CALLBACK (on_menu_requested), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "standing-changed", G_CALLBACK (on_standing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->texts, "notify::visible", G_CALLBACK (on_standing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "flush", G_CALLBACK (sand_fields_flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rules, "switched", G_CALLBACK (on_standing_changed), self,
                           G_CONNECT_SWAPPED);
  on_standing_changed (self);
  resume (self);
  return GTK_WIDGET (self);
}
