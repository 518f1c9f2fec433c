/* Mirroring the table: the umpire's ways of putting pieces where their figures stand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-placement.h"

#include "sand-drag.h"
#include "sand-engine-private.h"

static SandPoint
get_place (SandPiece *piece)
{
  return sand_get_point (piece, KEY_AT);
}

static void
set_down (SandResolution *r, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);
  SandPiece *carrier = sand_piece_get_carrier (piece);

  if (carrier == NULL)
    return;

  sand_explain (r, NULL, N_ ("{piece} left {carrier}."), piece, carrier);
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_kind_get_property (kind, slot)->flags & SAND_CARRIER)
      sand_set (r, piece, sand_key_named (sand_kind_get_property (kind, slot)->name), NULL);
}

static void
place (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);
  const SandBoard *board = sand_game_get_board (r->game);
  SandPoint at = sand_argument_point (r, ARG_AT);
  SandBox was;
  gboolean placed = sand_piece_get_box (piece, &was);
  double distance = sand_point_distance (was.centre, at);

  sand_mark_ruling (r);
  if (!placed || distance > 0)
    {
      set_down (r, piece);
      sand_set_point (r, piece, KEY_AT, at);
    }
  if (sand_has_argument (r, ARG_FACING))
    sand_set_number (r, piece, KEY_FACING, sand_argument_number (r, ARG_FACING));

  if (!placed)
    sand_headline (r, N_ ("Put on the map: {piece}"), piece);
  else if (distance > 0 && sand_board_is_grid (board))
    {
      g_autofree char *reference = sand_board_dup_reference (board, sand_board_find_cell (board, at));

      sand_headline (r, N_ ("Put in {cell}: {piece}"), reference, piece);
    }
  else if (distance > 0)
    sand_headline (r, N_ ("{piece} moved {distance}"), piece, sand_inches (distance));
  else
    sand_headline (r, N_ ("{piece} turned to face {degrees}°"), piece,
                   (int) sand_get_number (piece, KEY_FACING));
}

static gboolean
stands_by_itself (SandPiece *piece)
{
  return sand_has (piece, KEY_AT) && sand_piece_get_carrier (piece) == NULL;
}

static gboolean
is_of_formation (SandPiece *piece, SandPiece *member)
{
  return sand_piece_get_side (piece) == sand_piece_get_side (member)
         && g_strcmp0 (sand_get_text (piece, KEY_GROUP), sand_get_text (member, KEY_GROUP)) == 0;
}

GPtrArray *
sand_argument_dup_body (SandResolution *r)
{
  GPtrArray *pieces = sand_argument_dup_pieces (r, ARG_PIECES);
  guint n_kept = 0;

  for (guint i = 0; i < pieces->len; i++)
    if (stands_by_itself (pieces->pdata[i]))
      pieces->pdata[n_kept++] = pieces->pdata[i];
  g_ptr_array_set_size (pieces, (int) n_kept);

  if (pieces->len == 0)
    sand_refuse (r, N_ ("None of these pieces stands on the map by itself."));
  return pieces;
}

/* A headline's count must not give away a hidden piece among the rest. */
static void
confide_in_all (SandResolution *r, GPtrArray *pieces)
{
  SandAudience audience = SAND_EVERYONE;

  for (guint i = 0; i < pieces->len; i++)
    audience &= sand_get_audience (pieces->pdata[i]);
  sand_confide (r, audience);
}

/* The name of a lone piece, or of the formation that @pieces make up; else NULL. */
static const char *
name_body (GPtrArray *pieces)
{
  SandPiece *first = pieces->len > 0 ? pieces->pdata[0] : NULL;
  const char *group = first != NULL ? sand_get_text (first, KEY_GROUP) : NULL;
  guint n_members = 0;

  if (pieces->len == 1)
    return sand_get_name (first);
  if (group == NULL)
    return NULL;

  for (guint i = 0; i < pieces->len; i++)
    if (!is_of_formation (pieces->pdata[i], first))
      return NULL;
  for (guint i = 0; i < sand_game_get_n_pieces (sand_get_game (first)); i++)
    {
      SandPiece *piece = sand_game_get_piece (sand_get_game (first), i);

      n_members += is_of_formation (piece, first) && stands_by_itself (piece)
                   && sand_get_audience (piece) == SAND_EVERYONE;
    }

  return n_members == pieces->len ? group : NULL;
}

void
sand_headline_body (SandResolution *r,
                    GPtrArray *pieces,
                    const char *by_name,
                    const char *by_count,
                    SandArg amount)
{
  const char *name = name_body (pieces);

  confide_in_all (r, pieces);
  if (name != NULL)
    sand_headline (r, by_name, name, amount);
  else
    sand_headline (r, by_count, pieces->len, amount);
}

static void
shift (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_body (r);
  SandPoint by = sand_argument_point (r, ARG_BY);

  sand_mark_ruling (r);
  for (guint i = 0; i < pieces->len; i++)
    {
      SandPoint at = get_place (pieces->pdata[i]);

      sand_set_point (r, pieces->pdata[i], KEY_AT, (SandPoint){ at.x + by.x, at.y + by.y });
    }

  sand_headline_body (r, pieces, N_ ("{piece} moved {distance}"),
                      NP_ ("{n} piece is moved {distance}", "{n} pieces are moved {distance}"),
                      sand_inches (sand_point_distance ((SandPoint){ 0, 0 }, by)));
}

static void
advance (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_body (r);
  double distance = sand_argument_number (r, ARG_DISTANCE);

  sand_mark_ruling (r);
  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];

      sand_set_point (r, piece, KEY_AT,
                      sand_point_advance (get_place (piece), sand_get_number (piece, KEY_FACING), distance));
    }

  if (distance < 0)
    sand_headline_body (r, pieces, N_ ("{piece} fell back {distance}"),
                        NP_ ("{n} piece falls back {distance}", "{n} pieces fall back {distance}"),
                        sand_inches (-distance));
  else
    sand_headline_body (r, pieces, N_ ("{piece} advanced {distance}"),
                        NP_ ("{n} piece advances {distance}", "{n} pieces advance {distance}"),
                        sand_inches (distance));
}

/* The front corner, on the side turned towards, of the box that holds them all, squared to the first. */
static SandPoint
find_pivot (GPtrArray *pieces, gboolean right)
{
  double facing = sand_get_number (pieces->pdata[0], KEY_FACING);
  SandPoint origin = { 0, 0 }, pivot = { right ? -G_MAXDOUBLE : G_MAXDOUBLE, G_MAXDOUBLE };

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPoint corners[4];
      SandBox box;

      sand_piece_get_box (pieces->pdata[i], &box);
      sand_box_get_corners (&box, corners);
      for (int j = 0; j < 4; j++)
        {
          SandPoint upright = sand_point_rotate (corners[j], origin, -facing);

          pivot.x = right ? MAX (pivot.x, upright.x) : MIN (pivot.x, upright.x);
          pivot.y = MIN (pivot.y, upright.y);
        }
    }

  return sand_point_rotate (pivot, origin, facing);
}

static void
turn (SandResolution *r, SandPiece *piece, double degrees)
{
  sand_set_number (r, piece, KEY_FACING, sand_get_number (piece, KEY_FACING) + degrees);
}

static void
wheel (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_body (r);
  double degrees = sand_argument_number (r, ARG_DEGREES);
  SandPoint pivot;

  if (pieces->len == 0)
    return;

  sand_mark_ruling (r);
  pivot = find_pivot (pieces, degrees > 0);
  for (guint i = 0; i < pieces->len; i++)
    {
      sand_set_point (r, pieces->pdata[i], KEY_AT,
                      sand_point_rotate (get_place (pieces->pdata[i]), pivot, degrees));
      turn (r, pieces->pdata[i], degrees);
    }

  if (degrees < 0)
    sand_headline_body (r, pieces, N_ ("{piece} wheeled {degrees}° left"),
                        NP_ ("{n} piece wheels {degrees}° left", "{n} pieces wheel {degrees}° left"),
                        sand_arg_number (-degrees));
  else
    sand_headline_body (r, pieces, N_ ("{piece} wheeled {degrees}° right"),
                        NP_ ("{n} piece wheels {degrees}° right", "{n} pieces wheel {degrees}° right"),
                        sand_arg_number (degrees));
}

static void
about_face (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_body (r);
  const char *name = name_body (pieces);

  sand_mark_ruling (r);
  for (guint i = 0; i < pieces->len; i++)
    turn (r, pieces->pdata[i], 180);

  confide_in_all (r, pieces);
  if (name != NULL)
    sand_headline (r, N_ ("{piece} faced about"), name);
  else
    sand_headline (r, NP_ ("{n} piece faces about", "{n} pieces face about"), pieces->len);
}

static SandValue *
supply_place (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandBox box;

  if (piece == NULL || !sand_request_was_given (request, ARG_FACING) || !sand_piece_get_box (piece, &box))
    return NULL;

  return sand_value_new_position (request->game, box.centre);
}

#define PIECES                                                                                               \
  {                                                                                                          \
    .property = {                                                                                            \
      "pieces",                                                                                              \
      N_ ("Pieces"),                                                                                         \
      .type = SAND_VALUE_LIST,                                                                               \
      .flags = SAND_REQUIRED,                                                                                \
      .item = &sand_piece_item                                                                               \
    }                                                                                                        \
  }

static const SandArgument place_arguments[] = {
  { .property = { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED } },
  { .property = { "at", N_ ("Position"), .type = SAND_VALUE_POINT, .flags = SAND_REQUIRED },
    .supply = supply_place },
  { .property = { "facing", N_ ("Facing"), .type = SAND_VALUE_ANGLE } },
  { .property = { 0 } },
};

static const SandArgument shift_arguments[] = {
  PIECES,
  { .property = { "by", N_ ("Offset"), N_ ("To the right and down."), .type = SAND_VALUE_POINT,
                  .flags = SAND_REQUIRED | SAND_OFFSET } },
  { .property = { 0 } },
};

static const SandArgument advance_arguments[] = {
  PIECES,
  { .property = { "distance", N_ ("Distance"), N_ ("Negative to fall back."), .type = SAND_VALUE_DISTANCE,
                  .flags = SAND_REQUIRED, .min = -SAND_MAX_TABLE, .max = SAND_MAX_TABLE } },
  { .property = { 0 } },
};

static const SandArgument wheel_arguments[] = {
  PIECES,
  { .property = { "degrees", N_ ("Degrees"), N_ ("To the right, or to the left if negative."),
                  .type = SAND_VALUE_NUMBER, .flags = SAND_REQUIRED, .min = -360, .max = 360 } },
  { .property = { 0 } },
};

static const SandArgument about_face_arguments[] = {
  PIECES,
  { .property = { 0 } },
};

#define FLAGS (SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL)

static const SandAction actions[] = {
  { "place", N_ ("Place"), N_ ("Puts a piece where its figures stand."), .flags = FLAGS,
    .arguments = place_arguments, .run = place },
  { "shift", N_ ("Shift"), N_ ("Moves several pieces by the same offset."), .flags = FLAGS,
    .arguments = shift_arguments, .run = shift },
  { "advance", N_ ("Advance"), N_ ("Moves each piece straight ahead."), .flags = FLAGS,
    .arguments = advance_arguments, .run = advance },
  { "wheel", N_ ("Wheel"), N_ ("Turns pieces as one body about their inner front corner."), .flags = FLAGS,
    .arguments = wheel_arguments, .run = wheel },
  { "about-face", N_ ("About Face"), N_ ("Turns each piece round where it stands."), .flags = FLAGS,
    .arguments = about_face_arguments, .run = about_face },
};

void
sand_placement_define (SandRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_action (rules, &sand_move_together_action);
}
