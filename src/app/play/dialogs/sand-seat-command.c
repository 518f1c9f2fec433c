/* What one seat commands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-seat-command.h"

#include "sand-seat-actions.h"
#include "sand-widgets.h"

/* The rest are found by searching. */
#define MOST_ROWS 100

/* A formation, or a single piece. */
typedef struct
{
  char *group;
  SandPiece *piece;       /* a formation's first */
  const SandSeat *holder; /* of that */
  guint n_pieces, n_held; /* by the seat that is shown */
} Item;

struct _SandSeatCommand
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkEditable *search;
  GtkListBox *list;

  SandSession *session;
  const SandSeat *seat;
  GArray *items; /* one for each row in sight */
};

G_DEFINE_FINAL_TYPE (SandSeatCommand, sand_seat_command, GTK_TYPE_BOX)

static void
clear_item (gpointer item)
{
  g_free (((Item *) item)->group);
}

static void
count_piece (SandSeatCommand *self, Item *item, SandPiece *piece)
{
  item->n_pieces++;
  item->n_held += sand_piece_get_seat (piece) == self->seat;
}

static Item *
add_item (SandSeatCommand *self, const char *group, SandPiece *piece)
{
  g_array_append_val (self->items,
                      ((Item){ g_strdup (group), piece, .holder = sand_piece_get_seat (piece) }));
  return &g_array_index (self->items, Item, self->items->len - 1);
}

/* Gives a table from the name of each that it lists to its place among the items, plus one. */
static GHashTable *
list_formations (SandSeatCommand *self, SandGame *game, const char *typed)
{
  GHashTable *places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const char *group =
        sand_piece_get_side (piece) == self->seat->side ? sand_get_text (piece, KEY_GROUP) : NULL;
      guint place;

      if (group == NULL)
        continue;
      if (!g_hash_table_contains (places, group))
        {
          gboolean listed = self->items->len < MOST_ROWS && sand_search_matches (typed, group);

          if (listed)
            add_item (self, group, piece);
          g_hash_table_insert (places, (gpointer) group, GUINT_TO_POINTER (listed ? self->items->len : 0));
        }

      place = GPOINTER_TO_UINT (g_hash_table_lookup (places, group));
      if (place > 0)
        count_piece (self, &g_array_index (self->items, Item, place - 1), piece);
    }

  return places;
}

/* Unsought, a piece is listed only if it is in no formation, or serves apart from its own. */
static gboolean
stands_apart (SandSeatCommand *self, SandPiece *piece, GHashTable *places)
{
  const char *group = sand_get_text (piece, KEY_GROUP);
  guint place = group != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (places, group)) : 0;

  if (group == NULL)
    return sand_piece_get_whole (piece) == NULL;
  return place > 0 && g_array_index (self->items, Item, place - 1).holder != sand_piece_get_seat (piece);
}

static void
list_items (SandSeatCommand *self)
{
  SandGame *game = sand_session_get_game (self->session);
  const char *typed = gtk_editable_get_text (self->search);
  SandPiece *named = sand_game_find_piece (game, typed);
  g_autoptr (GHashTable) places = NULL;

  g_array_set_size (self->items, 0);
  if (named != NULL && sand_piece_get_side (named) == self->seat->side)
    count_piece (self, add_item (self, NULL, named), named);

  places = list_formations (self, game, typed);
  for (guint i = 0; i < sand_game_get_n_pieces (game) && self->items->len < MOST_ROWS; i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (piece != named && sand_piece_get_side (piece) == self->seat->side
          && (*typed != '\0' ? sand_search_matches_piece (typed, piece) : stands_apart (self, piece, places)))
        count_piece (self, add_item (self, NULL, piece), piece);
    }
}

static GtkListBoxRow *
append_row (SandSeatCommand *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *name = sand_caption_new (NULL, NULL);
  GtkListBoxRow *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "accessible-role", GTK_ACCESSIBLE_ROLE_CHECKBOX, NULL);

  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_CHECK_BUTTON, "can-target", FALSE, "focusable", FALSE,
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), name);
  gtk_box_append (GTK_BOX (box), sand_caption_new (NULL, "aside"));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static void
show_item (SandSeatCommand *self, GtkListBoxRow *row, const Item *item)
{
  GtkWidget *check = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *label = gtk_widget_get_next_sibling (check);
  gboolean all = item->n_held == item->n_pieces, some = item->n_held > 0 && !all;
  g_autofree char *name =
    item->group != NULL ? g_strdup (item->group) : sand_piece_dup_numbered_name (item->piece);
  g_autofree char *share = some ? sand_format (N_ ("{value} of {full}"), item->n_held, item->n_pieces) : NULL;

  g_object_set (check, "active", all, "inconsistent", some, NULL);
  sand_label_show (GTK_LABEL (label), name);
  sand_label_show (GTK_LABEL (gtk_widget_get_next_sibling (label)),
                   item->n_held > 0 ? share : item->holder->name);
  sand_widget_set_name (row, name);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_CHECKED,
                               some ? GTK_ACCESSIBLE_TRISTATE_MIXED : all, -1);
}

/* The rows are used again, so that the focus and the scrolling outlast a step. */
static void
refill (SandSeatCommand *self)
{
  GtkListBoxRow *row;

  list_items (self);
  for (guint i = 0; i < self->items->len; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      show_item (self, row != NULL ? row : append_row (self), &g_array_index (self->items, Item, i));
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, (int) self->items->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static void
hand (SandSeatCommand *self, const Item *item, const char *seat)
{
  g_autoptr (SandRequest) request =
    sand_request_new (sand_session_get_game (self->session), &sand_hand_to_seat_action);

  sand_request_set (request, ARG_SEAT, sand_value_new_text (seat));
  if (item->group != NULL)
    sand_request_set (request, ARG_GROUPS, sand_value_append (NULL, sand_value_new_text (item->group)));
  else
    sand_request_set (request, ARG_PIECES,
                      sand_value_append (NULL, sand_value_new_text (sand_get_id (item->piece))));
  sand_session_perform (self->session, request);
}

static void
on_row_activated (SandSeatCommand *self, GtkListBoxRow *row)
{
  const Item *item = &g_array_index (self->items, Item, gtk_list_box_row_get_index (row));
  const char *side = sand_get_id (self->seat->side);

  if (item->n_held < item->n_pieces)
    hand (self, item, self->seat->id);
  else if (!g_str_equal (self->seat->id, side))
    hand (self, item, side);
}

static void
on_search_activate (SandSeatCommand *self)
{
  const Item *first = self->items->len > 0 ? &g_array_index (self->items, Item, 0) : NULL;

  if (first == NULL || *gtk_editable_get_text (self->search) == '\0')
    return;

  if (first->n_held < first->n_pieces)
    hand (self, first, self->seat->id);
  gtk_editable_set_text (self->search, "");
}

static void
sand_seat_command_finalize (GObject *object)
{
  SandSeatCommand *self = SAND_SEAT_COMMAND (object);

  g_array_unref (self->items);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_seat_command_parent_class)->finalize (object);
}

static void
sand_seat_command_class_init (SandSeatCommandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_seat_command_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/seat-command.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSeatCommand, title);
  gtk_widget_class_bind_template_child (widget_class, SandSeatCommand, search);
  gtk_widget_class_bind_template_child (widget_class, SandSeatCommand, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activate);
  gtk_widget_class_bind_template_callback (widget_class, refill);
}

static void
sand_seat_command_init (SandSeatCommand *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_seat_command_attach (SandSeatCommand *self, SandSession *session)
{
  g_return_if_fail (SAND_IS_SEAT_COMMAND (self));

  g_set_object (&self->session, session);
}

void
sand_seat_command_show (SandSeatCommand *self, const SandSeat *seat)
{
  g_return_if_fail (SAND_IS_SEAT_COMMAND (self));
  g_return_if_fail (seat != NULL);

  g_autofree char *title = sand_format (N_ ("Commanded by {seat}"), seat->name);

  self->seat = seat;
  gtk_label_set_text (self->title, title);
  refill (self);
}
