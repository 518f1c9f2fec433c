/* The roster as a table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-roster-table.h"

#include "sand-names.h"
#include "sand-roster-row.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

typedef struct
{
  const char *title;
  char *(*dup_text) (SandView *view, SandPiece *piece);
  double (*rank) (SandView *view, SandPiece *piece); /* NULL to sort by the text */
  gboolean expands;
} Column;

struct _SandRosterTable
{
  AdwBin parent_instance;

  GtkColumnView *columns;
  SandSession *session;
  SandRosterModel *model;
  GHashTable *cells; /* a bound GtkListItem → its Column */
};

G_DEFINE_FINAL_TYPE (SandRosterTable, sand_roster_table, ADW_TYPE_BIN)

static char *
dup_name (SandView *view, SandPiece *piece)
{
  return g_strdup (sand_get_name (piece));
}

static char *
dup_number (SandView *view, SandPiece *piece)
{
  return sand_piece_get_number (piece) > 0 ? g_strdup_printf ("%d", sand_piece_get_number (piece))
                                           : g_strdup ("");
}

static double
rank_number (SandView *view, SandPiece *piece)
{
  return sand_piece_get_number (piece) > 0 ? sand_piece_get_number (piece) : G_MAXINT;
}

/* A side's own seat has the side's name. */
static char *
dup_seat (SandView *view, SandPiece *piece)
{
  return g_strdup (sand_piece_get_seat (piece) != NULL ? sand_piece_get_seat (piece)->name : "");
}

static double
rank_seat (SandView *view, SandPiece *piece)
{
  return sand_piece_get_seat (piece) != NULL ? sand_piece_get_seat (piece)->index : G_MAXINT;
}

static char *
dup_formation (SandView *view, SandPiece *piece)
{
  return g_strdup (sand_has (piece, KEY_GROUP) ? sand_get_text (piece, KEY_GROUP) : "");
}

static char *
dup_strength (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);

  return sand_look_dup_strength (&look);
}

static double
rank_strength (SandView *view, SandPiece *piece)
{
  return sand_view_get_look (view, piece).strength;
}

static char *
dup_state (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);
  g_auto (GStrv) states = sand_look_dup_states (&look);

  return states[0] == NULL && look.acted ? g_strdup (_ ("Has acted")) : g_strjoinv (" · ", states);
}

static double
rank_state (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);

  return look.condition * 2.0 + (look.acted ? 1 : 0);
}

static const Column columns[] = {
  { N_ ("No."), dup_number, rank_number, FALSE },
  { N_ ("Name"), dup_name, NULL, TRUE },
  { N_ ("Seat"), dup_seat, rank_seat, FALSE },
  { N_ ("Formation"), dup_formation, NULL, FALSE },
  { N_ ("Description"), sand_view_describe, NULL, TRUE },
  { N_ ("Strength"), dup_strength, rank_strength, FALSE },
  { N_ ("State"), dup_state, rank_state, TRUE },
};

static int
compare (gconstpointer a, gconstpointer b, gpointer factory)
{
  const Column *column = g_object_get_data (factory, "column");
  SandView *view = g_object_get_data (factory, "view");

  if (column->rank != NULL)
    {
      double difference = column->rank (view, (SandPiece *) a) - column->rank (view, (SandPiece *) b);

      return (difference > 0) - (difference < 0);
    }

  g_autofree char *first = column->dup_text (view, (SandPiece *) a);
  g_autofree char *second = column->dup_text (view, (SandPiece *) b);

  return gtk_ordering_from_cmpfunc (sand_names_compare (first, second));
}

static void
fill_cell (gpointer item, gpointer data, gpointer table)
{
  const Column *column = data;
  SandView *view = sand_session_get_view (SAND_ROSTER_TABLE (table)->session);
  SandPiece *piece = gtk_list_item_get_item (item);
  GtkWidget *child = gtk_list_item_get_child (item);

  if (!sand_piece_is_in_game (piece))
    return;

  g_autofree char *text = column->dup_text (view, piece);

  if (column->dup_text == dup_name)
    sand_badge_set (gtk_widget_get_first_child (child), view, piece);
  sand_label_show (GTK_LABEL (column->dup_text == dup_name ? gtk_widget_get_last_child (child) : child),
                   text);
  if (column->rank == rank_strength || column->rank == rank_state)
    sand_widget_set_style (child, "warning",
                           sand_view_get_look (view, piece).condition == SAND_CONDITION_TROUBLED);
}

static void
on_setup (SandRosterTable *self, GtkListItem *item, GObject *factory)
{
  const Column *column = g_object_get_data (factory, "column");
  GtkWidget *child = sand_caption_new (NULL, "numeric");

  gtk_label_set_max_width_chars (GTK_LABEL (child), column->expands ? 30 : 16);
  if (column->dup_text == dup_name)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

      gtk_label_set_width_chars (GTK_LABEL (child), 14);
      gtk_box_append (GTK_BOX (box), sand_badge_new (18));
      gtk_box_append (GTK_BOX (box), child);
      child = box;
    }
  gtk_list_item_set_child (item, child);
}

static void
on_bind (SandRosterTable *self, GtkListItem *item, GObject *factory)
{
  g_hash_table_insert (self->cells, item, g_object_get_data (factory, "column"));
  fill_cell (item, g_object_get_data (factory, "column"), self);
}

static void
on_unbind (SandRosterTable *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

static void
on_stepped (SandRosterTable *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_hash_table_foreach (self->cells, fill_cell, self);
}

static void
append_column (SandRosterTable *self, const Column *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter =
    GTK_SORTER (gtk_custom_sorter_new (compare, g_object_ref (factory), g_object_unref));
  g_autoptr (GtkColumnViewColumn) added = gtk_column_view_column_new (_ (column->title), factory);

  g_object_set_data (G_OBJECT (factory), "column", (gpointer) column);
  g_object_set_data (G_OBJECT (factory), "view", sand_session_get_view (self->session));
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_object_set (added, "sorter", sorter, "expand", column->expands, "resizable", TRUE, NULL);
  gtk_column_view_append_column (self->columns, added);
}

static GtkWidget *
get_list (SandRosterTable *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self->columns));
}

static void
on_selection_changed (SandRosterTable *self)
{
  SandPiece *piece = sand_session_get_piece (self->session);
  guint position;

  if (piece != NULL && sand_roster_model_find (self->model, piece, &position))
    gtk_widget_activate_action (get_list (self), "list.scroll-to-item", "u", position);
}

static gboolean
sand_roster_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_list (SAND_ROSTER_TABLE (widget)));
}

static void
sand_roster_table_finalize (GObject *object)
{
  SandRosterTable *self = SAND_ROSTER_TABLE (object);

  g_clear_object (&self->model);
  g_hash_table_unref (self->cells);

  G_OBJECT_CLASS (sand_roster_table_parent_class)->finalize (object);
}

static void
sand_roster_table_class_init (SandRosterTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_roster_table_finalize;

  widget_class->grab_focus = sand_roster_table_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/roster-table.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRosterTable, columns);
}

static void
sand_roster_table_init (SandRosterTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cells = g_hash_table_new (NULL, NULL);
}

GtkWidget *
sand_roster_table_new (SandSession *session)
{
  SandRosterTable *self = g_object_new (SAND_TYPE_ROSTER_TABLE, NULL);

  self->session = session;
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    append_column (self, &columns[i]);
  self->model = sand_roster_model_new (session, gtk_column_view_get_sorter (self->columns));
  gtk_column_view_set_model (self->columns, GTK_SELECTION_MODEL (self->model));
  g_signal_connect_after (self, "map", G_CALLBACK (on_stepped), NULL);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

SandRosterModel *
sand_roster_table_get_model (SandRosterTable *self)
{
  return self->model;
}
