/* The roster's rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-roster-model.h"

#include "sand-widgets.h"

/* In a game with more pieces than this, formations start folded. */
#define MANY_PIECES 60

struct _SandRosterModel
{
  GObject parent_instance;

  SandSession *session;
  GtkSorter *sorter;
  SandFilter filter;
  char *search;

  GHashTable *headings;  /* every one made so far, so that each stays folded, by side and formation */
  GHashTable *forgotten; /* the pieces that were left out as not worth listing */
  SandAudience divided;  /* the sides whose pieces are listed by seat */
  GPtrArray *rows;
  guint relisting; /* an idle source */
};

enum
{
  RELISTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_ROSTER_MODEL (model)->rows->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *rows = SAND_ROSTER_MODEL (model)->rows;

  return position < rows->len ? g_object_ref (rows->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_all_selected (SandRosterModel *self, SandRosterHeading *heading)
{
  for (guint i = 0; i < heading->pieces->len; i++)
    if (!sand_session_is_selected (self->session, heading->pieces->pdata[i]))
      return FALSE;
  for (guint i = 0; i < heading->parts->len; i++)
    if (!is_all_selected (self, heading->parts->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  SandRosterModel *self = SAND_ROSTER_MODEL (model);
  SandRosterHeading *heading;

  if (position >= self->rows->len)
    return FALSE;
  if (SAND_IS_PIECE (self->rows->pdata[position]))
    return sand_session_is_selected (self->session, self->rows->pdata[position]);

  heading = self->rows->pdata[position];
  if (sand_roster_heading_is_side (heading))
    return heading->side != NULL && sand_session_is_selected (self->session, heading->side);
  return is_all_selected (self, heading);
}

/* Adds what the rows in @positions stand for to a set of pieces. */
static void
gather (SandRosterModel *self, GtkBitset *positions, GPtrArray *pieces)
{
  GtkBitsetIter iter;
  guint i;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, positions, &i); more && i < self->rows->len;
       more = gtk_bitset_iter_next (&iter, &i))
    {
      if (SAND_IS_PIECE (self->rows->pdata[i]))
        g_ptr_array_add (pieces, self->rows->pdata[i]);
      else if (!sand_roster_heading_is_side (self->rows->pdata[i]))
        sand_roster_heading_gather (self->rows->pdata[i], pieces);
    }
}

/* Keeps the selected pieces that the rows in @mask do not stand for. */
static void
keep_others (SandRosterModel *self, GtkBitset *mask, GPtrArray *pieces)
{
  GPtrArray *selection = sand_session_get_selection (self->session);
  g_autoptr (GPtrArray) masked = g_ptr_array_new ();
  g_autoptr (GHashTable) set = g_hash_table_new (NULL, NULL);

  gather (self, mask, masked);
  for (guint i = 0; i < masked->len; i++)
    g_hash_table_add (set, masked->pdata[i]);
  for (guint i = 0; i < selection->len; i++)
    if (!g_hash_table_contains (set, selection->pdata[i]))
      g_ptr_array_add (pieces, selection->pdata[i]);
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  SandRosterModel *self = SAND_ROSTER_MODEL (model);
  gboolean replacing = gtk_bitset_get_size (mask) >= self->rows->len;
  g_autoptr (GtkBitset) wanted = gtk_bitset_copy (selected);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  gpointer only;

  gtk_bitset_intersect (wanted, mask);
  only = replacing && gtk_bitset_get_size (wanted) == 1 && gtk_bitset_get_minimum (wanted) < self->rows->len
           ? self->rows->pdata[gtk_bitset_get_minimum (wanted)]
           : NULL;

  if (SAND_IS_PIECE (only))
    sand_session_choose (self->session, only);
  else if (only != NULL && sand_roster_heading_is_side (only))
    sand_session_select (self->session, SAND_ROSTER_HEADING (only)->side);
  else
    {
      if (!replacing)
        keep_others (self, mask, pieces);
      gather (self, wanted, pieces);
      sand_session_select_pieces (self->session, pieces);
    }
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandRosterModel,
                               sand_roster_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL, selection_model_init))

static gboolean
is_filtered (SandRosterModel *self)
{
  return self->filter != SAND_FILTER_ALL || *self->search != '\0';
}

/* Where a phase expects no action, as under cards, a piece's go may still come in this turn. */
static gboolean
can_still_act (const SandPrompt *prompt, SandPiece *piece, const SandLook *look)
{
  if (prompt->expected->len > 0)
    return sand_prompt_get_expected (prompt, piece) != NULL;
  return !look->acted && sand_piece_get_side (piece) != NULL;
}

/* A seat that has its side's name would bring up the whole side for any word of that. */
static gboolean
is_sought (SandRosterModel *self, SandPiece *piece)
{
  const SandSeat *seat;

  if (sand_search_matches_piece (self->search, piece)
      || sand_search_matches (self->search, sand_get_text (piece, KEY_GROUP)))
    return TRUE;

  seat = sand_piece_get_seat (piece);
  return seat != NULL && !g_str_equal (seat->name, sand_get_name (seat->side))
         && sand_search_matches (self->search, seat->name);
}

static gboolean
passes (SandRosterModel *self, const SandPrompt *prompt, SandPiece *piece)
{
  SandLook look;

  if (!is_sought (self, piece))
    return FALSE;

  look = sand_view_get_look (sand_session_get_view (self->session), piece);
  if (look.forgotten)
    g_hash_table_add (self->forgotten, piece);
  if (self->filter == SAND_FILTER_ALL)
    return !look.forgotten || *self->search != '\0';
  if (self->filter == SAND_FILTER_IN_TROUBLE)
    return look.condition == SAND_CONDITION_TROUBLED;
  if (look.condition > SAND_CONDITION_TROUBLED)
    return FALSE;
  return self->filter == SAND_FILTER_IN_PLAY || can_still_act (prompt, piece, &look);
}

static SandRosterHeading *
get_heading (SandRosterModel *self, SandSide *side, const SandSeat *seat, const char *formation)
{
  g_autofree char *key =
    g_strjoin (" ", side != NULL ? sand_get_id (side) : "", seat != NULL ? seat->id : "", formation, NULL);
  SandRosterHeading *heading = g_hash_table_lookup (self->headings, key);

  if (heading == NULL)
    {
      heading = sand_roster_heading_new (side, seat, formation);
      heading->folded =
        formation != NULL && sand_game_get_n_pieces (sand_session_get_game (self->session)) > MANY_PIECES;
      g_hash_table_insert (self->headings, g_steal_pointer (&key), heading);
    }
  return heading;
}

/* The sides that have several seats to list pieces under. A player's own figure needs no heading. */
static SandAudience
find_divided_sides (SandRosterModel *self)
{
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (sand_session_get_view (self->session));
  SandAudience seated = 0, divided = 0;

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];
      SandAudience side = seat->piece == NULL ? sand_side_get_audience (seat->side) : 0;

      divided |= seated & side;
      seated |= side;
    }
  return divided;
}

/* Counts one more piece under @part, and gives it back. */
static SandRosterHeading *
file_under (SandRosterHeading *heading, SandRosterHeading *part)
{
  if (part->count++ == 0)
    g_ptr_array_add (heading->parts, part);
  return part;
}

static const SandSeat *
find_listed_seat (SandRosterModel *self, SandPiece *piece)
{
  SandSide *side = sand_piece_get_side (piece);

  return side != NULL && self->divided & sand_side_get_audience (side) ? sand_piece_get_seat (piece) : NULL;
}

static void
file_piece (SandRosterModel *self, SandPiece *piece)
{
  SandSide *side = sand_piece_get_side (piece);
  const SandSeat *seat = find_listed_seat (self, piece);
  const char *formation = sand_get_text (piece, KEY_GROUP);
  SandRosterHeading *heading = get_heading (self, side, NULL, NULL);

  heading->count++;
  if (seat != NULL)
    heading = file_under (heading, get_heading (self, side, seat, NULL));
  if (formation != NULL)
    heading = file_under (heading, get_heading (self, side, seat, formation));
  g_ptr_array_add (heading->pieces, piece);
}

static int
compare_seats (gconstpointer a, gconstpointer b)
{
  const SandSeat *first = (*(SandRosterHeading *const *) a)->seat,
                 *second = (*(SandRosterHeading *const *) b)->seat;

  return first != NULL && second != NULL ? (int) first->index - (int) second->index : 0;
}

/* A search looks inside whatever is folded. A table has the pieces in the same order, without headings. */
static void
list_heading (SandRosterModel *self, SandRosterHeading *heading, GPtrArray *rows)
{
  if (heading->count == 0)
    return;

  if (self->sorter == NULL)
    g_ptr_array_add (rows, g_object_ref (heading));
  if (heading->folded && *self->search == '\0' && self->sorter == NULL)
    return;
  g_ptr_array_sort (heading->parts, compare_seats);
  for (guint i = 0; i < heading->pieces->len; i++)
    g_ptr_array_add (rows, g_object_ref (heading->pieces->pdata[i]));
  for (guint i = 0; i < heading->parts->len; i++)
    list_heading (self, heading->parts->pdata[i], rows);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer sorter)
{
  return gtk_sorter_compare (sorter, *(gpointer *) a, *(gpointer *) b);
}

static GPtrArray *
list_rows (SandRosterModel *self)
{
  SandGame *game = sand_session_get_game (self->session);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (SandPrompt) prompt =
    self->filter == SAND_FILTER_NOT_ACTED ? sand_prompt_new (sand_session_get_view (self->session)) : NULL;
  GHashTableIter iter;
  gpointer heading;

  self->divided = find_divided_sides (self);
  g_hash_table_remove_all (self->forgotten);
  g_hash_table_iter_init (&iter, self->headings);
  while (g_hash_table_iter_next (&iter, NULL, &heading))
    sand_roster_heading_empty (heading);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (passes (self, prompt, sand_game_get_piece (game, i)))
      file_piece (self, sand_game_get_piece (game, i));

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    list_heading (self, get_heading (self, sand_game_get_side (game, i), NULL, NULL), rows);
  list_heading (self, get_heading (self, NULL, NULL, NULL), rows);
  if (self->sorter != NULL)
    g_ptr_array_sort_with_data (rows, compare_rows, self->sorter);
  return rows;
}

static void
on_selection_changed (SandRosterModel *self)
{
  if (self->rows->len > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, self->rows->len);
}

static void
relist (SandRosterModel *self)
{
  g_autoptr (GPtrArray) old = self->rows;
  GPtrArray *rows = list_rows (self);
  guint shorter = MIN (old->len, rows->len);
  guint head = 0, tail = 0;

  g_clear_handle_id (&self->relisting, g_source_remove);
  self->rows = rows;
  while (head < shorter && old->pdata[head] == rows->pdata[head])
    head++;
  while (head + tail < shorter && old->pdata[old->len - 1 - tail] == rows->pdata[rows->len - 1 - tail])
    tail++;

  if (head + tail < MAX (old->len, rows->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail, rows->len - head - tail);
  g_signal_emit (self, signals[RELISTED], 0);
}

/* Whether a piece has ceased to be worth listing, or become so again. */
static gboolean
forgets (SandRosterModel *self, const SandChange *change)
{
  return change->type == SAND_CHANGE_VALUE && SAND_IS_PIECE (change->entity)
         && sand_kind_get_property (sand_get_kind (change->entity), change->slot)->type == SAND_VALUE_CHOICE
         && sand_view_get_look (sand_session_get_view (self->session), SAND_PIECE (change->entity)).forgotten
              != g_hash_table_contains (self->forgotten, change->entity);
}

static void
relist_when_idle (gpointer data)
{
  SandRosterModel *self = data;

  self->relisting = 0;
  relist (self);
}

static void
on_stepped (SandRosterModel *self, SandStep *step)
{
  gboolean regrouped = sand_step_changes_seats (step);

  for (guint i = 0; !regrouped && i < step->changes->len; i++)
    regrouped = forgets (self, &g_array_index (step->changes, SandChange, i));

  if (regrouped)
    relist (self);
  else if (is_filtered (self) && self->relisting == 0)
    self->relisting = g_idle_add_once (relist_when_idle, self);
}

static void
sand_roster_model_finalize (GObject *object)
{
  SandRosterModel *self = SAND_ROSTER_MODEL (object);

  g_clear_handle_id (&self->relisting, g_source_remove);
  g_ptr_array_unref (self->rows);
  g_hash_table_unref (self->headings);
  g_hash_table_unref (self->forgotten);
  g_clear_object (&self->sorter);
  g_object_unref (self->session);
  g_free (self->search);

  G_OBJECT_CLASS (sand_roster_model_parent_class)->finalize (object);
}

static void
sand_roster_model_class_init (SandRosterModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_roster_model_finalize;

  signals[RELISTED] = g_signal_new ("relisted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
sand_roster_model_init (SandRosterModel *self)
{
  self->search = g_strdup ("");
  self->rows = g_ptr_array_new ();
  self->forgotten = g_hash_table_new (NULL, NULL);
  self->headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

SandRosterModel *
sand_roster_model_new (SandSession *session, GtkSorter *sorter)
{
  SandRosterModel *self = g_object_new (SAND_TYPE_ROSTER_MODEL, NULL);

  self->session = g_object_ref (session);
  if (g_set_object (&self->sorter, sorter))
    {
      g_signal_connect_object (sorter, "changed", G_CALLBACK (relist), self, G_CONNECT_SWAPPED);
    }
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  relist (self);
  return self;
}

void
sand_roster_model_set_filter (SandRosterModel *self, SandFilter filter, const char *search)
{
  if (filter == self->filter && g_str_equal (search, self->search))
    return;

  self->filter = filter;
  g_free (self->search);
  self->search = g_strdup (search);
  relist (self);
}

void
sand_roster_model_fold (SandRosterModel *self, SandRosterHeading *heading, gboolean folded)
{
  heading->folded = folded;
  relist (self);
}

void
sand_roster_model_unfold_to (SandRosterModel *self, SandPiece *piece)
{
  SandSide *side = sand_piece_get_side (piece);
  const SandSeat *seat = find_listed_seat (self, piece);
  SandRosterHeading *above[] = { get_heading (self, side, NULL, NULL), get_heading (self, side, seat, NULL),
                                 get_heading (self, side, seat, sand_get_text (piece, KEY_GROUP)) };
  gboolean hidden = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (above); i++)
    {
      hidden |= above[i]->folded;
      above[i]->folded = FALSE;
    }
  if (hidden)
    relist (self);
}

gboolean
sand_roster_model_find (SandRosterModel *self, SandPiece *piece, guint *position)
{
  return g_ptr_array_find (self->rows, piece, position);
}

SandPiece *
sand_roster_model_get_best_match (SandRosterModel *self)
{
  SandPiece *first = NULL;

  if (sand_parse_piece_number (self->search) > 0)
    first = sand_game_find_piece (sand_session_get_game (self->session), self->search);

  /* One that is there only for its seat comes after any whose own name fits. */
  for (int own_name = 1; first == NULL && own_name >= 0; own_name--)
    for (guint i = 0; first == NULL && i < self->rows->len; i++)
      if (SAND_IS_PIECE (self->rows->pdata[i])
          && (!own_name || sand_search_matches_piece (self->search, self->rows->pdata[i])))
        first = self->rows->pdata[i];
  return first;
}
