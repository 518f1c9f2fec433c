/* The editor's Playtest page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-playtest-page.h"

#include "sand-playtest-run.h"
#include "sand-playtest.h"
#include "sand-render.h"
#include "sand-reports-dialog.h"
#include "sand-settings.h"
#include "sand-wait.h"
#include "sand-widgets.h"

#define MAP_HEIGHT 330

/* One version of the scenario, and what its games showed. */
typedef struct
{
  SandParsedScenario *parsed;
  SandNode *findings;
} Trial;

/* Kept with the document, since the page is closed while one of its games is looked at. */
typedef struct
{
  Trial earlier, latest;
  guint64 seed; /* the same for every version, so that luck differs as little as it can */
} Record;

struct _SandPlaytestPage
{
  AdwBin parent_instance;

  GtkSpinButton *games, *number;
  GtkWidget *start, *stop, *progress, *compare, *empty, *findings;
  GtkLabel *caveat;
  GtkBox *tables, *details, *maps, *examples;

  SandDocument *document;
  GCancellable *cancellable;
  SandParsedScenario *running;
  gint64 began;
  gboolean any_played, stopping;
  SandWait *replaying;
  Record *record;
};

G_DEFINE_FINAL_TYPE (SandPlaytestPage, sand_playtest_page, ADW_TYPE_BIN)

static void
clear_trial (Trial *trial)
{
  g_clear_pointer (&trial->parsed, sand_parsed_scenario_unref);
  g_clear_pointer (&trial->findings, sand_node_unref);
}

static void
draw_heat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Trial *trial = data;
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_parsed_scenario_get_game (trial->parsed));
  const SandNode *heat = sand_node_lookup (trial->findings, "heat"),
                 *cells = sand_node_lookup (heat, "cells");
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SandHotSpot));

  for (guint i = 0; i < sand_node_get_length (cells); i++)
    {
      const SandNode *cell = sand_node_get_item (cells, i);
      SandHotSpot spot = { { sand_playtest_read (cell, "x"), sand_playtest_read (cell, "y") },
                           sand_playtest_read (heat, "size"),
                           sand_playtest_read (cell, "fell") };

      g_array_append_val (spots, spot);
    }

  sand_render_heat_map (cr, view, spots, width, height);
}

static void
append_map (SandPlaytestPage *self, Trial *trial, const char *title)
{
  GtkWidget *area;

  if (sand_node_get_length (sand_node_lookup (sand_node_lookup (trial->findings, "heat"), "cells")) == 0)
    return;

  area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", MAP_HEIGHT, "hexpand", TRUE,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_heat, trial, NULL);
  sand_widget_set_name (area, title);
  gtk_box_append (self->maps, sand_paragraph_new (title, "heading"));
  gtk_box_append (self->maps, area);
}

static void
append_examples (SandPlaytestPage *self)
{
  const SandNode *results = sand_node_lookup (self->record->latest.findings, "results");

  for (guint i = 0; i < sand_node_get_length (results); i++)
    {
      const SandNode *result = sand_node_get_item (results, i);
      int number = (int) sand_playtest_read (result, "example");
      g_autofree char *text =
        sand_format (N_ ("Game {number}: {result}"), number, sand_node_lookup_text (result, "label"));
      GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", sand_caption_new (text, NULL), "has-frame", FALSE, NULL);

      sand_widget_set_name (button, text);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "playtest.open");
      gtk_box_append (self->examples, button);
    }
}

static void
show_findings (SandPlaytestPage *self)
{
  gboolean both =
    self->record->earlier.findings != NULL && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->compare));
  g_autoptr (GPtrArray) reports = NULL;

  if (self->record->latest.findings == NULL)
    return;

  reports = both ? sand_playtest_dup_reports (self->record->earlier.findings, self->record->latest.findings)
                 : sand_playtest_dup_reports (self->record->latest.findings, NULL);
  sand_box_clear (self->tables);
  sand_box_clear (self->details);
  sand_box_clear (self->maps);
  sand_box_clear (self->examples);
  /* The last two, of length and losses, go below the maps. */
  for (guint i = 0; i < reports->len; i++)
    sand_report_append_to (reports->pdata[i], i + 2 < reports->len ? self->tables : self->details);
  append_map (self, &self->record->latest, both ? _ ("Where They Fell, After") : _ ("Where They Fell"));
  if (both)
    append_map (self, &self->record->earlier, _ ("Where They Fell, Before"));
  append_examples (self);

  gtk_spin_button_set_range (self->number, 1, sand_playtest_read (self->record->latest.findings, "games"));
  gtk_widget_set_visible (self->compare, self->record->earlier.findings != NULL);
  gtk_widget_set_visible (self->findings, TRUE);
  gtk_widget_set_visible (self->empty, FALSE);
}

static void
show_running (SandPlaytestPage *self, gboolean running)
{
  gtk_widget_set_visible (self->start, !running);
  gtk_widget_set_visible (self->stop, running);
  gtk_widget_set_opacity (self->progress, running);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
  gtk_progress_bar_set_text (GTK_PROGRESS_BAR (self->progress), _ ("Playing the first game…"));
  self->began = g_get_monotonic_time ();
  self->any_played = self->stopping = FALSE;
  gtk_widget_grab_focus (running ? self->stop : self->start);
}

static gboolean
on_progress (guint played, guint games, gpointer data)
{
  SandPlaytestPage *self = data;
  gint64 each = (g_get_monotonic_time () - self->began) / MAX (played, 1);
  int minutes = (int) ((each * (games - played) + G_TIME_SPAN_MINUTE / 2) / G_TIME_SPAN_MINUTE);
  g_autofree char *text =
    minutes > 0
      ? sand_format (NP_ ("About {n} minute to go. Games played: {played}. Stop to see their results.",
                          "About {n} minutes to go. Games played: {played}. Stop to see their results."),
                     minutes, played)
      : sand_format (N_ ("Games played: {played}"), played);

  if (self->document == NULL)
    return FALSE;
  self->any_played = played > 0;
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), (double) played / MAX (games, 1));
  gtk_progress_bar_set_text (GTK_PROGRESS_BAR (self->progress), text);
  return !self->stopping;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  SandPlaytestPage *self = SAND_PLAYTEST_PAGE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) findings = sand_playtest_run_finish (result, &error);
  g_autoptr (SandParsedScenario) parsed = g_steal_pointer (&self->running);

  if (self->document == NULL)
    return;

  show_running (self, FALSE);
  if (findings == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        sand_document_notify (self->document, error->message);
      return;
    }

  if (self->record->latest.parsed != NULL
      && !g_str_equal (sand_parsed_scenario_get_text (self->record->latest.parsed),
                       sand_parsed_scenario_get_text (parsed)))
    {
      clear_trial (&self->record->earlier);
      self->record->earlier = self->record->latest;
    }
  else
    clear_trial (&self->record->latest);

  self->record->latest = (Trial){ g_steal_pointer (&parsed), g_steal_pointer (&findings) };
  show_findings (self);
}

static void
start_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandPlaytestPage *self = SAND_PLAYTEST_PAGE (widget);

  if (self->running != NULL || !sand_document_catch_up (self->document))
    return;

  gtk_spin_button_update (self->games);
  self->running = sand_parsed_scenario_ref (sand_document_get_parsed (self->document));
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  show_running (self, TRUE);
  sand_playtest_run_async (self, self->running, gtk_spin_button_get_value_as_int (self->games),
                           self->record->seed, on_progress, self->cancellable, on_finished);
}

/* The games that have been played are kept, once the one in hand is over. A second press does not wait. */
static void
stop_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandPlaytestPage *self = SAND_PLAYTEST_PAGE (widget);

  if (self->stopping || !self->any_played)
    g_cancellable_cancel (self->cancellable);
  self->stopping = TRUE;
}

static void
on_replayed (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandPlaytestPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) save = sand_playtest_replay_finish (result, &error);
  GtkWindow *window = sand_wait_end (g_steal_pointer (&self->replaying));

  if (window == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    {
      if (save != NULL)
        sand_save_discard (save);
    }
  else if (save != NULL)
    sand_document_show_trial (self->document, save, GTK_WIDGET (self));
  else
    sand_document_notify (self->document, error->message);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandPlaytestPage *self = SAND_PLAYTEST_PAGE (widget);
  int number = g_variant_get_int32 (parameter);

  if (self->record->latest.parsed == NULL || self->replaying != NULL)
    return;

  gtk_spin_button_update (self->number);
  if (number <= 0)
    number = gtk_spin_button_get_value_as_int (self->number);
  self->replaying = sand_wait_begin (
    ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)), _ ("Opening the game…"));
  sand_playtest_replay_async (self->record->latest.parsed,
                              sand_playtest_get_seed (self->record->seed, number), on_replayed,
                              g_object_ref (self));
}

static void
sand_playtest_page_dispose (GObject *object)
{
  SandPlaytestPage *self = SAND_PLAYTEST_PAGE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sand_playtest_page_parent_class)->dispose (object);
}

/* A running playtest holds the page, so leaving the window is what must stop it. */
static void
sand_playtest_page_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (SAND_PLAYTEST_PAGE (widget)->cancellable);

  GTK_WIDGET_CLASS (sand_playtest_page_parent_class)->unroot (widget);
}

static void
sand_playtest_page_class_init (SandPlaytestPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_playtest_page_dispose;
  widget_class->unroot = sand_playtest_page_unroot;

  gtk_widget_class_install_action (widget_class, "playtest.start", NULL, start_cb);
  gtk_widget_class_install_action (widget_class, "playtest.stop", NULL, stop_cb);
  gtk_widget_class_install_action (widget_class, "playtest.open", "i", open_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/playtest-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, games);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, number);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, start);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, stop);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, compare);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, findings);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, caveat);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, tables);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, details);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, maps);
  gtk_widget_class_bind_template_child (widget_class, SandPlaytestPage, examples);
  gtk_widget_class_bind_template_callback (widget_class, show_findings);
}

static void
sand_playtest_page_init (SandPlaytestPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sand_settings_get (), "playtest-games", self->games, "value", G_SETTINGS_BIND_DEFAULT);
  gtk_label_set_text (self->caveat, sand_playtest_get_caveat ());
}

static void
free_record (gpointer data)
{
  g_autofree Record *record = data;

  clear_trial (&record->earlier);
  clear_trial (&record->latest);
}

void
sand_playtest_page_set_document (SandPlaytestPage *self, SandDocument *document)
{
  g_set_object (&self->document, document);
  self->record = g_object_get_data (G_OBJECT (document), "playtests");
  if (self->record == NULL)
    {
      self->record = g_new0 (Record, 1);
      self->record->seed = g_random_int_range (1, 1000000);
      g_object_set_data_full (G_OBJECT (document), "playtests", self->record, free_record);
    }
  show_findings (self);
}
