/* Giving pieces their numbers. Labels are printed from this, and games saved without numbers get theirs here
 * at each opening, so what it gives must never change.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

/* How many places are tried among the numbers of one length, before longer ones. */
#define SCATTER_TRIES 8
/* With more sides than this, a hundred for each would soon make numbers long. */
#define MOST_SIDES_BY_HUNDREDS 3

/* The pieces of one side and formation that need numbers. */
typedef struct
{
  guint side; /* its index; those of no side come last */
  const char *group;
  GPtrArray *pieces;
  int last; /* the greatest of the formation's numbers so far, or 0 */
} Run;

typedef struct
{
  SandStep *step;
  SandGame *game;
  GHashTable *promised;
  GHashTable *by_formation;
  GPtrArray *runs;
} Numbering;

static guint
hash_run (gconstpointer data)
{
  const Run *run = data;

  return g_str_hash (run->group) * 31 + run->side;
}

static gboolean
equal_runs (gconstpointer first, gconstpointer second)
{
  const Run *a = first, *b = second;

  return a->side == b->side && g_str_equal (a->group, b->group);
}

static int
compare_runs (gconstpointer a, gconstpointer b)
{
  return (int) (*(Run *const *) a)->side - (int) (*(Run *const *) b)->side;
}

static void
free_run (gpointer run)
{
  g_ptr_array_unref (((Run *) run)->pieces);
  g_free (run);
}

/* A wagon is numbered with its train. */
static Run
get_formation (SandPiece *piece)
{
  SandPiece *whole = sand_piece_get_whole (piece);
  SandSide *side = sand_piece_get_side (piece);
  const char *group = sand_get_text (whole != NULL ? whole : piece, KEY_GROUP);

  return (Run){ side != NULL ? sand_side_get_index (side) : SAND_MAX_SIDES,
                .group = group != NULL ? group : "" };
}

static gboolean
needs_number (SandPiece *piece)
{
  SandSymbol symbol = sand_kind_get_info (sand_get_kind (piece))->symbol;

  /* Nobody gives orders to a bystander. */
  if (symbol == SAND_SYMBOL_CIVILIAN && sand_piece_get_side (piece) == NULL)
    return FALSE;

  return sand_piece_get_number (piece) == 0 && symbol != SAND_SYMBOL_TRACK_CUT && symbol < SAND_SYMBOL_ITEM;
}

/* 100 for 112. */
static int
get_magnitude (int number)
{
  int magnitude = 1;

  while (number / magnitude >= 10)
    magnitude *= 10;
  return magnitude;
}

/* From 700 to 999, from 7000 to 9999, and so on. */
static gboolean
is_scattered (int number)
{
  return number >= 100 && number / get_magnitude (number) >= 7;
}

/* An id wins over a number, so a number that is some piece's id would be of no use. */
static gboolean
is_taken (Numbering *self, int number)
{
  char digits[sizeof "2147483647"];

  g_snprintf (digits, sizeof digits, "%d", number);
  return sand_game_find_piece (self->game, digits) != NULL
         || g_hash_table_contains (self->promised, GINT_TO_POINTER (number));
}

/* The first of @count numbers from @first that cannot be given, or 0. */
static int
find_obstacle (Numbering *self, int first, guint count, gboolean scattered)
{
  for (int number = first; number < first + (int) count; number++)
    if (is_scattered (number) != scattered || is_taken (self, number))
      return number;

  return 0;
}

static void
store (SandStep *step, SandPiece *piece, int number)
{
  sand_step_store (step, SAND_ENTITY (piece), SAND_SLOT_NUMBER,
                   number > 0 && number <= SAND_MAX_PIECE_NUMBER ? sand_value_new_int (number) : NULL);
}

static void
give (Numbering *self, GPtrArray *pieces, int first)
{
  for (guint i = 0; i < pieces->len; i++)
    store (self->step, pieces->pdata[i], first + (int) i);
}

/* 32-bit FNV-1a, stirred so that like ids fall far apart. */
static guint32
hash_id (SandPiece *piece, guint32 attempt)
{
  guint32 hash = 0x811c9dc5 ^ attempt;

  for (const char *c = sand_get_id (piece); *c != '\0'; c++)
    hash = (hash ^ (guchar) *c) * 0x01000193;
  hash = (hash ^ hash >> 16) * 0x85ebca6b;
  return hash ^ hash >> 13;
}

/* Among the nine hundreds. Each side has its own share of them, so that none can learn of another's pieces by
 * finding a number taken. */
static void
scatter_hidden (Numbering *self, SandPiece *piece)
{
  guint n_shares = sand_game_get_n_sides (self->game) + 1;
  guint share = MIN (get_formation (piece).side, n_shares - 1);

  for (guint attempt = 0, magnitude = 100;; attempt++)
    {
      int number =
        (int) (9 * magnitude + hash_id (piece, attempt) % (magnitude / n_shares) * n_shares + share);

      if (find_obstacle (self, number, 1, TRUE) == 0)
        {
          store (self->step, piece, number);
          return;
        }
      if (attempt % SCATTER_TRIES == SCATTER_TRIES - 1 && magnitude * 10 < SAND_MAX_PIECE_NUMBER)
        magnitude *= 10;
    }
}

/* Among the seven and eight hundreds. */
static void
scatter_reinforcements (Numbering *self, GPtrArray *pieces)
{
  for (guint attempt = 0, magnitude = 100; magnitude < SAND_MAX_PIECE_NUMBER; attempt++)
    {
      guint room = 2 * magnitude > pieces->len ? 2 * magnitude - pieces->len : 0;
      int first = room > 0 ? (int) (7 * magnitude + 1 + hash_id (pieces->pdata[0], attempt) % room) : 0;

      if (first > 0 && find_obstacle (self, first, pieces->len, TRUE) == 0)
        {
          give (self, pieces, first);
          return;
        }
      if (attempt % SCATTER_TRIES == SCATTER_TRIES - 1)
        magnitude *= 10;
    }
}

/* The first number after @number that is one more than a multiple of @size. */
static int
start_after (int number, int size)
{
  return (number + size - 1) / size * size + 1;
}

/* Gives the last number that it used. */
static int
give_new_run (Numbering *self, GPtrArray *pieces, int after)
{
  int first = start_after (after, 10), obstacle;

  while ((obstacle = find_obstacle (self, first, pieces->len, FALSE)) != 0)
    first = is_scattered (obstacle) ? 10 * get_magnitude (obstacle) + 1 : start_after (obstacle, 10);

  give (self, pieces, first);
  return first + (int) pieces->len - 1;
}

/* Notes where the numbers that everyone knows leave off, in each formation and side. FALSE if there are none.
 */
static gboolean
find_ends (Numbering *self, int side_ends[SAND_MAX_SIDES + 1])
{
  gboolean any = FALSE;

  for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
    {
      SandPiece *piece = sand_game_get_piece (self->game, i);
      int number = sand_piece_get_number (piece);
      Run formation, *run;

      if (number == 0 || is_scattered (number) || !sand_is_known_to_all (piece))
        continue;

      formation = get_formation (piece);
      run = g_hash_table_lookup (self->by_formation, &formation);
      if (run != NULL)
        run->last = MAX (run->last, number);
      side_ends[formation.side] = MAX (side_ends[formation.side], number);
      any = TRUE;
    }

  return any;
}

static gboolean
fit_two_digits (GPtrArray *runs)
{
  int last = 10;

  for (guint i = 0; i < runs->len; i++)
    last = start_after (last, 10) + (int) ((Run *) runs->pdata[i])->pieces->len - 1;
  return last < 100;
}

static void
give_in_order (Numbering *self)
{
  int side_ends[SAND_MAX_SIDES + 1] = { 0 };
  gboolean small = find_ends (self, side_ends) || fit_two_digits (self->runs);
  int end = small ? 10 : 100;

  g_ptr_array_sort (self->runs, compare_runs);
  for (guint i = 0, side = 0; i < self->runs->len; i++)
    {
      Run *run = self->runs->pdata[i];

      if (run->last > 0 && find_obstacle (self, run->last + 1, run->pieces->len, FALSE) == 0)
        {
          give (self, run->pieces, run->last + 1);
          continue;
        }

      for (; side < run->side; side++)
        end = MAX (end, side_ends[side]);
      if (side_ends[side] == 0 && end > 100 && side < MOST_SIDES_BY_HUNDREDS)
        end = start_after (end, 100) - 1;
      end = side_ends[side] = give_new_run (self, run->pieces, MAX (end, side_ends[side]));
    }
}

static void
add_to_run (Numbering *self, SandPiece *piece)
{
  Run formation = get_formation (piece), *run = g_hash_table_lookup (self->by_formation, &formation);

  if (run == NULL)
    {
      run = g_memdup2 (&formation, sizeof formation);
      run->pieces = g_ptr_array_new ();
      g_hash_table_add (self->by_formation, run);
      g_ptr_array_add (self->runs, run);
    }
  g_ptr_array_add (run->pieces, piece);
}

static void
number_pieces (SandStep *step, SandGame *game, GPtrArray *pieces, gboolean reinforcements)
{
  g_autoptr (GHashTable) promised = sand_game_dup_promised_numbers (game);
  g_autoptr (GHashTable) by_formation = g_hash_table_new (hash_run, equal_runs);
  g_autoptr (GPtrArray) runs = g_ptr_array_new_with_free_func (free_run);
  Numbering self = { step, game, promised, by_formation, runs };

  for (guint i = 0; i < pieces->len; i++)
    if (sand_is_known_to_all (pieces->pdata[i]))
      add_to_run (&self, pieces->pdata[i]);
    else
      scatter_hidden (&self, pieces->pdata[i]);

  for (guint i = 0; reinforcements && i < runs->len; i++)
    scatter_reinforcements (&self, ((Run *) runs->pdata[i])->pieces);
  if (!reinforcements && runs->len > 0)
    give_in_order (&self);
}

void
sand_step_number_first (SandStep *step, SandGame *game, guint n_pieces)
{
  g_return_if_fail (SAND_IS_STEP (step));
  g_return_if_fail (SAND_IS_GAME (game));

  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (guint i = 0; i < MIN (n_pieces, sand_game_get_n_pieces (game)); i++)
    if (needs_number (sand_game_get_piece (game, i)))
      g_ptr_array_add (pieces, sand_game_get_piece (game, i));

  number_pieces (step, game, pieces, FALSE);
}

static void
number_changed (SandStep *step, SandGame *game, guint first_change, gboolean reinforcements)
{
  g_autoptr (GPtrArray) pieces = NULL;
  guint64 visit = sand_game_begin_visit (game);

  for (guint i = first_change, end = step->changes->len; i < end; i++)
    {
      SandChange change = g_array_index (step->changes, SandChange, i);
      SandPiece *piece = (SandPiece *) change.entity;

      if ((change.type == SAND_CHANGE_VALUE && change.slot != SAND_SLOT_NUMBER)
          || sand_get_scope (change.entity) != SAND_SCOPE_PIECE || !sand_piece_is_in_game (piece)
          || !sand_entity_visit (change.entity, visit))
        continue;

      if (sand_piece_find_same_number (piece) != NULL)
        store (step, piece, 0);
      if (!needs_number (piece))
        continue;

      if (pieces == NULL)
        pieces = g_ptr_array_new ();
      g_ptr_array_add (pieces, piece);
    }

  if (pieces != NULL)
    number_pieces (step, game, pieces, reinforcements);
}

void
sand_step_number_changed (SandStep *step, SandGame *game, guint first_change)
{
  g_return_if_fail (SAND_IS_STEP (step));

  number_changed (step, game, first_change, FALSE);
}

void
sand_step_number_reinforcements (SandStep *step, SandGame *game, guint first_change)
{
  g_return_if_fail (SAND_IS_STEP (step));

  number_changed (step, game, first_change, TRUE);
}

void
sand_step_keep_numbers (SandStep *step, SandGame *game, SandStep *recorded)
{
  g_return_if_fail (SAND_IS_STEP (step));
  g_return_if_fail (SAND_IS_STEP (recorded));

  for (guint i = 0; i < recorded->changes->len; i++)
    {
      const SandChange *change = &g_array_index (recorded->changes, SandChange, i);
      SandPiece *piece;

      if (change->slot != SAND_SLOT_NUMBER || change->after == NULL || !SAND_IS_PIECE (change->entity))
        continue;

      piece = (SandPiece *) sand_game_find_counterpart (game, change->entity);
      if (piece != NULL && (needs_number (piece) || sand_piece_find_same_number (piece) != NULL)
          && sand_game_lookup_number (game, sand_value_get_int (change->after)) == NULL)
        store (step, piece, sand_value_get_int (change->after));
    }
}
