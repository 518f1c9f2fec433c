/* Equipment, and the rolls that find it (C10).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define TYPES_IN_CLASS 2

const SandChoice campaign_classes[] = {
  { "common", N_ ("Common") },
  { "scarce", N_ ("Scarce") },
  { "rare", N_ ("Rare") },
  {},
};

/* Two of each class, the usual one first. */
const SandChoice campaign_types[] = {
  { "machine-gun", N_ ("Heavy Machine Gun") },
  { "mortar", N_ ("Mortar") },
  { "anti-tank-gun", N_ ("Anti-Tank Gun") },
  { "armoured-car", N_ ("Armoured Car") },
  { "heavy-gun", N_ ("Heavy Gun") },
  { "tank", N_ ("Tank") },
  {},
};

static const SandChoice finds[] = { { "found", N_ ("Found") }, { "nothing", N_ ("Nothing") }, {} };

static const SandProperty equipment_columns[] = {
  { "need", N_ ("Needed on a d100"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 101 },
  {},
};
static const SandTable equipment_table = { "equipment", N_ ("Equipment"), "C10 T", campaign_classes,
                                           equipment_columns };

static const SandProperty equipment_properties[] = {
  { "class", N_ ("Class"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "common",
    .choices = campaign_classes },
  { "type", N_ ("Type"),
    N_ (
      "What it is in a battle. Left out, it is the type that it is named after, or the usual one for its class."),
    SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .choices = campaign_types },
  { "lost", N_ ("Lost"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

int
campaign_get_type (SandPiece *equipment)
{
  int usual = sand_get_choice (equipment, KEY_CLASS) * TYPES_IN_CLASS;

  if (sand_has (equipment, KEY_TYPE))
    return sand_get_choice (equipment, KEY_TYPE);

  return g_str_match_string (_ (campaign_types[usual + 1].label), sand_get_name (equipment), FALSE)
           ? usual + 1
           : usual;
}

/* C10 */
void
campaign_allow_equipment (SandResolution *r, SandSide *side)
{
  SandGame *game = sand_get_game (side);
  int rolls = campaign_count_fit (side) / campaign_count_men_per_roll (game);

  if (sand_house_rule (game, HOUSE_RULE_EQUIPMENT_ONCE))
    rolls = MAX (rolls, sand_get_int (side, KEY_ROLLS_EARNED));
  else
    sand_set (r, side, KEY_ROLLS_SPENT, NULL);
  sand_set_int (r, side, KEY_ROLLS_EARNED, rolls);
}

static SandValue *
derive_rolls (SandEntity *side)
{
  return sand_value_new_int (
    MAX (0, sand_get_int (side, KEY_ROLLS_EARNED) - sand_get_int (side, KEY_ROLLS_SPENT)));
}

int
campaign_count_lapsing_rolls (SandSide *side)
{
  return sand_house_rule (sand_get_game (side), HOUSE_RULE_EQUIPMENT_ONCE)
           ? 0
           : sand_get_int (side, KEY_EQUIPMENT_ROLLS);
}

static gboolean
roll_for (SandResolution *r, SandSide *side, int class, const char *purpose)
{
  int need = sand_figure_int (sand_get_game (side), &equipment_table, class, COLUMN_NEED);

  return sand_roll (r, side, "C10 R", purpose, &(SandDice){ SAND_DICE_TEST, 1, 100, need, .bonus = 0 })
         >= need;
}

/* Each faction numbers its own, so that an id tells nothing of a rival's finds. */
static SandPiece *
add_find (SandResolution *r, SandSide *side, int class, const char *name)
{
  g_autofree char *stem = g_strconcat (sand_get_id (side), "-equipment", NULL);
  SandPiece *piece = sand_add_piece (r, KIND_EQUIPMENT, stem);

  sand_set_reference (r, piece, KEY_SIDE, side);
  sand_set_choice (r, piece, KEY_CLASS, class);
  sand_set_text (r, piece, KEY_NAME, name);

  return piece;
}

static void
equip (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  gboolean typed = sand_has_argument (r, ARG_TYPE), found;
  int type =
    typed ? sand_argument_choice (r, ARG_TYPE) : sand_argument_choice (r, ARG_CLASS) * TYPES_IN_CLASS;
  SandPiece *piece;

  sand_confide (r, sand_side_get_audience (side));
  if (sand_require (r, sand_get_int (side, KEY_EQUIPMENT_ROLLS) > 0, "C10 T",
                    N_ ("{side} has no equipment roll left."), side))
    sand_add_int (r, side, KEY_ROLLS_SPENT, 1);

  found = roll_for (r, side, type / TYPES_IN_CLASS, N_ ("Equipment"));
  if (sand_outcome (r, &finds[!found]))
    return;
  campaign_bring_up_effects (r, side, CAMPAIGN_AT_EQUIPMENT);
  if (!found)
    {
      sand_headline (r, N_ ("{side} searches for equipment, and finds none"), side);
      return;
    }

  piece = add_find (r, side, type / TYPES_IN_CLASS,
                    sand_has_argument (r, ARG_NAME) ? sand_argument_text (r, ARG_NAME)
                                                    : _ (campaign_types[type].label));
  if (typed)
    sand_set_choice (r, piece, KEY_TYPE, type);
  sand_headline (r, N_ ("{side} gets hold of new equipment: {piece}"), side, piece);
}

static void
spend_rolls (SandResolution *r, SandSide *side)
{
  int rolls = MIN (sand_get_int (side, KEY_EQUIPMENT_ROLLS), SAND_MAX_DICE),
      type = sand_get_choice (side, KEY_SEEKS), n_found = 0;

  if (rolls == 0)
    return;

  sand_confide (r, sand_side_get_audience (side));
  sand_add_int (r, side, KEY_ROLLS_SPENT, rolls);
  for (int i = 0; i < rolls; i++)
    if (roll_for (r, side, type / TYPES_IN_CLASS, campaign_types[type].label))
      {
        sand_set_choice (r, add_find (r, side, type / TYPES_IN_CLASS, _ (campaign_types[type].label)),
                         KEY_TYPE, type);
        n_found++;
      }

  if (n_found == 1)
    sand_announce (r, "C10 T", N_ ("{side} gets hold of new equipment: {piece}"), side,
                   &campaign_types[type]);
  else if (n_found > 1)
    sand_announce (r, "C10 T", N_ ("{side} gets hold of new equipment: {count} × {type}"), side, n_found,
                   &campaign_types[type]);
  else
    sand_announce (r, "C10 T", N_ ("{side} searches for equipment, and finds none"), side);
  campaign_bring_up_effects (r, side, CAMPAIGN_AT_EQUIPMENT);
}

static void
equip_all (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    spend_rolls (r, sand_game_get_side (game, i));
  sand_confide (r, SAND_EVERYONE);
  sand_headline (r, N_ ("The factions scour the city for equipment"));
}

static void
check_equip_all (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_get_int (sand_game_get_side (game, i), KEY_EQUIPMENT_ROLLS) > 0)
      return;
  sand_refuse (r, N_ ("No faction has an equipment roll left."));
}

static SandValue *
supply_searcher (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_get_int (sand_game_get_side (game, i), KEY_EQUIPMENT_ROLLS) > 0)
      return sand_value_new_text (sand_get_id (sand_game_get_side (game, i)));

  return NULL;
}

static gboolean
has_no_type (SandRequest *request)
{
  return sand_request_get (request, ARG_TYPE) == NULL;
}

static const SandArgument equip_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .supply = supply_searcher },
  { .property = { "type", N_ ("Looking For"), .type = SAND_VALUE_CHOICE, .choices = campaign_types } },
  { { "class", N_ ("Class"),
      N_ (
        "Machine guns and mortars are common, anti-tank guns and armoured cars scarce, and heavy guns and tanks rare."),
      SAND_VALUE_CHOICE, .initial = "common", .choices = campaign_classes },
    .matters = has_no_type },
  { .property = { "name", N_ ("Name"), N_ ("What to call it, if it is found."), .type = SAND_VALUE_TEXT } },
  {},
};

static const SandAction actions[] = {
  { "equip-all", N_ ("Roll for Equipment"), N_ ("Spend every faction’s rolls on what it is looking for."),
    .flags = SAND_ACTION_SHEET, .check = check_equip_all, .run = equip_all },
  { "equip", N_ ("Seek Equipment"), N_ ("Spend one of a faction’s equipment rolls."), 'q',
    SAND_ACTION_DECIDES, equip_arguments, finds, .run = equip },
};

static const SandProperty side_properties[] = {
  { "equipment-rolls", N_ ("Equipment Rolls"), .type = SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES,
    .derive = derive_rolls },
  { "seeks", N_ ("Looking For"), N_ ("What its equipment rolls are spent on."), SAND_VALUE_CHOICE,
    .flags = SAND_OWNER_SEES, .initial = "machine-gun", .choices = campaign_types },
  { "rolls-earned", N_ ("Equipment Rolls Earned"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES | SAND_MINOR },
  { "rolls-spent", N_ ("Equipment Rolls Spent"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES | SAND_MINOR, .initial = "0" },
  {},
};

static const SandProperty house_rules[] = {
  { "equipment-once", N_ ("Equipment Once"),
    N_ ("Each fifty men earn one equipment roll ever, not one a month (C10)."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_SIDE (entity) && !sand_has (entity, KEY_ROLLS_EARNED))
    campaign_allow_equipment (r, SAND_SIDE (entity));
  else if (SAND_IS_PIECE (entity) && sand_has (entity, KEY_TYPE))
    sand_set_choice (r, entity, KEY_CLASS, sand_get_choice (entity, KEY_TYPE) / TYPES_IN_CLASS);
}

static void
look_at_equipment (SandView *view, SandPiece *piece, SandLook *look)
{
  if (!sand_get_boolean (piece, KEY_LOST))
    return;

  look->condition = SAND_CONDITION_GONE;
  look->state = N_ ("Lost");
}

static char *
describe_equipment (SandView *view, SandPiece *piece)
{
  return g_strdup (_ (campaign_types[campaign_get_type (piece)].label));
}

void
campaign_add_equipment (SandRules *rules)
{
  static const SandKindInfo equipment = { "equipment", N_ ("Equipment"), SAND_SYMBOL_ARTILLERY,
                                          .look = look_at_equipment, .describe = describe_equipment };
  static const SandChapter chapter = { .prepare = prepare };

  sand_rules_add_kind (rules, &equipment, equipment_properties);
  sand_rules_add_table (rules, &equipment_table);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
