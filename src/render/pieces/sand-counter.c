/* Reads a piece's appearance through a view.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter.h"

#include <math.h>

#include "sand-emblem.h"
#include "sand-land.h"
#include "sand-shared-keys.h"

#define NEUTRAL 0x857a68
/* In inches. */
#define LARGEST_SEAT 1.5
#define LEADER_SEAT 0.95
/* In cells: a counter's side, and how far a stack leans with each counter and at most. */
#define COUNTER_SIZE 0.65
#define STACK_STEP 0.085
#define STACK_LEAN 0.2

SandFamily
sand_symbol_get_family (SandSymbol symbol)
{
  switch (symbol)
    {
    case SAND_SYMBOL_BUILDING:
      return SAND_FAMILY_BUILDING;
    case SAND_SYMBOL_LOCOMOTIVE:
    case SAND_SYMBOL_CARRIAGE:
    case SAND_SYMBOL_HORSE_WAGON:
    case SAND_SYMBOL_OPEN_WAGON:
    case SAND_SYMBOL_ARMOURED_WAGON:
    case SAND_SYMBOL_GUN_WAGON:
      return SAND_FAMILY_TRAIN;
    case SAND_SYMBOL_ROWING_BOAT:
    case SAND_SYMBOL_SAILING_BOAT:
    case SAND_SYMBOL_SCREW_STEAMER:
    case SAND_SYMBOL_PADDLE_STEAMER:
      return SAND_FAMILY_BOAT;
    case SAND_SYMBOL_MARKER:
    case SAND_SYMBOL_LEADER:
    case SAND_SYMBOL_TRACK_CUT:
    case SAND_SYMBOL_WORKS:
      return SAND_FAMILY_TOKEN;
    case SAND_SYMBOL_REGION:
      return SAND_FAMILY_REGION;
    default:
      if (symbol >= SAND_SYMBOL_SOURCE)
        return SAND_FAMILY_FIXTURE;
      return symbol >= SAND_SYMBOL_SWORDSMAN ? SAND_FAMILY_FIGURE : SAND_FAMILY_TROOPS;
    }
}

gboolean
sand_symbol_is_door (SandSymbol symbol)
{
  return symbol >= SAND_SYMBOL_SHUT_DOOR && symbol <= SAND_SYMBOL_SEALED_DOOR;
}

gboolean
sand_symbol_fills_zone (SandSymbol symbol)
{
  return symbol == SAND_SYMBOL_ROOF || symbol == SAND_SYMBOL_RUIN;
}

gboolean
sand_counter_is_crowd (const SandCounter *self)
{
  return self->family == SAND_FAMILY_FIGURE && self->look.strength > 0 && self->look.full_strength == 0;
}

gunichar
sand_side_get_initial (SandSide *side)
{
  const char *name = sand_get_name (side), *space = strchr (name, ' ');

  /* A short first word is most likely an article. */
  return g_unichar_toupper (
    g_utf8_get_char (space != NULL && space - name <= 3 && space[1] != '\0' ? space + 1 : name));
}

static void
read_marks (SandSideMark *marks, SandGame *game, SandAudience sides)
{
  for (guint i = 0, n_marks = 0;
       sides != 0 && i < sand_game_get_n_sides (game) && n_marks < SAND_MOST_SIDE_MARKS; i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      if (sides & sand_side_get_audience (side))
        marks[n_marks++] = (SandSideMark){ (int) i, sand_colour_parse (sand_side_get_colour (side)),
                                           sand_side_get_initial (side) };
    }
}

static SandMaterial
read_material (SandView *view, SandPiece *building)
{
  static const char *const names[] = { "mud-brick", "timber", "brick", "stone" };
  g_autoptr (SandValue) construction = sand_view_dup (view, building, KEY_CONSTRUCTION);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (sand_value_get_text (construction), names[i]) == 0)
      return (SandMaterial) i;

  return SAND_MATERIAL_MUD_BRICK;
}

static void
find_bounds (SandCounter *self)
{
  double breadth = MIN (self->box.width, self->box.depth);
  /* Sails, oars and paddle boxes stand out from a hull. */
  double overhang = self->family == SAND_FAMILY_BOAT ? 0.6 * breadth : 0.25 * MIN (breadth, 2);

  self->bounds = sand_bounds_grow (sand_box_get_bounds (&self->box),
                                   overhang + (self->family == SAND_FAMILY_BUILDING ? 0.7 : 0.25));
  if (self->area != NULL)
    {
      SandPath outline = sand_counter_dup_outline (self);

      self->bounds = sand_bounds_join (self->bounds, sand_path_get_bounds (&outline));
      g_free (outline.points);
    }
}

SandPath
sand_counter_dup_outline (const SandCounter *self)
{
  guint n_points = sand_value_get_length (self->area);
  SandPath outline = { g_new (SandPoint, n_points), n_points, TRUE };

  for (guint i = 0; i < n_points; i++)
    outline.points[i] = sand_value_get_point (sand_value_get_item (self->area, i));
  return outline;
}

/* A region that has no place of its own stands at the mean of its corners. */
static gboolean
read_area (SandCounter *self, SandView *view, gboolean placed)
{
  g_autoptr (SandValue) area = sand_view_dup_role (view, self->piece, SAND_ROLE_OUTLINE);
  guint n_points = sand_value_get_length (area);

  if (n_points < 3)
    return placed;
  self->area = area;
  for (guint i = 0; i < n_points && !placed; i++)
    self->box.centre = sand_point_between (
      self->box.centre, sand_value_get_point (sand_value_get_item (area, i)), 1.0 / (i + 1));
  return TRUE;
}

/* A single figure that is known only by a number, such as "Prisoner 4". */
static gboolean
is_one_of_many (const SandCounter *self)
{
  const char *space = self->family == SAND_FAMILY_FIGURE ? strrchr (sand_get_name (self->piece), ' ') : NULL;

  return space != NULL && self->side >= 0 && self->look.strength == 0 && self->look.full_strength == 0
         && self->look.symbol != SAND_SYMBOL_BLIND
         && g_ascii_string_to_unsigned (space + 1, 10, 1, 999, NULL, NULL);
}

/* The end of a name such as "Mob K", or else two letters of its last word. A bare number would be taken for a
 * size. */
static void
read_tag (SandCounter *self)
{
  const char *name = sand_get_name (self->piece), *space = strrchr (name, ' ');
  const char *word = space != NULL && space[1] != '\0' ? space + 1 : name;
  gboolean numeric = g_ascii_isdigit (*word) && !is_one_of_many (self);
  int number = sand_piece_get_number (self->piece);

  /* Any other number on him would be taken for the one that he is called out by. */
  if (is_one_of_many (self) && number > 0 && number < 1000)
    {
      g_snprintf (self->tag, sizeof self->tag, "%d", number);
      return;
    }

  self->tag[0] = '#';
  g_utf8_strncpy (self->tag + numeric, word, g_utf8_strlen (word, -1) <= 3 ? 3 : 2);
}

static void
fill_zone (SandCounter *self, const SandBoard *board)
{
  const SandTerrain *zone =
    board != NULL ? sand_board_find_terrain (board, SAND_TERRAIN_ZONE, self->box.centre) : NULL;

  self->box = zone != NULL ? sand_bounds_to_box (zone->bounds) : (SandBox){ self->box.centre, 2, 2, 0 };
}

static void
fit_to_cell (SandCounter *self, SandView *view)
{
  self->stacks = TRUE;
  self->box.width = self->box.depth =
    COUNTER_SIZE * (sand_board_has_hexes (sand_view_get_board (view)) ? 1 : 1.15);
  if (!self->look.directed)
    self->box.facing = 0;

  for (const char *const *name = self->look.factors; name != NULL && *name != NULL; name++)
    if (self->n_factors < SAND_MOST_FACTORS && sand_has (self->piece, sand_key_named (*name))
        && sand_view_reveals (view, self->piece, sand_key_named (*name)))
      self->factors[self->n_factors++] = sand_view_get_int (view, self->piece, sand_key_named (*name));
}

gboolean
sand_counter_init (SandCounter *self, SandView *view, SandPiece *piece)
{
  SandSide *side = sand_view_reveals (view, piece, KEY_SIDE) ? sand_piece_get_side (piece) : NULL;
  const SandBoard *board = sand_view_get_board (view);
  gboolean placed;

  *self = (SandCounter){
    .piece = piece,
    .look = sand_view_get_look (view, piece),
    .side = side != NULL ? (int) sand_side_get_index (side) : -1,
    .colour = side != NULL ? sand_colour_parse (sand_side_get_colour (side)) : NEUTRAL,
    .seed = g_str_hash (sand_get_id (piece)),
    .initial = side != NULL ? sand_side_get_initial (side) : 0,
    .picture = sand_view_peek_picture (view, piece),
  };
  self->family = sand_symbol_get_family (self->look.symbol);
  if (self->look.colour != NULL)
    self->colour = sand_colour_parse (self->look.colour);
  read_marks (self->allies, sand_view_get_game (view), self->look.allies);
  read_marks (self->attackers, sand_view_get_game (view), self->look.attackers);

  if (self->family == SAND_FAMILY_BUILDING)
    {
      self->floors = sand_view_get_int (view, piece, KEY_FLOORS);
      self->material = read_material (view, piece);
      self->land = sand_board_get_land (board);
    }
  else if (self->family == SAND_FAMILY_BOAT || self->family == SAND_FAMILY_TRAIN)
    {
      g_autoptr (SandValue) guns = sand_view_dup (view, piece, KEY_GUNS);

      self->guns = (int) sand_value_get_length (guns);
    }

  placed = sand_piece_get_box (piece, &self->box);
  if (self->family == SAND_FAMILY_REGION)
    placed = read_area (self, view, placed);
  else if (self->look.symbol == SAND_SYMBOL_BLIND || sand_counter_is_crowd (self) || is_one_of_many (self))
    read_tag (self);
  else if (sand_symbol_fills_zone (self->look.symbol))
    fill_zone (self, board);
  else if (sand_symbol_is_door (self->look.symbol) && board != NULL && sand_board_is_grid (board))
    self->box.facing = sand_board_get_door_facing (board, (int) lround (self->box.centre.x),
                                                   (int) lround (self->box.centre.y));
  else if ((self->family == SAND_FAMILY_TROOPS || self->family == SAND_FAMILY_TOKEN)
           && sand_board_is_grid (board))
    fit_to_cell (self, view);
  /* A piece of no size could be neither seen nor picked up. */
  self->box.width = MAX (self->box.width, 0.25);
  self->box.depth = MAX (self->box.depth, 0.25);
  self->home = self->box;
  find_bounds (self);

  return placed && self->look.condition != SAND_CONDITION_GONE && sand_piece_get_carrier (piece) == NULL
         && sand_view_shows (view, piece) && sand_view_reveals (view, piece, KEY_AT);
}

void
sand_counter_seat (SandCounter *self, const SandCounter *carrier, guint seat, guint n_seats)
{
  const SandBox *host = &carrier->box;
  double along = seat - (n_seats - 1) / 2.0;
  SandPoint centre = host->centre;
  double size;

  if (carrier->family == SAND_FAMILY_FIGURE || carrier->stacks)
    {
      /* Followers and baggage trail in an arc along the bottom of the square. */
      host = &carrier->home;
      size = host->width * 0.42;
      centre = sand_point_advance (host->centre, 180 - along * MIN (42, 300.0 / n_seats), host->width * 0.56);
    }
  else if (carrier->family >= SAND_FAMILY_TROOPS)
    {
      /* A leader's post is at the rear of his unit, where he hides nothing. */
      size = carrier->nesting > 0 ? host->depth * 0.6 : LEADER_SEAT;
      centre = sand_point_advance (centre, host->facing, -(host->depth / 2 + size * 0.42));
      centre = sand_point_advance (centre, host->facing + 90, along * size);
    }
  else
    {
      gboolean lengthwise = host->depth >= host->width;
      double room = MAX (host->width, host->depth) * (carrier->family == SAND_FAMILY_BOAT ? 0.5 : 0.85);

      size = MIN (MIN (LARGEST_SEAT, MIN (host->width, host->depth) * 0.8), room / n_seats / 1.1);
      if (carrier->family == SAND_FAMILY_BOAT)
        centre = sand_point_advance (centre, host->facing, -(host->depth * 0.44 - size * 0.55 * n_seats));
      centre = sand_point_advance (centre, host->facing + (lengthwise ? 180 : 90), along * size * 1.1);
    }

  self->nesting = carrier->nesting + 1;
  self->box = (SandBox){ centre, size, size, host->facing };
  find_bounds (self);
}

void
sand_counter_fan (SandCounter *self, guint rank, guint n_ranked)
{
  guint across = (guint) ceil (sqrt (n_ranked)), rows = (n_ranked + across - 1) / across;
  guint row = rank / across, in_row = MIN (across, n_ranked - row * across);
  double size = n_ranked == 1 ? 1 : n_ranked == 2 ? 0.76 : 1.3 / across, pitch = 1.04 / across;
  SandPoint offset = { (rank % across - (in_row - 1) / 2.0) * pitch, (row - (rows - 1) / 2.0) * pitch };

  if (self->stacks)
    {
      offset.x = offset.y =
        ((n_ranked - 1) / 2.0 - rank) * MIN (STACK_STEP, STACK_LEAN / MAX (n_ranked - 1, 1));
      size = 1;
    }
  else if (n_ranked == 2)
    offset = (SandPoint){ offset.x * 0.85, offset.x * 0.85 };
  self->rank = rank;
  self->n_ranked = n_ranked;
  self->box = (SandBox){ { self->home.centre.x + offset.x, self->home.centre.y + offset.y },
                         self->home.width * size,
                         self->home.depth * size,
                         self->home.facing };
  find_bounds (self);
}

static gboolean
looks_equal (const SandLook *a, const SandLook *b)
{
  return a->symbol == b->symbol && a->condition == b->condition && a->strength == b->strength
         && a->full_strength == b->full_strength && a->markers == b->markers && a->acted == b->acted
         && a->armoured == b->armoured && a->directed == b->directed && a->veiled == b->veiled
         && a->hidden == b->hidden && a->allies == b->allies && a->attackers == b->attackers;
}

static gboolean
boxes_equal (const SandBox *a, const SandBox *b)
{
  return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->width == b->width
         && a->depth == b->depth && a->facing == b->facing;
}

gboolean
sand_counter_equal (const SandCounter *a, const SandCounter *b)
{
  return a->piece == b->piece && looks_equal (&a->look, &b->look) && boxes_equal (&a->box, &b->box)
         && a->nesting == b->nesting && a->side == b->side && a->colour == b->colour && a->guns == b->guns
         && a->floors == b->floors && a->material == b->material && g_str_equal (a->tag, b->tag)
         && a->picture == b->picture && a->initial == b->initial && a->rank == b->rank
         && memcmp (a->allies, b->allies, sizeof a->allies) == 0
         && memcmp (a->attackers, b->attackers, sizeof a->attackers) == 0 && a->n_ranked == b->n_ranked
         && a->n_factors == b->n_factors && memcmp (a->factors, b->factors, sizeof a->factors) == 0
         && sand_value_equal (a->area, b->area);
}

double
sand_counter_get_damage (const SandCounter *self)
{
  if (self->look.full_strength <= 0)
    return 0;

  return CLAMP (1 - (double) self->look.strength / self->look.full_strength, 0, 1);
}

static gboolean
reveals_carrier (SandView *view, SandPiece *passenger)
{
  const SandKind *kind = sand_get_kind (passenger);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if ((property->flags & SAND_CARRIER) != 0 && sand_has (passenger, sand_key_named (property->name)))
        return sand_view_reveals (view, passenger, sand_key_named (property->name));
    }

  return FALSE;
}

GPtrArray *
sand_counter_dup_passengers (SandView *view, SandPiece *carrier)
{
  GPtrArray *passengers = sand_piece_dup_carried (carrier);

  for (guint i = passengers->len; i-- > 0;)
    {
      SandPiece *piece = g_ptr_array_index (passengers, i);

      if (!sand_view_shows (view, piece) || !reveals_carrier (view, piece)
          || sand_view_get_look (view, piece).condition == SAND_CONDITION_GONE)
        g_ptr_array_remove_index (passengers, i);
    }

  return passengers;
}
