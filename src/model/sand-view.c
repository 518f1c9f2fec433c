/* What one audience may see of a game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

struct _SandView
{
  GObject parent_instance;

  SandGame *game;
  SandAudience
    watchers; /* the sides that are looking, all of which must be allowed to; none for the umpire */
};

G_DEFINE_FINAL_TYPE (SandView, sand_view, G_TYPE_OBJECT)

static guint stepped_signal;

static void
sand_view_finalize (GObject *object)
{
  g_object_unref (SAND_VIEW (object)->game);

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

static SandView *
sand_view_new (SandGame *game, SandAudience watchers)
{
  SandView *self = g_object_new (SAND_TYPE_VIEW, NULL);

  self->game = g_object_ref (game);
  self->watchers = watchers;
  g_signal_connect_object (game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  return self;
}

SandView *
sand_view_new_like (SandView *self, SandGame *game)
{
  return sand_view_new (game, self->watchers);
}

SandView *
sand_view_new_for_umpire (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return sand_view_new (game, SAND_UMPIRE_ONLY);
}

SandView *
sand_view_new_for_table (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return sand_view_new (game, SAND_EVERYONE >> (SAND_MAX_SIDES - MAX (sand_game_get_n_sides (game), 1)));
}

SandView *
sand_view_new_for_side (SandSide *side)
{
  g_return_val_if_fail (SAND_IS_SIDE (side), NULL);

  return sand_view_new (sand_get_game (side), sand_side_get_audience (side));
}

SandView *
sand_view_new_by_name (SandGame *game, const char *name, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  SandSide *side = sand_game_lookup_side (game, name);
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *suggestion = NULL;

  if (side != NULL)
    return sand_view_new_for_side (side);
  if (sand_word_matches (name, "table"))
    return sand_view_new_for_table (game);
  if (sand_word_matches (name, "umpire"))
    return sand_view_new_for_umpire (game);

  names = g_ptr_array_new ();
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_ptr_array_add (names, (gpointer) sand_get_id (sand_game_get_side (game, i)));
  g_ptr_array_add (names, "table");
  suggestion = sand_word_suggest (name, names);
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no side “%s”. %s"), name, suggestion);
  return NULL;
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

  return (audience & self->watchers) == self->watchers;
}

gboolean
sand_view_shows (SandView *self, SandAnyEntity entity)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);

  return entity.base != NULL
         && (sand_view_is_umpire (self) || sand_view_is_among (self, sand_get_audience (entity)));
}

gboolean
sand_view_reveals (SandView *self, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), FALSE);

  const SandProperty *property = sand_find_property (entity, key);

  return property != NULL
         && (sand_view_is_umpire (self)
             || sand_view_is_among (self, sand_get_property_audience (entity, property)));
}

typedef struct
{
  SandView *view;
  gboolean found;
} Search;

static void
look_for_hidden (gpointer id, gpointer data)
{
  Search *search = data;
  SandPiece *piece = sand_game_lookup_piece (search->view->game, id);

  search->found |= piece != NULL && !sand_view_shows (search->view, piece);
}

static gboolean
names_hidden_piece (SandView *self, const SandProperty *property, const SandValue *value)
{
  Search search = { self, FALSE };

  sand_property_foreach_piece (property, value, look_for_hidden, &search);
  return search.found;
}

SandValue *
sand_view_dup (SandView *self, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), NULL);

  const SandProperty *property = sand_find_property (entity, key);
  g_autoptr (SandValue) value = NULL;
  g_autoptr (GPtrArray) shown = NULL;

  if (!sand_view_reveals (self, entity, key))
    return NULL;

  value = property->disguise != NULL && !sand_view_is_umpire (self) ? property->disguise (entity.base)
                                                                    : sand_dup (entity, key);
  if (value == NULL || sand_view_is_umpire (self) || !names_hidden_piece (self, property, value))
    return g_steal_pointer (&value);
  if (property->type != SAND_VALUE_LIST)
    return NULL;

  shown = g_ptr_array_new ();
  for (guint i = 0; i < sand_value_get_length (value); i++)
    if (!names_hidden_piece (self, property->item, sand_value_get_item (value, i)))
      g_ptr_array_add (shown, sand_value_ref (sand_value_get_item (value, i)));

  return shown->len > 0 || property->link != NULL
           ? sand_value_new_list ((SandValue **) shown->pdata, shown->len)
           : NULL;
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

  return sand_game_get_board (self->game);
}

GPtrArray *
sand_view_dup_pieces (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  GPtrArray *pieces = g_ptr_array_sized_new (sand_game_get_n_pieces (self->game));

  for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
    if (sand_view_shows (self, sand_game_get_piece (self->game, i)))
      g_ptr_array_add (pieces, sand_game_get_piece (self->game, i));

  return pieces;
}

SandPiece *
sand_view_lookup_piece (SandView *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  SandPiece *piece = sand_game_lookup_piece (self->game, id);

  return sand_view_shows (self, piece) ? piece : NULL;
}

GPtrArray *
sand_view_dup_steps (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  SandHistory *history = sand_game_get_history (self->game);
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < sand_history_get_length (history); i++)
    if (sand_view_is_among (self, sand_history_get_step (history, i)->audience))
      g_ptr_array_add (steps, sand_history_get_step (history, i));

  return steps;
}

static const SandLine *
next_line (SandView *self, SandStep *step, guint *index)
{
  while (*index < step->lines->len)
    if (sand_view_is_among (self, g_array_index (step->lines, SandLine, (*index)++).audience))
      return &g_array_index (step->lines, SandLine, *index - 1);

  return NULL;
}

static gboolean
read_alike (SandView *self, SandStep *a, SandStep *b)
{
  if (!sand_message_equal (a->headline, b->headline))
    return FALSE;

  for (guint i = 0, j = 0;;)
    {
      const SandLine *first = next_line (self, a, &i), *second = next_line (self, b, &j);
      g_autofree char *first_text = first != NULL ? sand_line_translate (first) : NULL;
      g_autofree char *second_text = second != NULL ? sand_line_translate (second) : NULL;

      if (first == NULL || g_strcmp0 (first_text, second_text) != 0)
        return first == second;
    }
}

gboolean
sand_view_sees_correction (SandView *self, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), FALSE);
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  for (; step->earlier != NULL; step = step->earlier)
    if (step->amended && sand_view_is_among (self, step->earlier->audience)
        && (sand_view_is_umpire (self) || !read_alike (self, step, step->earlier)))
      return TRUE;

  return FALSE;
}

SandLook
sand_view_get_look (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), ((SandLook){ 0 }));
  g_return_val_if_fail (SAND_IS_PIECE (piece), ((SandLook){ 0 }));

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  SandLook look = { .symbol = info->symbol };

  if (!sand_piece_is_in_game (piece))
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

  if (info->reach != NULL && sand_piece_is_in_game (piece))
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

  if (info->grid_marks == NULL || board == NULL || !sand_board_is_grid (board)
      || !sand_piece_is_in_game (piece))
    return NULL;

  marks = g_malloc0 ((gsize) (sand_board_get_width (board) * sand_board_get_height (board)));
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

  if (sand_piece_get_box (piece, &box) && info->count_steps != NULL && sand_piece_is_in_game (piece)
      && sand_game_follows_map (sand_get_game (piece)))
    return info->count_steps (self, piece, to);

  return sand_point_count_squares (box.centre, to);
}

char *
sand_view_describe (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (piece));
  char *line = info->describe != NULL && sand_piece_is_in_game (piece) ? info->describe (self, piece) : NULL;

  return line != NULL ? line : g_strdup (_ (info->label));
}

SandGame *
sand_view_get_game (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return self->game;
}
