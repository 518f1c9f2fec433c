/* What a rule set says of a grid: its terrain, zones of control, stacks and counters.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

/* A counter shows every number that its kind has, if they are no more than this. */
#define FEW_FACTORS 3

static const SandChoice zones[] = {
  [SAND_ZONES_NONE] = { "none", N_ ("None") },
  [SAND_ZONES_FLUID] = { "fluid", N_ ("Fluid") },
  [SAND_ZONES_STOP] = { "stop", N_ ("Stop on entering") },
  [SAND_ZONES_RIGID] = { "rigid", N_ ("Rigid") },
  [SAND_ZONES_LOCKING] = { "locking", N_ ("Locking") },
  {},
};

static const SandProperty word_item = { .type = SAND_VALUE_ID };

const SandProperty custom_grid_fields[] = {
  { "zones-of-control", N_ ("Zones of Control"), N_ ("What the cells next to an enemy do to a move."),
    SAND_VALUE_CHOICE, .initial = "none", .choices = zones },
  { "zones-when", N_ ("Has a Zone When"), N_ ("A formula for which pieces have one, such as “not routed”."),
    SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { "zone-cost", N_ ("Cost of a Zone"), N_ ("How much more it takes to enter an enemy’s zone."),
    SAND_VALUE_NUMBER, .max = 100 },
  { "friends-lift-zones", N_ ("Friends Lift Zones"),
    N_ ("A piece may retreat into a zone where a friend stands."), .type = SAND_VALUE_BOOLEAN },
  { "stack-limit", N_ ("Stacking Limit"), N_ ("How many of a side’s pieces may stop in one cell."),
    SAND_VALUE_NUMBER, .min = 1 },
  { "stack-size", N_ ("Counts As"), N_ ("A formula for what a piece counts as in a stack; 1 if left out."),
    SAND_VALUE_TEXT, .flags = SAND_FORMULA },
  { "river-cost", N_ ("Cost of a River"),
    N_ (
      "How much more it takes to cross a river that is drawn as a line. Left out, that needs a ford or a bridge."),
    SAND_VALUE_NUMBER, .max = 100 },
  { "sidestep", N_ ("Retreats Sidestep"),
    N_ ("A retreat may go round what is in its way. Left out, it may on hexes and may not on squares."),
    .type = SAND_VALUE_BOOLEAN },
  { "pieces-block-sight", N_ ("Pieces Block Sight"), N_ ("Nobody sees across a cell that holds a unit."),
    .type = SAND_VALUE_BOOLEAN },
  { "shows-facing", N_ ("Shows Facing"), N_ ("Counters have a front, and can be turned."),
    .type = SAND_VALUE_BOOLEAN },
  { "counter", N_ ("Counter"), N_ ("Up to four values to print on a counter, such as [attack, defence]."),
    SAND_VALUE_LIST, .item = &word_item },
  {},
};

CustomGrid *
custom_get_grid (CustomRules *rules)
{
  if (rules->grid == NULL)
    rules->grid = custom_keep (rules, g_new0 (CustomGrid, 1));
  return rules->grid;
}

static const SandValue *
get_grid (SandAnyEntity entity)
{
  return sand_value_get_field (custom_get (entity)->declared, FIELD_GRID);
}

static double
get_number (const SandValue *record, SandAnyKey field, double otherwise)
{
  const SandValue *value = sand_value_get_field (record, field);

  return value != NULL ? sand_value_get_number (value) : otherwise;
}

static SandZones
get_zones (SandPiece *unit)
{
  return MAX (custom_choice (get_grid (unit), FIELD_ZONES_OF_CONTROL), SAND_ZONES_NONE);
}

gboolean
custom_is_on_grid (SandPiece *piece)
{
  SandCell cell;

  return sand_get_cell (piece, &cell);
}

/* Whether @other is a unit that takes up room on the grid, as far as @unit knows. */
static gboolean
find_standing (SandPiece *unit, SandPiece *other, SandCell *cell)
{
  return sand_is_unit (other) && custom_is_in_play (other) && sand_piece_get_carrier (other) == NULL
         && sand_knows_of (unit, other) && sand_get_cell (other, cell);
}

/* 1 without a @formula. A formula that asks about zones or stacks itself gets that answer too. */
static double
ask_of (SandPiece *unit, const SandFormula *formula)
{
  static _Thread_local gboolean asking;
  CustomUse use = custom_use_for (sand_get_game (unit), NULL, unit, NULL);
  double number;

  if (formula == NULL || asking)
    return 1;

  asking = TRUE;
  number = sand_formula_get_number (formula, &use.context);
  asking = FALSE;
  return number;
}

static gboolean
exerts_zone (SandPiece *enemy)
{
  return get_zones (enemy) != SAND_ZONES_NONE
         && ask_of (enemy, custom_get_grid (custom_get (enemy))->zones_when) > 0;
}

static double
weigh (SandPiece *unit)
{
  return ask_of (unit, custom_get_grid (custom_get (unit))->stack_size);
}

SandPiece *
custom_find_controller (SandPiece *unit, SandCell cell)
{
  g_autoptr (GPtrArray) near =
    sand_game_dup_pieces_near (sand_get_game (unit), sand_cell_get_centre (cell), 2);
  g_autoptr (SandGrid) grid = sand_grid_new_for (unit);
  SandCell there;

  sand_sort_by_cell (near);
  for (guint i = 0; i < near->len; i++)
    if (sand_are_enemies (unit, near->pdata[i]) && find_standing (unit, near->pdata[i], &there)
        && sand_grid_touches (grid, there, cell) && exerts_zone (near->pdata[i]))
      return near->pdata[i];

  return NULL;
}

GPtrArray *
custom_dup_stack (SandPiece *unit, SandCell cell)
{
  GPtrArray *near = sand_game_dup_pieces_near (sand_get_game (unit), sand_cell_get_centre (cell), 0.5);
  SandCell there;

  for (guint i = near->len; i-- > 0;)
    if (!find_standing (unit, near->pdata[i], &there) || !sand_cell_equal (there, cell)
        || sand_piece_get_side (near->pdata[i]) != sand_piece_get_side (unit))
      g_ptr_array_remove_index_fast (near, i);

  sand_sort_by_cell (near);
  return near;
}

double
custom_weigh_stack (SandPiece *unit, SandCell cell)
{
  g_autoptr (GPtrArray) stack = custom_dup_stack (unit, cell);
  double weight = weigh (unit);

  for (guint i = 0; i < stack->len; i++)
    weight += stack->pdata[i] != unit ? weigh (stack->pdata[i]) : 0;
  return weight;
}

double
custom_get_stack_limit (SandPiece *unit)
{
  return get_number (get_grid (unit), FIELD_STACK_LIMIT, INFINITY);
}

SandMobility *
custom_mobility_new_bare (SandPiece *unit)
{
  SandMobility *self = sand_mobility_new (sand_game_get_board (sand_get_game (unit)));
  const SandLegend *legend = sand_board_get_legend (self->board);
  const char *kind = sand_kind_get_name (sand_get_kind (unit));

  for (guint i = 0; i < legend->n_grounds; i++)
    {
      const SandValue *ground =
        custom_find (custom_get (unit)->declared, FIELD_TERRAIN, legend->grounds[i].id);
      SandNode *own =
        sand_node_lookup (sand_value_get_tree (sand_value_get_field (ground, FIELD_COSTS)), kind);

      if (own != NULL)
        sand_number_parse (own->text, &self->costs[i], NULL);
      if (custom_lists (ground, FIELD_CLOSED_TO, kind))
        self->costs[i] = INFINITY;
      self->ends_move[i] = custom_flag (ground, FIELD_ENDS_MOVE);
    }
  self->water_cost = get_number (get_grid (unit), FIELD_RIVER_COST, INFINITY);
  return self;
}

static void
add_enemy (SandMobility *self, SandPiece *enemy, SandCell cell)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  sand_grid_mark (self->grid, cell, SAND_GRID_BODY);
  for (guint i = exerts_zone (enemy) ? sand_cell_get_neighbours (cell, neighbours) : 0; i-- > 0;)
    if (sand_grid_touches (self->grid, cell, neighbours[i]))
      sand_grid_mark (self->grid, neighbours[i], SAND_GRID_ZONE);
}

static void
add_friends (SandMobility *self, SandPiece *unit, GPtrArray *friends)
{
  double room = custom_get_stack_limit (unit) - weigh (unit), weight = 0;
  SandCell cell, last = { .x = -1 };

  sand_sort_by_cell (friends);
  for (guint i = 0; i < friends->len; i++, last = cell)
    {
      sand_get_cell (friends->pdata[i], &cell);
      weight = (sand_cell_equal (cell, last) ? weight : 0) + weigh (friends->pdata[i]);
      sand_grid_mark (self->grid, cell,
                      SAND_GRID_FRIEND | (sand_cost_is_within (weight, room) ? 0 : SAND_GRID_TAKEN));
    }
}

SandMobility *
custom_mobility_new (SandPiece *unit)
{
  SandGame *game = sand_get_game (unit);
  const SandValue *grid = get_grid (unit), *sidestep = sand_value_get_field (grid, FIELD_SIDESTEP);
  SandMobility *self = custom_mobility_new_bare (unit);
  g_autoptr (GPtrArray) friends = g_ptr_array_new ();
  SandCell cell;

  self->zones = get_zones (unit);
  self->zone_cost = get_number (grid, FIELD_ZONE_COST, 0);
  self->friends_lift_zones = custom_flag (grid, FIELD_FRIENDS_LIFT_ZONES);
  self->sidesteps = sidestep != NULL ? sand_value_get_boolean (sidestep) : sand_board_has_hexes (self->board);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *other = sand_game_get_piece (game, i);

      if (other == unit || !find_standing (unit, other, &cell))
        continue;
      if (sand_are_enemies (unit, other))
        add_enemy (self, other, cell);
      else if (sand_piece_get_side (other) == sand_piece_get_side (unit))
        g_ptr_array_add (friends, other);
    }

  if (self->friends_lift_zones || isfinite (custom_get_stack_limit (unit)))
    add_friends (self, unit, friends);
  return self;
}

gboolean
custom_measure (SandPiece *a, SandPiece *b, double *distance)
{
  int cells = sand_count_cells (a, b);

  *distance = cells;
  return cells != SAND_NO_ROUTE || sand_measure (a, b, distance);
}

gboolean
custom_may_be_within (SandPiece *a, SandPiece *b, double reach)
{
  double distance;

  return !custom_measure (a, b, &distance) || distance <= reach;
}

void
custom_require_range (SandResolution *r, SandPiece *piece, double range, double reach)
{
  if (!custom_is_on_grid (piece))
    sand_require_range (r, NULL, piece, range, reach);
  else
    sand_require (r, range <= reach, NULL,
                  sand_board_has_hexes (sand_game_get_board (sand_get_game (piece)))
                    ? NP_ ("{n} hex is out of range; {piece} can reach {longest}.",
                           "{n} hexes is out of range; {piece} can reach {longest}.")
                    : NP_ ("{n} square is out of range; {piece} can reach {longest}.",
                           "{n} squares is out of range; {piece} can reach {longest}."),
                  (int) range, piece, (int) reach);
}

static gboolean
is_screened (SandPiece *piece, SandPiece *target)
{
  SandGame *game = sand_get_game (piece);
  g_autoptr (SandGrid) grid = NULL;
  SandCell from, to, cell;

  if (!sand_get_cell (piece, &from) || !sand_get_cell (target, &to))
    return FALSE;

  grid = sand_grid_new_for (piece);
  if (custom_flag (get_grid (piece), FIELD_PIECES_BLOCK_SIGHT))
    for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
      if (find_standing (piece, sand_game_get_piece (game, i), &cell))
        sand_grid_mark (grid, cell, SAND_GRID_SCREEN);
  return !sand_grid_sees (grid, from, to);
}

gboolean
custom_can_see (SandPiece *a, SandPiece *b)
{
  return !is_screened (a, b) && sand_can_see (a, b);
}

int
custom_get_ground_height (SandPiece *piece)
{
  const SandGround *ground;
  SandCell cell;

  if (!sand_get_cell (piece, &cell))
    return 0;

  ground = sand_board_get_ground (sand_game_get_board (sand_get_game (piece)), cell);
  return (int) get_number (
    custom_find (custom_get (piece)->declared, FIELD_TERRAIN, ground->id), FIELD_HEIGHT,
    ground->scenery == SAND_SCENERY_MOUNTAIN ? 2 : ground->scenery == SAND_SCENERY_HILL);
}

void
custom_look_on_grid (SandPiece *unit, SandLook *look)
{
  look->directed = custom_flag (get_grid (unit), FIELD_SHOWS_FACING);
  look->factors = custom_get_grid (custom_get (unit))->factors;
}

static const char **
new_factors (CustomRules *self)
{
  const SandValue *listed =
    sand_value_get_field (sand_value_get_field (self->declared, FIELD_GRID), FIELD_COUNTER);
  GPtrArray *names = g_ptr_array_new_null_terminated (CUSTOM_MOST_FACTORS, NULL, TRUE);

  for (guint i = 0; i < sand_value_get_length (listed); i++)
    g_ptr_array_add (names, (gpointer) custom_id (self, sand_value_get_item (listed, i)));
  for (guint i = 0; listed == NULL && i < custom_count (self->declared, FIELD_VALUES); i++)
    {
      const SandValue *value = custom_item (self->declared, FIELD_VALUES, i);

      if (custom_choice (value, FIELD_TYPE) <= CUSTOM_NUMBER
          && ((const CustomValue *) self->values->pdata[i])->property.type == SAND_VALUE_INTEGER
          && !custom_value_is_of (value, "side") && !custom_value_is_of (value, "game"))
        g_ptr_array_add (names, (gpointer) custom_id (self, value));
    }

  if (listed == NULL && names->len > FEW_FACTORS)
    g_ptr_array_set_size (names, 0);
  return custom_keep (self, g_ptr_array_free (names, FALSE));
}

static void
audit_unit (SandAudit *audit, SandPiece *unit, SandCell cell)
{
  const SandGround *ground = sand_board_get_ground (sand_game_get_board (sand_get_game (unit)), cell);
  g_autofree char *reference = sand_dup_cell_reference (unit, cell);

  if (ground->impassable)
    sand_warn (audit, unit, KEY_AT, NULL, N_ ("{piece} is in {cell}, where nothing can stand."), unit,
               reference);
  else if (isfinite (custom_get_stack_limit (unit))
           && !sand_cost_is_within (custom_weigh_stack (unit, cell), custom_get_stack_limit (unit)))
    sand_warn (audit, unit, KEY_AT, NULL, N_ ("{piece} is in {cell}, which is over the stacking limit."),
               unit, reference);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  SandCell cell;

  for (guint i = 0; sand_follows_grid (game) && i < sand_game_get_n_pieces (game); i++)
    if (find_standing (sand_game_get_piece (game, i), sand_game_get_piece (game, i), &cell))
      audit_unit (audit, sand_game_get_piece (game, i), cell);
}

void
custom_add_grid (CustomRules *self)
{
  static const SandChapter chapter = { .audit = audit };

  sand_schema_set_terrain (SAND_SCHEMA (self->rules), sand_value_get_field (self->declared, FIELD_TERRAIN));
  custom_get_grid (self)->factors = new_factors (self);
  sand_rules_add_chapter (self->rules, &chapter);
}
