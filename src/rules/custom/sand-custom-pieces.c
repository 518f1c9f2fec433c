/* The declared kinds of piece and their values, and how they move, ride and fall.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-custom-play.h"
#include "sand-formula-change.h"
#include "sand-task.h"

typedef struct
{
  SandKindInfo info;
  SandValue *declared;
  const CustomRoll *move;
  const char *strength, *full_strength; /* its first track, if it has one */
} CustomKind;

static const SandChoice statuses[] = { { "ok", N_ ("In action") }, { "destroyed", N_ ("Destroyed") }, {} };

static const SandProperty unit_properties[] = {
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  {},
};

/* Only for rules that ask whether a piece has moved. */
static const SandProperty mover_properties[] = {
  { "moved-in-turn", N_ ("Last Moved in Turn"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const CustomKind *
get_kind (SandPiece *unit)
{
  return (const CustomKind *) sand_kind_get_info (sand_get_kind (unit));
}

static int
count_figures (SandPiece *unit)
{
  return get_kind (unit)->strength != NULL ? sand_get_int (unit, sand_key_named (get_kind (unit)->strength))
                                           : 1;
}

static SandBulk
get_bulk (SandPiece *unit)
{
  switch (get_kind (unit)->info.symbol)
    {
    case SAND_SYMBOL_ARTILLERY:
    case SAND_SYMBOL_MACHINE_GUN:
    case SAND_SYMBOL_TANK:
    case SAND_SYMBOL_CATAPULT:
    case SAND_SYMBOL_ARMOURED_CAR:
    case SAND_SYMBOL_HALF_TRACK:
    case SAND_SYMBOL_LORRY:
    case SAND_SYMBOL_ANTI_TANK:
    case SAND_SYMBOL_ANTI_AIRCRAFT:
    case SAND_SYMBOL_AIRCRAFT:
      return SAND_BULK_GUN;
    case SAND_SYMBOL_CAVALRY:
    case SAND_SYMBOL_TRANSPORT:
    case SAND_SYMBOL_ELEPHANTS:
    case SAND_SYMBOL_CHARIOTS:
      return SAND_BULK_MOUNTED;
    default:
      return SAND_BULK_FOOT;
    }
}

static gboolean
is_lost (SandPiece *unit)
{
  return sand_get_choice (unit, KEY_STATUS) > 0;
}

static void
take_casualties (SandResolution *r, SandPiece *unit, int figures)
{
  if (get_kind (unit)->strength != NULL)
    sand_change_by (r, unit, sand_find_property (unit, sand_key_named (get_kind (unit)->strength)), -figures);
  else if (figures > 0)
    sand_set_choice (r, unit, KEY_STATUS, CUSTOM_STATUS_DESTROYED);
}

static void
divide (SandResolution *r, SandPiece *unit, SandPiece *part, int figures)
{
  const CustomKind *kind = get_kind (unit);

  sand_set_int (r, part, sand_key_named (kind->strength), figures);
  sand_set_int (r, part, sand_key_named (kind->full_strength), figures);
  sand_add_int (r, unit, sand_key_named (kind->strength), -figures);
  sand_add_int (r, unit, sand_key_named (kind->full_strength), -figures);
}

static void
unite (SandResolution *r, SandPiece *unit, SandPiece *part)
{
  const CustomKind *kind = get_kind (unit);

  if (kind->strength == NULL || kind != get_kind (part))
    return;

  sand_add_int (r, unit, sand_key_named (kind->strength), count_figures (part));
  sand_add_int (r, unit, sand_key_named (kind->full_strength),
                sand_get_int (part, sand_key_named (kind->full_strength)));
}

static void
check_turn (SandResolution *r, SandPiece *piece)
{
  custom_check_moment (r, piece, "move", TRUE);
}

/* A track is never longer than its full length, which is whatever it starts as. */
static void
measure_tracks (SandResolution *r, SandEntity *entity)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const char *full = sand_kind_get_property (kind, slot)->name;
      const char *track = g_str_has_prefix (full, "full-") ? full + strlen ("full-") : NULL;

      if (track != NULL && sand_has (entity, sand_key_named (track))
          && sand_get_int (entity, sand_key_named (track)) > sand_get_int (entity, sand_key_named (full)))
        sand_set_int (r, entity, sand_key_named (full), sand_get_int (entity, sand_key_named (track)));
    }
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  SandPiece *unit = sand_is_unit (entity) ? SAND_PIECE (entity) : NULL;

  measure_tracks (r, entity);
  if (unit != NULL)
    sand_keep_in_cell (r, entity);
  if (unit == NULL || get_kind (unit)->strength == NULL)
    return;

  if (count_figures (unit) == 0 && !is_lost (unit))
    {
      sand_set_choice (r, unit, KEY_STATUS, CUSTOM_STATUS_DESTROYED);
      sand_announce_as (r, SAND_WEIGHT_LOSS, NULL, N_ ("Out of the fight: {piece}"), unit);
    }
  else if (count_figures (unit) > 0 && sand_has_changed (r, unit, sand_key_named (get_kind (unit)->strength))
           && sand_value_get_int (sand_get_earlier (r, unit, sand_key_named (get_kind (unit)->strength))) == 0
           && !sand_has_changed (r, unit, KEY_STATUS))
    sand_set_choice (r, unit, KEY_STATUS, CUSTOM_STATUS_OK);
}

static void
measure (SandPiece *unit, double *width, double *depth)
{
  SandPoint size = sand_value_get_point (sand_value_get_field (get_kind (unit)->declared, FIELD_SIZE));

  if (sand_board_is_grid (sand_game_get_board (sand_get_game (unit))))
    size = (SandPoint){ MIN (size.x, 1), MIN (size.y, 1) };
  *width = size.x;
  *depth = size.y;
}

/* The declared values that a unit has and @view may see, as its own properties. */
static const SandProperty *
get_shown (SandView *view, SandPiece *unit, guint index, SandValueType type)
{
  int slot = sand_kind_find_typed (
    sand_get_kind (unit),
    custom_text (custom_item (custom_get (unit)->declared, FIELD_VALUES, index), FIELD_ID));
  const SandProperty *property = slot >= 0 ? sand_kind_get_property (sand_get_kind (unit), slot) : NULL;

  return property != NULL && property->type == type && sand_has (unit, sand_key_named (property->name))
             && sand_view_reveals (view, unit, sand_key_named (property->name))
           ? property
           : NULL;
}

/* A name with a brace in it would be read as a placeholder. */
static const char *
get_tally (const SandProperty *number)
{
  g_autofree char *words = g_strconcat (number->label, " {n}", NULL);

  return strpbrk (number->label, "{}") == NULL ? g_intern_string (words) : "{n}";
}

static void
show_markers (SandView *view, SandPiece *unit, SandLook *look)
{
  SandValue *declared = custom_get (unit)->declared;
  const SandProperty *number = NULL;

  for (guint i = 0; number == NULL && i < custom_count (declared, FIELD_VALUES); i++)
    if (custom_flag (custom_item (declared, FIELD_VALUES, i), FIELD_MARKER))
      number = get_shown (view, unit, i, SAND_VALUE_INTEGER);

  look->markers = number != NULL ? MAX (0, sand_get_int (unit, sand_key_named (number->name))) : 0;
  look->tally = look->markers > 0 ? get_tally (number) : NULL;
}

/* All the moves that it has been granted, for players who make them on the table. */
static double
measure_granted_moves (SandPiece *unit)
{
  return custom_has_grant (unit) && !sand_game_follows_map (sand_get_game (unit))
           ? custom_count_granted (unit, CUSTOM_DEED_MOVE) * custom_get_known_allowance (unit)
           : 0;
}

/* The first flag that has been raised is its state. */
static void
look (SandView *view, SandPiece *unit, SandLook *look)
{
  const CustomKind *kind = get_kind (unit);

  if (kind->strength != NULL && sand_view_reveals (view, unit, sand_key_named (kind->strength)))
    {
      look->strength = count_figures (unit);
      look->full_strength = sand_get_int (unit, sand_key_named (kind->full_strength));
    }
  show_markers (view, unit, look);
  look->move = measure_granted_moves (unit);
  look->acted = custom_has_acted (unit);
  custom_look_on_grid (unit, look);

  if (!sand_is_in_play (unit))
    {
      look->condition = SAND_CONDITION_GONE;
      look->safe = !is_lost (unit);
      look->state = is_lost (unit) ? N_ ("Destroyed") : N_ ("Left the table");
    }
  for (guint i = 0; look->state == NULL && i < custom_count (custom_get (unit)->declared, FIELD_VALUES); i++)
    {
      const SandProperty *flag = get_shown (view, unit, i, SAND_VALUE_BOOLEAN);

      if (flag != NULL && sand_get_boolean (unit, sand_key_named (flag->name))
          && !sand_value_get_boolean (
            sand_kind_get_initial (sand_get_kind (unit), sand_kind_find (sand_get_kind (unit), flag->name))))
        {
          look->condition = SAND_CONDITION_TROUBLED;
          look->state = flag->label;
        }
    }
}

static void
reach (SandView *view, SandPiece *unit, SandReach *reach)
{
  custom_add_reach (view, unit, reach);
  if (custom_has_acted (unit) || sand_get_task (unit) != SAND_TASK_NONE)
    sand_reach_add_allowance (unit, reach);
}

static char *
describe (SandView *view, SandPiece *unit)
{
  GString *text = g_string_new (get_kind (unit)->info.label);

  for (guint i = 0; i < custom_count (custom_get (unit)->declared, FIELD_VALUES); i++)
    {
      const SandProperty *choice = get_shown (view, unit, i, SAND_VALUE_CHOICE);

      if (choice != NULL)
        g_string_append_printf (text, " · %s", sand_get_term (unit, sand_key_named (choice->name))->label);
    }

  return g_string_free (text, FALSE);
}

double
custom_get_known_allowance (SandPiece *unit)
{
  const CustomRoll *move = get_kind (unit)->move;
  CustomUse use = custom_use_for (sand_get_game (unit), NULL, unit, NULL);

  if (sand_get_task (unit) == SAND_TASK_MOVE || sand_get_task (unit) == SAND_TASK_ROUGH_MOVE)
    return floor (sand_get_number (unit, KEY_ALLOWANCE));

  return move->dice.count == 0 && !custom_has_acted (unit)
           ? fmax (0, sand_formula_get_whole (move->more, &use.context))
           : 0;
}

/* How far it may go rests on whatever the formula reads, but is plain to all once it moves. */
static double
roll_move (SandResolution *r, SandPiece *unit)
{
  const CustomRoll *move = get_kind (unit)->move;
  CustomUse use = custom_use_for (sand_get_game (unit), r, unit, NULL);
  double inches = move->more != NULL ? custom_work_out (&use, move->more, N_ ("Move")).number : 0;

  sand_confide (r, SAND_EVERYONE);
  if (move->dice.count > 0)
    inches += sand_roll (r, unit, NULL, N_ ("Move"), &move->dice);

  return CLAMP (inches, 0, SAND_MAX_NUMBER);
}

/* A leader may join a unit. */
static gboolean
takes_room (SandPiece *piece)
{
  return sand_is_unit (piece) && sand_is_in_play (piece) && sand_piece_get_carrier (piece) == NULL
         && get_kind (piece)->info.symbol != SAND_SYMBOL_LEADER;
}

/* Corners may overlap, as they do in any line that wheels, but neither may cover the other's middle. Those
 * that move together make way for each other. */
static void
require_room (SandResolution *r, SandPiece *unit)
{
  g_autoptr (GPtrArray) near = NULL, movers = NULL;
  SandBox own, other;

  if (!sand_game_follows_map (sand_get_game (unit)) || !takes_room (unit) || !sand_piece_get_box (unit, &own))
    return;

  movers = sand_request_dup_actors (sand_resolution_get_request (r));
  near = sand_game_dup_pieces_near (sand_get_game (unit), own.centre, MAX (own.width, own.depth));
  for (guint i = 0; i < near->len; i++)
    {
      SandPiece *ally = near->pdata[i];

      if (sand_piece_get_side (ally) == sand_piece_get_side (unit) && takes_room (ally)
          && !g_ptr_array_find (movers, ally, NULL) && sand_piece_get_box (ally, &other)
          && (sand_box_contains (&other, own.centre) || sand_box_contains (&own, other.centre)))
        sand_require (r, FALSE, NULL, N_ ("{piece} would end its move on top of {other}."), unit, ally);
    }
}

static void
march (SandResolution *r, SandPiece *unit)
{
  const char *move = custom_text (get_kind (unit)->declared, FIELD_MOVE);
  gboolean rough = sand_argument_choice (r, ARG_GROUND) == SAND_GOING_ROUGH, located;
  double inches;
  SandBox from;

  sand_require (r, move != NULL, NULL, N_ ("{piece} cannot move."), unit);
  sand_require_afoot (r, unit);
  if (sand_has_argument (r, ARG_TO) && !custom_is_on_grid (unit))
    sand_require_dry_land (r, sand_argument_point (r, ARG_TO), NULL);

  inches = roll_move (r, unit);
  if (sand_find_property (unit, KEY_MOVED_IN_TURN) != NULL)
    sand_set_int (r, unit, KEY_MOVED_IN_TURN, sand_get_int (sand_get_game (unit), KEY_TURN));
  if (rough)
    {
      inches /= 2;
      sand_explain (r, NULL, N_ ("Rough going halves the move"));
    }
  if (sand_outcome_int (r, (int) inches))
    return;

  if (custom_is_on_grid (unit))
    {
      custom_walk (r, unit, (int) inches, rough, get_kind (unit)->move->dice.count > 0);
      return;
    }

  located = sand_locate (unit, &from);
  sand_move_troops (r, unit, inches, rough, NULL);
  if (sand_has_argument (r, ARG_TO))
    require_room (r, unit);
  if (sand_has_argument (r, ARG_TO) && located)
    sand_headline (r, N_ ("{piece} moved {distance} of its {allowance}"), unit,
                   sand_inches (sand_point_distance (from.centre, sand_get_point (unit, KEY_AT))),
                   sand_inches (inches));
  else if (sand_has_argument (r, ARG_TO))
    sand_headline (r, N_ ("{piece} moved"), unit);
}

static void
check_move (SandResolution *r, SandPiece *piece)
{
  if (!sand_is_finishing_move (r, piece))
    check_turn (r, piece);
}

static void
move (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);

  if (sand_is_finishing_move (r, piece))
    {
      if (sand_is_unit (piece) && custom_is_on_grid (piece))
        custom_walk (r, piece, (int) sand_get_number (piece, KEY_ALLOWANCE),
                     sand_get_task (piece) == SAND_TASK_ROUGH_MOVE, FALSE);
      else
        {
          sand_finish_move (r, piece, NULL);
          require_room (r, piece);
        }
      return;
    }

  custom_take_turn (r, piece);
  if (sand_is_unit (piece))
    march (r, piece);
  else
    sand_move_structure (r, piece);
}

static gboolean
can_move (SandRequest *request, SandPiece *piece)
{
  return sand_is_in_play (piece) && !sand_is_kind (sand_get_actor (piece), KIND_WAGON)
         && (!sand_is_unit (piece) || custom_text (get_kind (piece)->declared, FIELD_MOVE) != NULL);
}

static gboolean
goes_by_land (SandRequest *request)
{
  return sand_request_get_piece (request, ARG_PIECE) != NULL
         && sand_is_unit (sand_request_get_piece (request, ARG_PIECE));
}

static gboolean
goes_by_water (SandRequest *request)
{
  return sand_request_get_piece (request, ARG_PIECE) != NULL
         && sand_is_kind (sand_request_get_piece (request, ARG_PIECE), KIND_BOAT);
}

static SandValue *
supply_ground (SandRequest *request)
{
  SandBox box;

  if (!goes_by_land (request) || !sand_locate (sand_request_get_piece (request, ARG_PIECE), &box))
    return NULL;

  return sand_value_new_choice (sand_goings,
                                sand_is_rough (sand_request_get_piece (request, ARG_PIECE), box.centre)
                                  || sand_means_to_climb (request, sand_request_get (request, ARG_TO)));
}

void
custom_add_move (CustomRules *self)
{
  const SandArgument arguments[] = {
    { { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
        .kinds = custom_join_kinds (self, custom_kinds (self, NULL, NULL),
                                    SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT)) },
      .suits = can_move },
    { { "to", N_ ("Towards"), N_ ("Leave this out to see how far it can go, and then drag it."),
        .type = SAND_VALUE_POINT },
      .matters = sand_matters_on_map },
    { { "ground", N_ ("Ground"), .type = SAND_VALUE_CHOICE, .initial = "open", .choices = sand_goings },
      .supply = supply_ground,
      .matters = goes_by_land },
    { { "turn", N_ ("Turn By"), N_ ("Degrees to starboard, or to port if negative."), SAND_VALUE_NUMBER,
        .initial = "0", .min = -360, .max = 360 },
      .matters = goes_by_water },
    SAND_TOGETHER_ARGUMENT,
    {},
  };
  const SandAction action = { "move",
                              N_ ("Move"),
                              N_ ("Use the piece’s go to move it."),
                              'm',
                              .arguments = custom_keep (self, g_memdup2 (arguments, sizeof arguments)),
                              .check = check_move,
                              .run = move };

  sand_rules_add_action (self->rules, custom_keep (self, g_memdup2 (&action, sizeof action)));
}

/* A value with one of these ids is treated as the built-in games' own is. */
static SandRole
find_role (const char *id)
{
  static const char *const ids[] = {
    [SAND_ROLE_FIGURES] = "figures",     [SAND_ROLE_FULL_FIGURES] = "starting-figures",
    [SAND_ROLE_WEAPON] = "weapon",       [SAND_ROLE_TRAITS] = "traits",
    [SAND_ROLE_STATEMENT] = "statement", [SAND_ROLE_HISTORY] = "history",
  };

  for (SandRole role = 0; role < G_N_ELEMENTS (ids); role++)
    if (g_strcmp0 (ids[role], id) == 0)
      return role;

  return SAND_ROLE_NONE;
}

SandProperty
custom_describe_value (CustomRules *self, const SandValue *value)
{
  static const SandValueType types[] = { SAND_VALUE_INTEGER, SAND_VALUE_DISTANCE, SAND_VALUE_INTEGER,
                                         SAND_VALUE_CHOICE,  SAND_VALUE_BOOLEAN,  SAND_VALUE_TEXT };
  static const SandPropertyFlags seen_by[] = { SAND_PUBLIC, SAND_OWNER_SEES, 0 };
  gboolean track = custom_choice (value, FIELD_TYPE) == CUSTOM_TRACK;
  const char *blurb = custom_text (value, FIELD_TEXT);
  int type = MAX (0, custom_choice (value, FIELD_TYPE)),
      secrecy = MAX (0, custom_choice (value, FIELD_SEEN_BY));

  return (SandProperty){
    custom_id (self, value),
    custom_label (self, value),
    blurb != NULL && *blurb != '\0' ? blurb : NULL,
    types[type],
    seen_by[secrecy] | (track || custom_flag (value, FIELD_CARRIES_OVER) ? SAND_CARRIES_OVER : 0),
    .role = custom_text (value, FIELD_IS) == NULL ? find_role (custom_id (self, value)) : SAND_ROLE_NONE,
    .min = track ? 0 : custom_int (value, FIELD_MIN),
    .max = track && custom_int (value, FIELD_MAX) == 0 ? SAND_MAX_DICE : custom_int (value, FIELD_MAX),
    .choices = custom_count (value, FIELD_CHOICES) > 0 || custom_choice (value, FIELD_TYPE) == CUSTOM_CHOICE
                 ? custom_choices (self, sand_value_get_field (value, FIELD_CHOICES))
                 : NULL
  };
}

static const char *
get_default (CustomRules *self, const SandValue *value, const SandProperty *property, SandNode *defaults)
{
  if (sand_node_lookup_text (defaults, property->name) != NULL)
    return sand_node_lookup_text (defaults, property->name);
  if (custom_text (value, FIELD_DEFAULT) != NULL || property->type == SAND_VALUE_TEXT)
    return custom_text (value, FIELD_DEFAULT);
  if (property->type == SAND_VALUE_CHOICE)
    return property->choices->name;
  if (property->type == SAND_VALUE_BOOLEAN)
    return "false";

  return custom_keep (self, g_strdup_printf ("%d", custom_choice (value, FIELD_TYPE) == CUSTOM_TRACK
                                                     ? 1
                                                     : MAX (0, (int) property->min)));
}

/* @unit is NULL for a side or the game. */
static void
add_values (CustomRules *self, SandKind *kind, CustomKind *unit)
{
  SandNode *defaults =
    unit != NULL ? sand_value_get_tree (sand_value_get_field (unit->declared, FIELD_DEFAULTS)) : NULL;

  for (guint i = 0; i < custom_count (self->declared, FIELD_VALUES); i++)
    {
      const CustomValue *read = self->values->pdata[i];
      SandValue *value = read->part.value;
      SandProperty *pair;

      if (!custom_value_is_of (value, sand_kind_get_name (kind)))
        continue;

      pair = custom_keep (self, g_new (SandProperty, 2));
      pair[0] = pair[1] = read->property;
      pair[0].initial =
        read->is == NULL ? custom_trim_default (self, pair, get_default (self, value, pair, defaults)) : NULL;
      pair[0].derive_row = read->is != NULL ? custom_derive_property : NULL;
      sand_kind_add_property (kind, &pair[0]);
      if (custom_choice (value, FIELD_TYPE) != CUSTOM_TRACK)
        continue;

      pair[1].name = custom_keep (self, g_strconcat ("full-", pair->name, NULL));
      pair[1].label = custom_keep (self, sand_format (N_ ("Full {track}"), pair->label));
      pair[1].blurb = NULL;
      pair[1].role = SAND_ROLE_NONE;
      pair[1].flags |= SAND_MINOR;
      sand_kind_add_property (kind, &pair[1]);
      if (unit != NULL && unit->strength == NULL)
        {
          unit->strength = pair[0].name;
          unit->full_strength = pair[1].name;
        }
    }
}

/* A vehicle's guns are kinds of piece, and fire as those do. */
static const SandProperty *
new_armament (CustomRules *self)
{
  SandProperty *table = custom_keep (self, g_new0 (SandProperty, 3));

  table[2] =
    (SandProperty){ .type = SAND_VALUE_CHOICE,
                    .choices = custom_choices (self, sand_value_get_field (self->declared, FIELD_KINDS)) };
  table[0] =
    (SandProperty){ "guns",          N_ ("Guns"),          N_ ("The kinds of piece whose tests it can take."),
                    SAND_VALUE_LIST, .flags = SAND_PUBLIC, .item = &table[2] };

  return table;
}

static int
get_weapon (SandPiece *unit)
{
  guint index = 0;

  g_ptr_array_find (sand_schema_get_kinds (sand_game_get_schema (sand_get_game (unit))), sand_get_kind (unit),
                    &index);
  return (int) index;
}

static SandFate
find_fate (SandPiece *veteran, SandPiece **heir)
{
  return is_lost (veteran) ? SAND_FATE_LOST : SAND_FATE_SURVIVES;
}

void
custom_add_pieces (CustomRules *self)
{
  static const SandChapter chapter = { .prepare = settle, .settle = settle, .fate = find_fate };

  for (guint i = 0; i < custom_count (self->declared, FIELD_KINDS); i++)
    {
      SandValue *declared = custom_item (self->declared, FIELD_KINDS, i);
      CustomKind *unit = custom_keep (self, g_new0 (CustomKind, 1));
      SandKind *kind;

      unit->info = (SandKindInfo){ custom_id (self, declared),
                                   custom_label (self, declared),
                                   custom_choice (declared, FIELD_SYMBOL),
                                   measure,
                                   look,
                                   reach,
                                   .describe = describe,
                                   .grid_marks = custom_mark_cells,
                                   .count_steps = custom_count_steps };
      unit->declared = declared;
      unit->move = &self->moves[i];
      kind = sand_rules_add_kind (self->rules, &unit->info, NULL);
      add_values (self, kind, unit);
      sand_kind_add_properties (kind, unit_properties);
      if (self->reads_moved)
        sand_kind_add_properties (kind, mover_properties);
    }
  add_values (self, sand_schema_get_scope_kind (SAND_SCHEMA (self->rules), SAND_SCOPE_SIDE), NULL);
  add_values (self, sand_schema_get_scope_kind (SAND_SCHEMA (self->rules), SAND_SCOPE_GAME), NULL);

  self->troops = (SandTroops){
    .kinds = custom_kinds (self, NULL, NULL),
    .armament = new_armament (self),
    .count_figures = count_figures,
    .get_bulk = get_bulk,
    .is_lost = is_lost,
    .take_casualties = take_casualties,
    .divide = divide,
    .unite = unite,
    .check_turn = check_turn,
    .take_turn = custom_take_turn,
    .has_acted = custom_has_acted,
    .get_weapon = get_weapon,
    .add_ranges = custom_add_ranges,
  };
  sand_rules_add_chapter (self->rules, &chapter);
  sand_add_measured_table (self->rules, &self->troops);
}
