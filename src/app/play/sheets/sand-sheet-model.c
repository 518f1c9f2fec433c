/* The rows of one action's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-model.h"

#include "sand-widgets.h"

struct _SandSheetModel
{
  GObject parent_instance;

  SandSession *session;
  const SandAction *action;
  char *search;
  gboolean calls_hits;

  GListStore *items;
  GHashTable *rows;     /* a piece → its SandSheetRow */
  GHashTable *headings; /* a seat's name → its GtkStringObject */
  guint n_open, n_taken;
};

G_DEFINE_FINAL_TYPE (SandSheetModel, sand_sheet_model, G_TYPE_OBJECT)

static const SandExpected *
find_expected (const SandPrompt *prompt, const SandAction *action)
{
  for (guint i = 0; i < prompt->expected->len; i++)
    if (g_array_index (prompt->expected, SandExpected, i).action == action)
      return &g_array_index (prompt->expected, SandExpected, i);
  return NULL;
}

static gboolean
may_act (const SandPrompt *prompt, const SandAction *action, SandPiece *piece)
{
  const SandExpected *expected = find_expected (prompt, action);

  return (expected == NULL || expected->is_due == NULL || expected->is_due (piece))
         && sand_game_offers (sand_get_game (piece), action, piece);
}

static gboolean
remembers_target (const SandAction *action)
{
  int target = sand_action_find_argument (action, ARG_TARGET);

  return target >= 0 && action->arguments[target].recall == SAND_RECALL_OF_PIECE;
}

/* An action that rolls for a whole army has a sheet of its rolls instead. */
static gboolean
has_sheet (const SandPrompt *prompt, const SandAction *action)
{
  return sand_action_needs_piece (action)
         && !(action->flags & (SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL | SAND_ACTION_SHEET))
         && (remembers_target (action)
             || (prompt->expected->len > 0
                 && g_array_index (prompt->expected, SandExpected, 0).action == action));
}

const SandAction *
sand_prompt_get_sheet_action (const SandPrompt *prompt)
{
  const SandAction *action =
    prompt->expected->len > 0 ? g_array_index (prompt->expected, SandExpected, 0).action : NULL;

  return action != NULL && has_sheet (prompt, action) ? action : NULL;
}

static gboolean
has_anyone (const SandPrompt *prompt, const SandAction *action, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (may_act (prompt, action, sand_game_get_piece (game, i)))
      return TRUE;
  return FALSE;
}

GPtrArray *
sand_session_dup_sheet_actions (SandSession *session)
{
  SandGame *game = sand_session_get_game (session);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (session));
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < actions->len; i++)
    if (has_sheet (prompt, actions->pdata[i]) && has_anyone (prompt, actions->pdata[i], game))
      g_ptr_array_insert (found, actions->pdata[i] == sand_prompt_get_sheet_action (prompt) ? 0 : -1,
                          actions->pdata[i]);
  return found;
}

static void
sand_sheet_model_finalize (GObject *object)
{
  SandSheetModel *self = SAND_SHEET_MODEL (object);

  g_free (self->search);
  g_object_unref (self->items);
  g_hash_table_unref (self->rows);
  g_hash_table_unref (self->headings);

  G_OBJECT_CLASS (sand_sheet_model_parent_class)->finalize (object);
}

static void
sand_sheet_model_class_init (SandSheetModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_sheet_model_finalize;
}

static void
sand_sheet_model_init (SandSheetModel *self)
{
  self->items = g_list_store_new (G_TYPE_OBJECT);
  self->rows = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

SandSheetModel *
sand_sheet_model_new (SandSession *session, const SandAction *action)
{
  SandSheetModel *self = g_object_new (SAND_TYPE_SHEET_MODEL, NULL);

  self->session = session;
  self->action = action;
  return self;
}

const SandAction *
sand_sheet_model_get_action (SandSheetModel *self)
{
  return self->action;
}

GListModel *
sand_sheet_model_get_items (SandSheetModel *self)
{
  return G_LIST_MODEL (self->items);
}

void
sand_sheet_model_set_search (SandSheetModel *self, const char *search)
{
  g_free (self->search);
  self->search = *search != '\0' ? g_strdup (search) : NULL;
}

void
sand_sheet_model_set_calls_hits (SandSheetModel *self, gboolean calls_hits)
{
  self->calls_hits = calls_hits;
}

SandSheetRow *
sand_sheet_model_get_row (SandSheetModel *self, SandPiece *piece)
{
  SandKinds kinds = self->action->arguments->property.kinds;

  if (piece == NULL || (kinds != NULL && !sand_is_one_of (piece, kinds)))
    return NULL;

  if (!g_hash_table_contains (self->rows, piece))
    g_hash_table_insert (self->rows, piece, sand_sheet_row_new (self->session, self->action, piece));
  return g_hash_table_lookup (self->rows, piece);
}

static void
note_taken (GHashTable *taken, const char *id, SandStep *step)
{
  if (id != NULL && !g_hash_table_contains (taken, id))
    g_hash_table_insert (taken, (gpointer) id, step);
}

/* A piece's id → its last step of this action, since one that was no piece's moved the game on. */
static GHashTable *
dup_taken (SandSheetModel *self)
{
  SandGame *game = sand_session_get_game (self->session);
  SandHistory *history = sand_game_get_history (game);
  GHashTable *taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = sand_history_get_length (history); i-- > 0;)
    {
      SandStep *step = sand_history_get_step (history, i);
      const SandAction *action = g_str_equal (step->action, self->action->name)
                                   ? self->action
                                   : sand_rules_lookup_action (sand_game_get_rules (game), step->action);
      const SandNode *several = sand_node_lookup (step->arguments, "pieces");

      if (action != NULL && !(action->flags & SAND_ACTION_UMPIRE) && !sand_action_takes_piece (action))
        break;
      if (action != self->action)
        continue;

      note_taken (taken, sand_node_lookup_text (step->arguments, "piece"), step);
      for (guint j = 0; j < sand_node_get_length (several); j++)
        note_taken (taken, sand_node_get_item (several, j)->text, step);
    }
  return taken;
}

static gboolean
is_sought (SandSheetModel *self, SandPiece *piece)
{
  const SandSeat *seat = sand_piece_get_seat (piece);
  g_autofree char *name = sand_piece_dup_numbered_name (piece);
  g_autofree char *words =
    g_strjoin (" ", name, seat != NULL ? seat->name : "",
               sand_has (piece, KEY_GROUP) ? sand_get_text (piece, KEY_GROUP) : NULL, NULL);

  return sand_search_matches (self->search, words);
}

typedef struct
{
  SandSheetRow *row;
  const SandSeat *seat;
  int number;
} Line;

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const Line *first = a, *second = b;

  if (first->seat == second->seat)
    return first->number - second->number;
  return second->seat == NULL || (first->seat != NULL && first->seat->index < second->seat->index) ? -1 : 1;
}

static GArray *
dup_lines (SandSheetModel *self)
{
  SandGame *game = sand_session_get_game (self->session);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (self->session));
  g_autoptr (GHashTable) taken = dup_taken (self);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  self->n_open = self->n_taken = 0;
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandSheetRow *row = sand_sheet_model_get_row (self, piece);
      SandStep *step = g_hash_table_lookup (taken, sand_get_id (piece));
      gboolean open = row != NULL && step == NULL && may_act (prompt, self->action, piece);

      if (row == NULL)
        continue;

      sand_sheet_row_update (row, step, self->calls_hits);
      self->n_open += open;
      self->n_taken += step != NULL;
      if ((open || step != NULL || *sand_sheet_row_get_text (row) != '\0')
          && (self->search == NULL || is_sought (self, piece)))
        g_array_append_vals (lines,
                             &(Line){ row, sand_piece_get_seat (piece), sand_piece_get_number (piece) }, 1);
    }

  g_array_sort (lines, compare_lines);
  return lines;
}

static gpointer
get_heading (SandSheetModel *self, const SandSeat *seat)
{
  const char *name = seat != NULL ? seat->name : _ ("No Side");
  g_autofree char *key = g_strjoin (" ", seat != NULL ? seat->id : "", name, NULL);

  if (!g_hash_table_contains (self->headings, key))
    g_hash_table_insert (self->headings, g_strdup (key), gtk_string_object_new (name));
  return g_hash_table_lookup (self->headings, key);
}

static gboolean
is_listed_at (SandSheetModel *self, gpointer item, guint position)
{
  g_autoptr (GObject) listed = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  return listed == item;
}

/* Replaces only the stretch that differs, which after most steps is none. */
static void
set_items (SandSheetModel *self, GPtrArray *items)
{
  guint start = 0, old_end = g_list_model_get_n_items (G_LIST_MODEL (self->items)), end = items->len;

  while (start < MIN (old_end, end) && is_listed_at (self, items->pdata[start], start))
    start++;
  for (; start < MIN (old_end, end) && is_listed_at (self, items->pdata[end - 1], old_end - 1); end--)
    old_end--;

  if (start < MAX (old_end, end))
    g_list_store_splice (self->items, start, old_end - start, end > start ? items->pdata + start : NULL,
                         end - start);
}

void
sand_sheet_model_update (SandSheetModel *self)
{
  g_autoptr (GArray) lines = dup_lines (self);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (i == 0 || line->seat != line[-1].seat)
        g_ptr_array_add (items, get_heading (self, line->seat));
      g_ptr_array_add (items, line->row);
    }
  set_items (self, items);
}

void
sand_sheet_model_forget_refused_repeats (SandSheetModel *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    sand_sheet_row_forget_refused_repeat (row);
}

void
sand_sheet_model_count (SandSheetModel *self, guint *n_open, guint *n_taken)
{
  *n_open = self->n_open;
  *n_taken = self->n_taken;
}

GPtrArray *
sand_sheet_model_dup_open (SandSheetModel *self)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (SAND_IS_SHEET_ROW (item) && sand_sheet_row_get_taken (SAND_SHEET_ROW (item)) == NULL)
        g_ptr_array_add (rows, g_steal_pointer (&item));
    }
  return rows;
}
