/* The game's log.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-history-panel.h"

#include "sand-latest-steps.h"
#include "sand-step-row.h"
#include "sand-widgets.h"

/* A list makes two hundred rows at once, so it is given only this many steps until more are wanted. */
#define FIRST_ROWS 16

struct _SandHistoryPanel
{
  GtkBox parent_instance;

  GtkListView *list;
  GtkWidget *empty;
  GtkWidget *roll_again;
  GtkButton *set_aside;
  GtkWidget *search;

  SandSession *session;
  SandLatestSteps *listed; /* owned by the list */
  guint lengthening;
  guint found; /* the place in the list of the step that was last searched out */
  SandStep *found_step;
  GHashTable *rows; /* a SandStep → the row that shows it */
};

G_DEFINE_FINAL_TYPE (SandHistoryPanel, sand_history_panel, GTK_TYPE_BOX)

static SandHistory *
get_history (SandHistoryPanel *self)
{
  return sand_game_get_history (sand_session_get_game (self->session));
}

static void
on_setup (SandHistoryPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SAND_TYPE_STEP_ROW, NULL));
}

static void
on_bind (SandHistoryPanel *self, GtkListItem *item)
{
  guint length = sand_history_get_length (get_history (self));

  sand_step_row_show (SAND_STEP_ROW (gtk_list_item_get_child (item)), sand_session_get_view (self->session),
                      gtk_list_item_get_item (item), length - gtk_list_item_get_position (item));
  sand_widget_set_style (gtk_list_item_get_child (item), "found",
                         gtk_list_item_get_item (item) == self->found_step);
  g_hash_table_insert (self->rows, gtk_list_item_get_item (item), gtk_list_item_get_child (item));
}

static void
on_unbind (SandHistoryPanel *self, GtkListItem *item)
{
  g_hash_table_remove (self->rows, gtk_list_item_get_item (item));
}

static void
on_activate (SandHistoryPanel *self, guint position)
{
  g_autoptr (SandStep) step =
    g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);
  SandStepRow *row = g_hash_table_lookup (self->rows, step);

  if (row != NULL)
    sand_step_row_toggle (row);
}

static void
list_every_step (gpointer data)
{
  SandHistoryPanel *self = data;

  self->lengthening = 0;
  sand_latest_steps_set_limit (self->listed, G_MAXUINT);
}

/* The list is being laid out, so its model must wait. */
static void
on_adjusted (SandHistoryPanel *self, GtkAdjustment *adjustment)
{
  guint n_steps = sand_history_get_length (get_history (self));
  double page = gtk_adjustment_get_page_size (adjustment);
  gboolean has_room = page > 0 && gtk_adjustment_get_upper (adjustment) <= page;

  if (self->lengthening == 0 && gtk_widget_get_mapped (GTK_WIDGET (self))
      && n_steps > g_list_model_get_n_items (G_LIST_MODEL (self->listed))
      && (has_room || gtk_adjustment_get_value (adjustment) > 0))
    self->lengthening = g_idle_add_once (list_every_step, self);
}

/* A step pushes the rows down, and a rule's text must not be left pointing off the screen. */
static void
close_popover (SandHistoryPanel *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && gtk_widget_is_ancestor (popover, GTK_WIDGET (self)))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

/* A number is a piece's. With @whole, other words must stand together as they were typed. */
static gboolean
matches (SandHistoryPanel *self, SandStep *step, const char *sought, gboolean whole)
{
  SandPiece *numbered = sought[strspn (sought, "0123456789")] == '\0'
                          ? sand_game_find_piece (sand_session_get_game (self->session), sought)
                          : NULL;
  g_autofree char *headline = sand_step_dup_headline (step);
  g_autofree char *text = g_utf8_casefold (headline, -1), *phrase = g_utf8_casefold (sought, -1);

  if (!whole)
    return sand_search_matches (sought, headline);
  if (numbered == NULL)
    return strstr (text, phrase) != NULL;
  return g_strcmp0 (sand_message_get_piece (step->headline, 0), sand_get_id (numbered)) == 0
         || g_strcmp0 (sand_message_get_piece (step->headline, 1), sand_get_id (numbered)) == 0;
}

/* The place in the list of the latest match at or below @first, and round again; or -1. */
static int
find_match (SandHistoryPanel *self, const char *sought, guint first, gboolean whole)
{
  guint length = sand_history_get_length (get_history (self));

  for (guint i = 0; i < length; i++)
    if (matches (self, sand_history_get_step (get_history (self), length - 1 - (first + i) % length), sought,
                 whole))
      return (int) ((first + i) % length);
  return -1;
}

static void
mark_found (gpointer step, gpointer row, gpointer self)
{
  sand_widget_set_style (row, "found", step == SAND_HISTORY_PANEL (self)->found_step);
}

static void
find_step (SandHistoryPanel *self, guint first)
{
  const char *sought = gtk_editable_get_text (GTK_EDITABLE (self->search));
  guint length = sand_history_get_length (get_history (self));
  int place = *sought != '\0' ? find_match (self, sought, first, TRUE) : 0;
  gboolean found;

  place = place >= 0 ? place : find_match (self, sought, first, FALSE);
  found = place >= 0;
  self->found = MAX (place, 0);
  g_set_object (
    &self->found_step,
    (found && *sought != '\0' ? sand_history_get_step (get_history (self), length - 1 - self->found) : NULL));
  g_hash_table_foreach (self->rows, mark_found, self);

  sand_widget_set_style (self->search, "error", !found);
  if (found && length > 0)
    {
      if (self->found >= FIRST_ROWS)
        sand_latest_steps_set_limit (self->listed, G_MAXUINT);
      gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", self->found);
    }
}

static void
on_searched (SandHistoryPanel *self)
{
  find_step (self, 0);
}

/* GTK leaves the focus alone for a click on the box's icon, and what was typed next would be commands. */
static void
on_search_pressed (SandHistoryPanel *self)
{
  gtk_widget_grab_focus (self->search);
}

static void
on_next_match (SandHistoryPanel *self)
{
  find_step (self, self->found + 1);
}

static void
update (SandHistoryPanel *self)
{
  SandStep *last = sand_history_get_last (get_history (self));
  guint n_branches = sand_history_count_branches (get_history (self));
  g_autofree char *set_aside = sand_format (N_ ("Set Aside ({count})"), n_branches);
  gboolean reading =
    sand_session_is_players_step (self->session)
    && gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list))) > 0;

  if (!reading)
    close_popover (self);
  gtk_button_set_label (self->set_aside, set_aside);
  gtk_widget_set_visible (GTK_WIDGET (self->set_aside), n_branches > 0);
  on_adjusted (self, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
  gtk_widget_set_visible (self->empty, last == NULL);
  gtk_widget_set_visible (self->roll_again, last != NULL && sand_step_has_rolls (last));
  if (!reading && g_list_model_get_n_items (G_LIST_MODEL (self->listed)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

/* While a sheet lies over it, it makes no rows. */
static void
on_mapped_or_unmapped (SandHistoryPanel *self)
{
  g_clear_handle_id (&self->lengthening, g_source_remove);
  sand_latest_steps_set_limit (self->listed, gtk_widget_get_mapped (GTK_WIDGET (self)) ? FIRST_ROWS : 0);
}

static void
sand_history_panel_dispose (GObject *object)
{
  SandHistoryPanel *self = SAND_HISTORY_PANEL (object);

  g_clear_handle_id (&self->lengthening, g_source_remove);

  G_OBJECT_CLASS (sand_history_panel_parent_class)->dispose (object);
}

static void
sand_history_panel_finalize (GObject *object)
{
  SandHistoryPanel *self = SAND_HISTORY_PANEL (object);

  g_hash_table_unref (self->rows);
  g_clear_object (&self->found_step);

  G_OBJECT_CLASS (sand_history_panel_parent_class)->finalize (object);
}

static void
sand_history_panel_class_init (SandHistoryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_history_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_history_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/history-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SandHistoryPanel, list);
  gtk_widget_class_bind_template_child (widget_class, SandHistoryPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, SandHistoryPanel, roll_again);
  gtk_widget_class_bind_template_child (widget_class, SandHistoryPanel, set_aside);
  gtk_widget_class_bind_template_child (widget_class, SandHistoryPanel, search);
  gtk_widget_class_bind_template_callback (widget_class, on_next_match);
  gtk_widget_class_bind_template_callback (widget_class, on_searched);
  gtk_widget_class_bind_template_callback (widget_class, on_search_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
sand_history_panel_init (SandHistoryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_hash_table_new (NULL, NULL);
}

void
sand_history_panel_attach (SandHistoryPanel *self, SandSession *session)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  g_autoptr (GtkNoSelection) model = NULL;

  self->session = session;
  self->listed = sand_latest_steps_new (get_history (self), FIRST_ROWS);
  model = gtk_no_selection_new (G_LIST_MODEL (self->listed));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (on_adjusted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_adjusted), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped_or_unmapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapped_or_unmapped), NULL);
  g_signal_connect_object (session, "stepped", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
