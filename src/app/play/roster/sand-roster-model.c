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
is_selected (GtkSelectionModel *model, guint position)
{
  SandRosterModel *self = SAND_ROSTER_MODEL (model);
  SandRosterHeading *heading;

  if (position >= self->rows->len)
    return FALSE;
  if (SAND_IS_PIECE (self->rows->pdata[position]))
    return sand_session_is_selected (self->session, self->rows->pdata[position]);

  heading = self->rows->pdata[position];
  if (heading->formation == NULL)
    return heading->side != NULL && sand_session_is_selected (self->session, heading->side);
  for (guint i = 0; i < heading->pieces->len; i++)
    if (!sand_session_is_selected (self->session, heading->pieces->pdata[i]))
      return FALSE;
  return TRUE;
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
      else if (SAND_ROSTER_HEADING (self->rows->pdata[i])->formation != NULL)
        g_ptr_array_extend (pieces, SAND_ROSTER_HEADING (self->rows->pdata[i])->pieces, NULL, NULL);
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
  else if (only != NULL && SAND_ROSTER_HEADING (only)->formation == NULL)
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

static gboolean
passes (SandRosterModel *self, const SandPrompt *prompt, SandPiece *piece)
{
  SandLook look;

  if (!sand_search_matches (self->search, sand_get_name (piece))
      && !sand_search_matches (self->search, sand_get_text (piece, KEY_GROUP)))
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
get_heading (SandRosterModel *self, SandSide *side, const char *formation)
{
  g_autofree char *key =
    g_strconcat (side != NULL ? sand_get_id (side) : "", formation != NULL ? "/" : NULL, formation, NULL);
  SandRosterHeading *heading = g_hash_table_lookup (self->headings, key);

  if (heading == NULL)
    {
      heading = sand_roster_heading_new (side, formation);
      heading->folded =
        formation != NULL && sand_game_get_n_pieces (sand_session_get_game (self->session)) > MANY_PIECES;
      g_hash_table_insert (self->headings, g_steal_pointer (&key), heading);
    }
  return heading;
}

static void
file_piece (SandRosterModel *self, SandPiece *piece)
{
  const char *formation = sand_get_text (piece, KEY_GROUP);
  SandRosterHeading *side = get_heading (self, sand_piece_get_side (piece), NULL);
  SandRosterHeading *heading = formation != NULL ? get_heading (self, side->side, formation) : side;

  side->count++;
  if (heading != side && heading->count++ == 0)
    g_ptr_array_add (side->formations, heading);
  g_ptr_array_add (heading->pieces, piece);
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
  for (guint i = 0; i < heading->pieces->len; i++)
    g_ptr_array_add (rows, g_object_ref (heading->pieces->pdata[i]));
  for (guint i = 0; i < heading->formations->len; i++)
    list_heading (self, heading->formations->pdata[i], rows);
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

  g_hash_table_remove_all (self->forgotten);
  g_hash_table_iter_init (&iter, self->headings);
  while (g_hash_table_iter_next (&iter, NULL, &heading))
    sand_roster_heading_empty (heading);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (passes (self, prompt, sand_game_get_piece (game, i)))
      file_piece (self, sand_game_get_piece (game, i));

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    list_heading (self, get_heading (self, sand_game_get_side (game, i), NULL), rows);
  list_heading (self, get_heading (self, NULL, NULL), rows);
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

static gboolean
regroups (SandRosterModel *self, const SandChange *change)
{
  const char *name;

  if (change->type != SAND_CHANGE_VALUE)
    return TRUE;
  if (!SAND_IS_PIECE (change->entity))
    return FALSE;

  name = sand_kind_get_property (sand_get_kind (change->entity), change->slot)->name;
  if (g_str_equal (name, "status"))
    return sand_view_get_look (sand_session_get_view (self->session), SAND_PIECE (change->entity)).forgotten
           != g_hash_table_contains (self->forgotten, change->entity);
  return sand_words_include ("side group", name);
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
  for (guint i = 0; i < step->changes->len; i++)
    if (regroups (self, &g_array_index (step->changes, SandChange, i)))
      {
        relist (self);
        return;
      }

  if (is_filtered (self) && self->relisting == 0)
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
  SandRosterHeading *side = get_heading (self, sand_piece_get_side (piece), NULL);
  SandRosterHeading *formation = get_heading (self, side->side, sand_get_text (piece, KEY_GROUP));

  if (!side->folded && !formation->folded)
    return;

  side->folded = formation->folded = FALSE;
  relist (self);
}

gboolean
sand_roster_model_find (SandRosterModel *self, SandPiece *piece, guint *position)
{
  return g_ptr_array_find (self->rows, piece, position);
}

SandPiece *
sand_roster_model_get_first_piece (SandRosterModel *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (SAND_IS_PIECE (self->rows->pdata[i]))
      return self->rows->pdata[i];
  return NULL;
}
