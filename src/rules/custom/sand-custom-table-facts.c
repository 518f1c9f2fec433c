/* The facts that a measured table gives: range, sight, cover, flanks, height and the ground.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

/* Units that are this near are in contact, however they were dragged there. */
#define CONTACT 0.2

static gboolean
give (SandDatum *datum, double number)
{
  *datum = (SandDatum){ number, NULL };

  return TRUE;
}

/* Of several that act, it is the furthest's. */
static gboolean
find_distance (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  gboolean for_all = use->pieces != NULL && !use->singly && piece == use->piece && other == use->target;
  double furthest = 0, distance;

  for (guint i = 0; i < (for_all ? use->pieces->len : 1); i++)
    {
      SandPiece *from = for_all ? use->pieces->pdata[i] : piece;
      SandValue *given =
        for_all ? custom_get_given_for (use, custom_table_facts, CUSTOM_OF_PIECE, from) : NULL;

      if (given != NULL)
        distance = sand_value_get_number (given);
      else if (!custom_measure (from, other, &distance))
        return FALSE;
      furthest = MAX (furthest, distance);
    }

  return give (datum, furthest);
}

static gboolean
find_touching (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  double distance;

  return custom_measure (piece, other, &distance)
         && give (datum, distance <= (custom_is_on_grid (piece) ? 1 : CONTACT));
}

static gboolean
find_long_range (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  const CustomProcedure *procedure = use->procedure;
  double distance;

  if (procedure == NULL || procedure->range == NULL || procedure->range_input < 0)
    return give (datum, FALSE);

  distance =
    custom_read_fact (use, custom_table_facts, CUSTOM_OF_PIECE, CUSTOM_OF_TARGET, procedure->range_input)
      .number;
  return give (datum, distance > custom_get_reach (use) / 2);
}

static gboolean
find_sight (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandBox box;

  return sand_locate (piece, &box) && sand_locate (other, &box)
         && give (datum, custom_can_see (piece, other));
}

/* It is never in doubt, since a piece is in the open unless the umpire says otherwise. */
static SandCover
get_cover (CustomUse *use, SandPiece *piece)
{
  SandRequest *request = use->request;

  if (request != NULL && piece == custom_get_piece (use, CUSTOM_OF_TARGET) && use->caller == NULL
      && use->procedure->breaches >= 0
      && sand_value_get_choice (sand_request_get (request, ARG_AIM)) == SAND_AIM_STRUCTURE)
    return SAND_COVER_NONE;

  return sand_get_cover (piece);
}

static gboolean
find_cover (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give (datum, get_cover (use, piece) != SAND_COVER_NONE);
}

static gboolean
find_soft_cover (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give (datum, get_cover (use, piece) == SAND_COVER_SOFT);
}

static gboolean
find_hard_cover (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give (datum, get_cover (use, piece) == SAND_COVER_HARD);
}

/* Where the centre of @piece is from @other, whose front and rear arcs open at 45° from its corners. */
static gboolean
find_arc (SandPiece *piece, SandPiece *other, gboolean *flank, gboolean *rear)
{
  SandBox from, to;
  SandPoint turned;
  double beside, beyond;

  if (!sand_locate (piece, &from) || !sand_locate (other, &to))
    return FALSE;
  if (custom_is_on_grid (other))
    {
      SandArc arc =
        sand_cell_get_arc (sand_find_cell (other, to.centre), to.facing, sand_find_cell (other, from.centre));

      *flank = arc == SAND_ARC_FLANK;
      *rear = arc == SAND_ARC_REAR;
      return TRUE;
    }

  turned = sand_point_rotate (from.centre, to.centre, -to.facing);
  beside = fabs (turned.x - to.centre.x) - to.width / 2;
  beyond = fabs (turned.y - to.centre.y) - to.depth / 2;
  *flank = beside > beyond + 1e-6;
  *rear = !*flank && turned.y > to.centre.y;
  return TRUE;
}

static gboolean
find_flank (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  gboolean flank, rear;

  return find_arc (piece, other, &flank, &rear) && give (datum, flank);
}

static gboolean
find_rear (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  gboolean flank, rear;

  return find_arc (piece, other, &flank, &rear) && give (datum, rear);
}

/* The ground under a piece's centre, in the order that it is drawn; NULL with no map. */
static GPtrArray *
dup_ground (SandPiece *piece)
{
  GPtrArray *ground;
  SandBox box;

  if (!sand_locate (piece, &box))
    return NULL;

  ground = sand_board_dup_terrain_in (sand_game_get_board (sand_get_game (piece)),
                                      (SandBounds){ box.centre.x, box.centre.y, box.centre.x, box.centre.y });
  for (guint i = ground->len; i-- > 0;)
    if (!sand_terrain_contains (ground->pdata[i], box.centre))
      g_ptr_array_remove_index (ground, i);

  return ground;
}

static gboolean
find_height (SandPiece *piece, int *levels)
{
  g_autoptr (GPtrArray) ground = dup_ground (piece);

  *levels = custom_get_ground_height (piece);
  for (guint i = 0; ground != NULL && i < ground->len; i++)
    {
      const SandTerrain *terrain = ground->pdata[i];
      SandValue *height =
        terrain->ground != NULL ? sand_value_get_field (
          custom_find (custom_get (piece)->declared, FIELD_TERRAIN, terrain->ground->id), FIELD_HEIGHT)
                                : NULL;

      *levels += height != NULL                       ? sand_value_get_int (height)
                 : terrain->kind == SAND_TERRAIN_HILL ? terrain->levels
                                                      : 0;
    }

  return ground != NULL;
}

static gboolean
find_uphill (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  int ours, theirs;

  return find_height (piece, &ours) && find_height (other, &theirs) && give (datum, ours > theirs);
}

static void
add_choice (SandChoice *choices, SandChoice choice)
{
  if (sand_choices_find (choices, choice.name) < 0)
    choices[sand_choices_count (choices)] = choice;
}

/* The rule set's own. Unless they are lettered for a grid, then "open" and each kind that a measured table or
 * a plain grid has. */
static const SandChoice *
get_terrains (CustomRules *rules)
{
  guint n_own = custom_count (rules->declared, FIELD_TERRAIN);
  SandChoice *terrains =
    custom_keep (rules, g_new0 (SandChoice, n_own + SAND_TERRAIN_ZONE + 2 + 2 * SAND_MAX_GROUNDS));
  gboolean for_grids = FALSE;

  for (guint i = 0; i < n_own; i++)
    for_grids |= custom_text (custom_item (rules->declared, FIELD_TERRAIN, i), FIELD_LETTER) != NULL;
  if (n_own > 0)
    {
      rules->terrains = custom_choices (rules, sand_value_get_field (rules->declared, FIELD_TERRAIN));
      memcpy (terrains, rules->terrains, sand_choices_count (rules->terrains) * sizeof *terrains);
    }
  if (for_grids)
    return rules->terrains;

  add_choice (terrains, sand_goings[SAND_GOING_OPEN]);
  for (int kind = 0; kind < SAND_TERRAIN_ZONE; kind++)
    add_choice (terrains, sand_terrain_kinds[kind]);
  for (int hexes = 0; hexes < 2; hexes++)
    for (const SandGround *ground = sand_legend_get_usual (hexes).grounds; ground->letter != ' '; ground++)
      add_choice (terrains, (SandChoice){ ground->id, ground->name });
  return terrains;
}

static SandDatum
name_terrain (SandPiece *piece, const char *id)
{
  const SandChoice *declared = custom_get (piece)->terrains;
  int index = declared != NULL ? sand_choices_find (declared, id) : -1;

  return (SandDatum){ 1, index >= 0 ? declared[index].name : id };
}

static gboolean
find_terrain (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  g_autoptr (GPtrArray) ground = dup_ground (piece);
  const SandTerrain *top = NULL;
  SandCell cell;

  if (sand_get_cell (piece, &cell))
    {
      *datum =
        name_terrain (piece, sand_board_get_ground (sand_game_get_board (use->context.game), cell)->id);
      return TRUE;
    }

  for (guint i = 0; ground != NULL && i < ground->len; i++)
    {
      const SandTerrain *terrain = ground->pdata[i];

      if (terrain->kind != SAND_TERRAIN_ZONE && (top == NULL || terrain->kind >= top->kind))
        top = terrain;
    }

  *datum = name_terrain (piece, top == NULL           ? sand_goings[SAND_GOING_OPEN].name
                                : top->ground != NULL ? top->ground->id
                                                      : sand_terrain_kinds[top->kind].name);
  return ground != NULL;
}

/* Where sides take turns, one that has yet to play in this turn last moved in the one before. */
static gboolean
find_moved (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandSide *side = sand_piece_get_side (piece), *playing = sand_get_side (use->context.game, KEY_ACTIVE_SIDE);
  int turn = sand_get_int (use->context.game, KEY_TURN);
  gboolean yet_to_play = side != NULL && playing != NULL && custom_sides_alternate (use->context.game)
                         && sand_side_get_index (side) > sand_side_get_index (playing);

  return give (datum, sand_has (piece, KEY_MOVED_IN_TURN)
                        && sand_get_int (piece, KEY_MOVED_IN_TURN) >= turn - yet_to_play);
}

#define TRUTH(name, label, about, measure)                                                                   \
  {                                                                                                          \
    name, label, SAND_VALUE_BOOLEAN, about, measure, TRUE, .initial = "false"                                \
  }

/* Range and sight come first, since an action with a "range" has them whatever its formulas read. */
const CustomFact custom_table_facts[] = {
  { "distance", N_ ("Range"), SAND_VALUE_DISTANCE, CUSTOM_ABOUT_BOTH, find_distance, TRUE,
    .argument = "range" },
  { "in-sight", N_ ("In Sight"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_BOTH, find_sight, TRUE, .initial = "true" },
  { "long-range", N_ ("Long Range"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_BOTH, .measure = find_long_range },
  TRUTH ("touching", N_ ("Touching"), CUSTOM_ABOUT_BOTH, find_touching),
  TRUTH ("cover", N_ ("In Cover"), CUSTOM_ABOUT_TARGET, find_cover),
  TRUTH ("soft-cover", N_ ("In Soft Cover"), CUSTOM_ABOUT_TARGET, find_soft_cover),
  TRUTH ("hard-cover", N_ ("In Hard Cover"), CUSTOM_ABOUT_TARGET, find_hard_cover),
  { "front", N_ ("To the Front"), SAND_VALUE_BOOLEAN, .about = CUSTOM_ABOUT_PAIR },
  TRUTH ("flank", N_ ("On the Flank"), CUSTOM_ABOUT_PAIR, find_flank),
  TRUTH ("rear", N_ ("To the Rear"), CUSTOM_ABOUT_PAIR, find_rear),
  TRUTH ("uphill", N_ ("Uphill"), CUSTOM_ABOUT_PAIR, find_uphill),
  TRUTH ("moved", N_ ("Has Moved"), CUSTOM_ABOUT_PIECE, find_moved),
  { "terrain", N_ ("Terrain"), SAND_VALUE_CHOICE, CUSTOM_ABOUT_PIECE, find_terrain, TRUE,
    .get_choices = get_terrains },
  {},
};
