/* What one audience may see of a game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"
#include "sand-redacted-copy.h"
#include "sand-redaction.h"

struct _SandView
{
  GObject parent_instance;

  SandGame *source;
  SandRedactedCopy *copy; /* the source's; NULL if the source holds nothing that the viewer may not see */
  SandGame *heard;        /* whichever of those two it repeats the signal of */
  gulong handler;
  SandAudience watchers;
  int side; /* its index, or -1 for the umpire and the table */
  char *seat, *seat_key;
};

G_DEFINE_FINAL_TYPE (SandView, sand_view, G_TYPE_OBJECT)

static guint stepped_signal;

static void
sand_view_finalize (GObject *object)
{
  SandView *self = SAND_VIEW (object);

  g_clear_signal_handler (&self->handler, self->heard);
  g_clear_pointer (&self->copy, sand_redacted_copy_release);
  g_object_unref (self->source);
  g_free (self->seat);
  g_free (self->seat_key);

  G_OBJECT_CLASS (sand_view_parent_class)->finalize (object);
}

static void
sand_view_class_init (SandViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_view_finalize;

  stepped_signal = g_signal_new ("stepped", SAND_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, SAND_TYPE_STEP, G_TYPE_INT);
}

static void
sand_view_init (SandView *self)
{
}

static void
on_stepped (SandView *self, SandStep *step, SandMotion motion)
{
  g_signal_emit (self, stepped_signal, 0, step, motion);
}

static SandGame *
get_game (SandView *self)
{
  return self->copy != NULL ? sand_redacted_copy_catch_up (self->copy) : self->source;
}

static SandView *
sand_view_new (SandGame *source, SandAudience watchers, int side, const SandSeat *seat, gboolean needs_copy)
{
  SandView *self = g_object_new (SAND_TYPE_VIEW, NULL);

  self->source = g_object_ref (source);
  self->watchers = watchers;
  self->side = side;
  if (seat != NULL)
    {
      self->seat = g_strdup (seat->id);
      self->seat_key = sand_seat_dup_key (seat);
    }
  if (needs_copy)
    {
      self->copy = sand_game_get_redacted_copy (source, watchers, self->seat_key);
      sand_redacted_copy_hold (self->copy);
    }

  self->heard = get_game (self);
  self->handler = g_signal_connect_swapped (self->heard, "stepped", G_CALLBACK (on_stepped), self);
  return self;
}

SandView *
sand_view_new_like (SandView *self, SandGame *game)
{
  SandView *view = sand_view_new (game, self->watchers, self->side, NULL, FALSE);

  view->seat = g_strdup (self->seat);
  view->seat_key = g_strdup (self->seat_key);
  return view;
}

SandView *
sand_view_new_for_umpire (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return sand_view_new (game, SAND_UMPIRE_ONLY, -1, NULL, FALSE);
}

SandView *
sand_view_new_for_table (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return sand_view_new (game, SAND_EVERYONE >> (SAND_MAX_SIDES - MAX (sand_game_get_n_sides (game), 1)), -1,
                        NULL, TRUE);
}

SandView *
sand_view_new_for_side (SandSide *side)
{
  g_return_val_if_fail (SAND_IS_SIDE (side), NULL);

  return sand_view_new (sand_get_game (side), sand_side_get_audience (side), (int) sand_side_get_index (side),
                        NULL, TRUE);
}

SandView *
sand_view_new_for_seat (const SandSeat *seat)
{
  g_return_val_if_fail (seat != NULL, NULL);

  return sand_view_new (sand_get_game (seat->side), sand_side_get_audience (seat->side),
                        (int) sand_side_get_index (seat->side), seat, TRUE);
}

/* Only the seats that everyone knows of are suggested, since it may be a player who is asking. */
static char *
dup_suggestion (SandGame *game, const char *name)
{
  g_autoptr (SandView) table = sand_view_new_for_table (game);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  GPtrArray *seats = sand_game_get_seats (get_game (table));

  for (guint i = 0; i < seats->len; i++)
    g_ptr_array_add (names, (gpointer) ((const SandSeat *) seats->pdata[i])->id);
  g_ptr_array_add (names, "table");
  return sand_word_suggest (name, names);
}

SandView *
sand_view_new_by_name (SandGame *game, const char *name, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  SandSide *side = sand_game_lookup_side (game, name);
  g_autofree char *suggestion = NULL;

  if (side != NULL)
    return sand_view_new_for_side (side);
  if (sand_word_matches (name, "table"))
    return sand_view_new_for_table (game);
  if (sand_word_matches (name, "umpire"))
    return sand_view_new_for_umpire (game);
  if (sand_game_lookup_seat (game, name) != NULL)
    return sand_view_new_for_seat (sand_game_lookup_seat (game, name));

  suggestion = dup_suggestion (game, name);
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no side “%s”. %s"), name, suggestion);
  return NULL;
}

GPtrArray *
sand_game_dup_players_views (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  GPtrArray *views = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (views, sand_view_new_for_table (game));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_ptr_array_add (views, sand_view_new_for_side (sand_game_get_side (game, i)));

  return views;
}

gboolean
sand_view_is_umpire (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);

  return self->watchers == SAND_UMPIRE_ONLY;
}

gboolean
sand_view_is_among (SandView *self, SandAudience audience)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);

  return sand_audience_includes (audience, self->watchers);
}

SandAudience
sand_view_get_watchers (SandView *self)
{
  return self->watchers;
}

const char *
sand_view_get_seat_key (SandView *self)
{
  return self->seat_key;
}

SandSide *
sand_view_get_own_side (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return self->side >= 0 ? sand_game_get_side (get_game (self), self->side) : NULL;
}

const char *
sand_view_get_seat (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return self->seat;
}

/* What stands for @entity in the view's own game, or NULL. */
static SandEntity *
find_own (SandView *self, SandAnyEntity entity)
{
  SandGame *game;

  if (entity.base == NULL || self->watchers == SAND_UMPIRE_ONLY)
    return entity.base;

  game = get_game (self);
  return sand_game_find_counterpart (game, entity.base);
}

static SandPiece *
find_own_piece (SandView *self, SandPiece *piece)
{
  return (SandPiece *) find_own (self, piece);
}

gboolean
sand_view_commands (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);

  piece = find_own_piece (self, piece);
  if (piece == NULL || sand_view_is_umpire (self))
    return piece != NULL;

  if (self->side < 0 || sand_piece_get_side (piece) != sand_view_get_own_side (self))
    return FALSE;

  return self->seat == NULL || g_str_equal (sand_piece_get_seat (piece)->id, self->seat);
}

gboolean
sand_view_shows (SandView *self, SandAnyEntity entity)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);

  return find_own (self, entity) != NULL;
}

gboolean
sand_view_reveals (SandView *self, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), FALSE);

  SandEntity *own = find_own (self, entity);
  const SandProperty *property = own != NULL ? sand_find_property (own, key) : NULL;

  if (property == NULL || (!sand_view_is_umpire (self) && sand_property_is_plainly_secret (property)))
    return FALSE;
  if (!sand_property_is_derived (property))
    return !sand_is_withheld (own, key);

  return sand_view_is_umpire (self) || sand_view_is_among (self, sand_get_property_audience (own, property));
}

SandValue *
sand_view_dup (SandView *self, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), NULL);

  return sand_view_reveals (self, entity, key) ? sand_dup (find_own (self, entity), key) : NULL;
}

int
sand_view_get_int (SandView *self, SandAnyEntity entity, const SandIntKey *key)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), 0);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), 0);

  g_autoptr (SandValue) value = sand_view_dup (self, entity, key);

  return value != NULL ? sand_value_get_int (value) : 0;
}

const SandBoard *
sand_view_get_board (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return sand_game_get_board (get_game (self));
}

GPtrArray *
sand_view_dup_pieces (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  SandGame *game = get_game (self);
  GPtrArray *pieces = g_ptr_array_sized_new (sand_game_get_n_pieces (game));

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_ptr_array_add (pieces, sand_game_get_piece (game, i));

  return pieces;
}

SandPiece *
sand_view_lookup_piece (SandView *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return sand_game_lookup_piece (get_game (self), id);
}

GPtrArray *
sand_view_dup_steps (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  SandHistory *history = sand_game_get_history (get_game (self));
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < sand_history_get_length (history); i++)
    if (sand_view_is_among (self, sand_history_get_step (history, i)->audience))
      g_ptr_array_add (steps, sand_history_get_step (history, i));

  return steps;
}

gboolean
sand_view_sees_correction (SandView *self, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  return sand_step_shows_correction (step, self->watchers);
}

static gboolean
is_in_game (SandPiece *piece)
{
  return piece != NULL && sand_piece_is_in_game (piece);
}

SandLook
sand_view_get_look (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), ((SandLook){ 0 }));
  g_return_val_if_fail (SAND_IS_PIECE (piece), ((SandLook){ 0 }));

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  SandLook look = { .symbol = info->symbol };

  piece = find_own_piece (self, piece);
  if (!is_in_game (piece))
    look.condition = SAND_CONDITION_GONE;
  else if (info->look != NULL)
    info->look (self, piece, &look);

  look.hidden = sand_view_is_umpire (self) && look.condition != SAND_CONDITION_GONE
                && sand_get_audience (piece) != SAND_EVERYONE;
  return look;
}

SandReach
sand_view_get_reach (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), ((SandReach){ 0 }));
  g_return_val_if_fail (SAND_IS_PIECE (piece), ((SandReach){ 0 }));

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  SandReach reach = { 0 };

  piece = find_own_piece (self, piece);
  if (info->reach != NULL && is_in_game (piece))
    info->reach (self, piece, &reach);

  return reach;
}

guint8 *
sand_view_dup_grid_marks (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  const SandBoard *board = sand_view_get_board (self);
  guint8 *marks;

  piece = find_own_piece (self, piece);
  if (info->grid_marks == NULL || board == NULL || !sand_board_is_grid (board) || !is_in_game (piece))
    return NULL;

  marks = g_malloc0 ((gsize) sand_board_get_columns (board) * sand_board_get_rows (board));
  info->grid_marks (self, piece, marks);
  return marks;
}

int
sand_view_count_steps (SandView *self, SandPiece *piece, SandPoint to)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), 0);
  g_return_val_if_fail (SAND_IS_PIECE (piece), 0);

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  SandBox box;

  piece = find_own_piece (self, piece);
  if (piece == NULL)
    return 0;
  if (sand_piece_get_box (piece, &box) && info->count_steps != NULL && sand_piece_is_in_game (piece)
      && sand_game_follows_map (sand_get_game (piece)))
    return info->count_steps (self, piece, to);

  return sand_board_count_cells (sand_view_get_board (self), box.centre, to);
}

char *
sand_view_describe (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  SandPiece *own = find_own_piece (self, piece);
  char *line = info->describe != NULL && is_in_game (own) ? info->describe (self, own) : NULL;

  return line != NULL ? line : g_strdup (_ (info->label));
}

SandGame *
sand_view_get_game (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return get_game (self);
}

SandGame *
sand_view_get_original (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return self->source;
}

SandStep *
sand_view_dup_redacted_step (SandView *self, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);

  return sand_redact_step (step, self->watchers, self->seat_key);
}
