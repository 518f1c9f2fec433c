/* Every piece by side, seat and formation.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-roster.h"

#include "sand-roster-row.h"
#include "sand-roster-table.h"
#include "sand-widgets.h"

#define LEAST_ROW_HEIGHT 27 /* as in style.css */

struct _SandRoster
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkDropDown *filter;
  GtkWidget *scroller;
  GtkListView *list;
  GtkWidget *nothing;
  GtkWidget *unseen_map;

  SandSession *session;
  SandRosterModel *model;
  GtkWidget *table;     /* while it is wide */
  GPtrArray *postponed; /* bound GtkListItems, until the first frame is drawn */
  guint filling;        /* an idle source */
};

G_DEFINE_FINAL_TYPE (SandRoster, sand_roster, GTK_TYPE_BOX)

static SandRosterModel *
get_shown_model (SandRoster *self)
{
  return self->table != NULL ? sand_roster_table_get_model (SAND_ROSTER_TABLE (self->table)) : self->model;
}

static void
fill_row (SandRoster *self, GtkListItem *item)
{
  if (gtk_list_item_get_child (item) == NULL)
    gtk_list_item_set_child (item, sand_roster_row_new (self->session, self->model));
  sand_roster_row_show (SAND_ROSTER_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

static gboolean
fill_postponed_rows (gpointer data)
{
  SandRoster *self = data;
  g_autoptr (GPtrArray) items = g_steal_pointer (&self->postponed);

  self->filling = 0;
  for (guint i = 0; i < items->len; i++)
    fill_row (self, items->pdata[i]);
  return G_SOURCE_REMOVE;
}

static guint
count_rows_in_sight (SandRoster *self)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  int height = 0;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      height = MAX (height, area.height);
    }
  return (guint) height / LEAST_ROW_HEIGHT;
}

/* A list makes up to two hundred rows at once. A game need not wait for those that no screen has room for. */
static void
on_bind (SandRoster *self, GtkListItem *item)
{
  if (self->postponed != NULL && gtk_list_item_get_position (item) >= count_rows_in_sight (self))
    g_ptr_array_add (self->postponed, item);
  else
    fill_row (self, item);
}

static void
on_unbind (SandRoster *self, GtkListItem *item)
{
  if (self->postponed != NULL)
    g_ptr_array_remove_fast (self->postponed, item);
  if (gtk_list_item_get_child (item) != NULL)
    sand_roster_row_show (SAND_ROSTER_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
on_relisted (SandRoster *self)
{
  gtk_widget_set_visible (self->nothing,
                          g_list_model_get_n_items (G_LIST_MODEL (get_shown_model (self))) == 0);
}

static void
warn_of_unseen_map (SandRoster *self)
{
  gtk_widget_set_visible (
    self->unseen_map, self->table != NULL && sand_game_follows_map (sand_session_get_game (self->session)));
}

static void
on_filter_changed (SandRoster *self)
{
  if (self->session != NULL)
    sand_roster_model_set_filter (get_shown_model (self), gtk_drop_down_get_selected (self->filter),
                                  gtk_editable_get_text (self->search));
}

static void
on_search_activate (SandRoster *self)
{
  SandPiece *piece = sand_roster_model_get_best_match (get_shown_model (self));

  if (piece == NULL)
    return;
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
  sand_session_choose (self->session, piece);
}

static gboolean
on_search_key (SandRoster *self, guint key)
{
  if (key == GDK_KEY_Escape)
    gtk_editable_set_text (self->search, "");
  return GDK_EVENT_PROPAGATE;
}

static void
on_activate (SandRoster *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->model), position);

  if (SAND_IS_ROSTER_HEADING (item))
    sand_roster_model_fold (self->model, SAND_ROSTER_HEADING (item), !SAND_ROSTER_HEADING (item)->folded);
  else
    sand_session_choose (self->session, SAND_PIECE (item));
}

static void
on_selection_changed (SandRoster *self)
{
  SandPiece *piece = sand_session_get_piece (self->session);
  guint position;

  if (piece == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  sand_roster_model_unfold_to (self->model, piece);
  if (sand_roster_model_find (self->model, piece, &position))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static gboolean
sand_roster_grab_focus (GtkWidget *widget)
{
  SandRoster *self = SAND_ROSTER (widget);

  return gtk_widget_grab_focus (self->table != NULL ? self->table : GTK_WIDGET (self->list));
}

static void
sand_roster_dispose (GObject *object)
{
  SandRoster *self = SAND_ROSTER (object);

  g_clear_handle_id (&self->filling, g_source_remove);
  g_clear_pointer (&self->postponed, g_ptr_array_unref);

  G_OBJECT_CLASS (sand_roster_parent_class)->dispose (object);
}

static void
sand_roster_finalize (GObject *object)
{
  SandRoster *self = SAND_ROSTER (object);

  g_clear_object (&self->model);

  G_OBJECT_CLASS (sand_roster_parent_class)->finalize (object);
}

static void
sand_roster_class_init (SandRosterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_roster_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_roster_finalize;

  widget_class->grab_focus = sand_roster_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/roster.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRoster, search);
  gtk_widget_class_bind_template_child (widget_class, SandRoster, filter);
  gtk_widget_class_bind_template_child (widget_class, SandRoster, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandRoster, list);
  gtk_widget_class_bind_template_child (widget_class, SandRoster, nothing);
  gtk_widget_class_bind_template_child (widget_class, SandRoster, unseen_map);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
sand_roster_init (SandRoster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_roster_attach (SandRoster *self, SandSession *session)
{
  self->session = session;
  self->model = sand_roster_model_new (session, NULL);
  self->postponed = g_ptr_array_new ();
  self->filling = g_idle_add_full (G_PRIORITY_LOW, fill_postponed_rows, self, NULL);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->model));
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_selection_changed), NULL);
  g_signal_connect_object (session, "stepped", G_CALLBACK (warn_of_unseen_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "relisted", G_CALLBACK (on_relisted), self, G_CONNECT_SWAPPED);
  on_relisted (self);
}

void
sand_roster_set_wide (SandRoster *self, gboolean wide)
{
  if (wide == (self->table != NULL))
    return;

  if (wide)
    {
      self->table = sand_roster_table_new (self->session);
      gtk_box_append (GTK_BOX (self), self->table);
      g_signal_connect_object (get_shown_model (self), "relisted", G_CALLBACK (on_relisted), self,
                               G_CONNECT_SWAPPED);
    }
  else
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->table));

  gtk_widget_set_visible (self->scroller, !wide);
  warn_of_unseen_map (self);
  on_filter_changed (self);
  on_relisted (self);
}

void
sand_roster_start_search (SandRoster *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
