/* Parishes and strategic points, and who holds them (C3, C4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define PEOPLE_PER_FIT_MAN 10

const SandChoice campaign_facilities[] = {
  { "waterworks", N_ ("Waterworks") },
  { "gas-works", N_ ("Gas works") },
  { "sewage-works", N_ ("Sewage works") },
  { "infirmary", N_ ("Infirmary") },
  {},
};

/* In the order of CampaignOccasion. */
static const SandChoice occasions[] = {
  { "mission", N_ ("Its holder sets out") }, { "meeting", N_ ("Its holder meets a militia") },
  { "muster", N_ ("Its holder musters") },   { "enemy-muster", N_ ("An enemy musters") },
  { "battle", N_ ("After a battle") },       { "equipment", N_ ("Its holder rolls for equipment") },
  { "month-end", N_ ("The month ends") },    {},
};

static const SandChoice grounds[] = {
  { "streets", N_ ("Streets") },
  { "villas", N_ ("Villas") },
  { "works", N_ ("Works") },
  { "waterfront", N_ ("Waterfront") },
  {},
};

gboolean
campaign_is_explored (SandPiece *parish)
{
  return !sand_is_withheld (parish, KEY_POPULATION) && sand_has (parish, KEY_POPULATION);
}

static SandValue *
derive_explored (SandEntity *parish)
{
  return sand_value_new_boolean (campaign_is_explored (SAND_PIECE (parish)));
}

static const SandProperty parish_properties[] = {
  { "population", N_ ("People"), N_ ("Left out, the parish is unexplored."), SAND_VALUE_INTEGER,
    .audience = campaign_who_knows_people },
  { "fit", N_ ("Fit Men"), N_ ("Those who can fight; a tenth of the people if left out."), SAND_VALUE_INTEGER,
    .audience = campaign_who_knows_men },
  { "motive", N_ ("Motive"), N_ ("What moves its militia."), SAND_VALUE_CHOICE, .choices = campaign_motives },
  { "leader-trait", N_ ("Leader’s Trait"), .type = SAND_VALUE_CHOICE, .choices = campaign_traits },
  { "manner", N_ ("Manner"), N_ ("How to act the militia and its leader."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PROSE, .derive = campaign_derive_manner },
  { "unknown-to", N_ ("Unknown To"), N_ ("The factions that have yet to learn who lives here."),
    SAND_VALUE_LIST, .flags = SAND_MINOR, .item = &sand_side_item },
  { "ground", N_ ("Ground"), N_ ("The table for a battle that is fought here."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC | SAND_MINOR, .choices = grounds },
  { "motive-card", N_ ("Militia’s Card"), .type = SAND_VALUE_CARD, .flags = SAND_MINOR },
  { "leader-card", N_ ("Leader’s Card"), .type = SAND_VALUE_CARD, .flags = SAND_MINOR },
  { "explored", N_ ("Explored"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .derive = derive_explored },
  { "area", N_ ("Outline"), N_ ("The corners of its boundary on the map."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_MINOR, .item = &sand_point_item, .role = SAND_ROLE_OUTLINE },
  {},
};

static const SandProperty point_properties[] = {
  { "facility", N_ ("Health Works"), N_ ("Lowers its holder’s roll for disease."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC, .choices = campaign_facilities },
  { "effect", N_ ("Effect"), N_ ("What holding it does, for the umpire to apply."), SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_PROSE },
  { "applies", N_ ("Comes Up When"), N_ ("When the umpire is reminded of its effect."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "mission", .choices = occasions },
  { "parish", N_ ("Parish"), N_ ("It changes hands with this parish."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_PARISH) },
  {},
};

GPtrArray *
campaign_dup_holdings (SandAnyEntity party, const SandKindKey *kind)
{
  GPtrArray *all = sand_game_get_pieces_of_kind (sand_get_game (party), kind);
  GPtrArray *held = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if ((all->pdata[i] == party.base || sand_piece_get_side (all->pdata[i]) == party.side)
        && !(sand_has (all->pdata[i], KEY_LOST) && sand_get_boolean (all->pdata[i], KEY_LOST)))
      g_ptr_array_add (held, all->pdata[i]);

  return held;
}

int
campaign_count_holdings (SandAnyEntity party, const SandKindKey *kind)
{
  g_autoptr (GPtrArray) held = campaign_dup_holdings (party, kind);

  return (int) held->len;
}

SandPiece *
campaign_get_parish (SandPiece *place)
{
  if (place == NULL || sand_is_kind (place, KIND_PARISH))
    return place;

  return sand_has (place, KEY_PARISH) ? sand_get_piece (place, KEY_PARISH) : NULL;
}

/* C4. Only the umpire is told of an enemy's muster, so that it is for him to pass on. */
void
campaign_bring_up_effects (SandResolution *r, SandAnyEntity party, CampaignOccasion occasion)
{
  g_autoptr (GPtrArray) points =
    SAND_IS_SIDE (party.base) ? campaign_dup_holdings (party, KIND_POINT) : g_ptr_array_new ();
  SandAudience earlier = sand_confide (
    r, occasion == CAMPAIGN_AT_ENEMY_MUSTER ? SAND_UMPIRE_ONLY : campaign_get_party_audience (party));

  for (guint i = 0; i < points->len; i++)
    {
      SandPiece *point = points->pdata[i];

      if (sand_has (point, KEY_EFFECT) && sand_get_choice (point, KEY_APPLIES) == (int) occasion)
        sand_remind (r, "C4 T", N_ ("{point}, held by {side}: {effect}"), point, party.base,
                     sand_get_text (point, KEY_EFFECT));
    }
  sand_confide (r, earlier);
}

SandEntity *
campaign_get_defender (SandPiece *place)
{
  if (sand_piece_get_side (place) != NULL)
    return SAND_ENTITY (sand_piece_get_side (place));
  if (sand_is_kind (place, KIND_PARISH))
    return SAND_ENTITY (place);

  return sand_has (place, KEY_PARISH) ? campaign_get_defender (sand_get_piece (place, KEY_PARISH)) : NULL;
}

SandEntity *
campaign_lookup_party (SandGame *game, const char *id)
{
  SandPiece *parish = sand_game_lookup_piece (game, id);

  if (sand_game_lookup_side (game, id) != NULL)
    return SAND_ENTITY (sand_game_lookup_side (game, id));

  return parish != NULL && sand_is_kind (parish, KIND_PARISH) ? campaign_get_defender (parish) : NULL;
}

/* The whole city sees ground change hands. Only the two factions know of the men and equipment. */
static void
tell_of_hand_over (SandResolution *r, SandPiece *piece, SandSide *loser, int men)
{
  SandSide *side = sand_piece_get_side (piece);
  SandAudience both = campaign_get_party_audience (loser) | campaign_get_party_audience (side);
  SandAudience earlier = sand_confide (r, sand_is_kind (piece, KIND_EQUIPMENT) ? both : SAND_EVERYONE);
  /* Equipment is given by name, since it is still hidden from its taker. */
  SandArg what =
    sand_is_kind (piece, KIND_EQUIPMENT) ? sand_arg_text (sand_get_name (piece)) : sand_arg_entity (piece);

  if (side == NULL)
    sand_announce (r, "C3 R", N_ ("{piece} is left to the militia"), what);
  else
    sand_announce (r, "C3 R", N_ ("{piece} passes to {side}"), what, side);

  sand_confide (r, both);
  if (men > 0)
    sand_announce (r, "C3 R", NP_ ("{n} fit man goes with it", "{n} fit men go with it"), men);
  sand_confide (r, earlier);
}

void
campaign_hand_over (SandResolution *r, SandPiece *piece, SandSide *side)
{
  g_autoptr (GPtrArray) points = sand_piece_dup_referrers (piece, KEY_PARISH);
  SandSide *holder = sand_piece_get_side (piece);
  int men = sand_is_kind (piece, KIND_PARISH) ? sand_get_int (piece, KEY_FIT) : 0;

  if (holder == side)
    return;

  if (sand_is_kind (piece, KIND_PARISH) && campaign_is_explored (piece))
    campaign_make_known (r, piece, campaign_get_party_audience (holder) | campaign_get_alliance (side));
  sand_set_reference (r, piece, KEY_SIDE, side);
  if (holder != NULL)
    sand_add_int (r, holder, KEY_CAPTURES, -men);
  if (side != NULL)
    sand_add_int (r, side, KEY_CAPTURES, men);

  tell_of_hand_over (r, piece, holder, men);

  for (guint i = 0; i < points->len; i++)
    if (sand_piece_get_side (points->pdata[i]) == holder)
      campaign_hand_over (r, points->pdata[i], side);
}

static void
check_annex (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !sand_is_kind (piece, KIND_PARISH) || campaign_is_explored (piece), "C5 T",
                N_ ("{parish} must be explored first."), piece);
}

/* Whether it is the mission's objective, or the parish that this is in. */
static gboolean
is_objective (SandPiece *piece)
{
  SandPiece *target = sand_get_piece (sand_get_game (piece), KEY_TARGET);

  return piece == target || piece == campaign_get_parish (target);
}

/* A battle that has been set up has still to bring its losses back. */
static gboolean
ends_mission (SandPiece *piece, SandSide *taker)
{
  SandGame *game = sand_get_game (piece);

  return is_objective (piece) && taker == campaign_get_attacker (game) && !sand_get_boolean (game, KEY_STAGED)
         && sand_piece_get_side (sand_get_piece (game, KEY_TARGET)) == taker;
}

static void
annex (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  SandAudience both =
    campaign_get_party_audience (sand_piece_get_side (piece)) | campaign_get_party_audience (side);

  if (sand_piece_get_side (piece) == side)
    sand_refuse (r, N_ ("{side} holds {piece} already."), side, piece);

  campaign_hand_over (r, piece, side);
  if (ends_mission (piece, side))
    campaign_finish_mission (r);
  if (!sand_is_kind (piece, KIND_EQUIPMENT))
    {
      sand_headline (r, N_ ("{piece} goes over to {side} without a fight"), piece, side);
      return;
    }

  sand_confide (r, both);
  sand_headline (r, N_ ("{side} takes delivery of {piece}"), side, sand_get_name (piece));
}

static SandValue *
supply_taker (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && is_objective (piece) ? campaign_supply_attacker (request) : NULL;
}

static const SandArgument annex_arguments[] = {
  { .property = { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (CAMPAIGN_HOLDINGS) } },
  { { "side", N_ ("To"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .supply = supply_taker },
  {},
};

static const SandAction actions[] = {
  { "hand-over", N_ ("Hand Over"), N_ ("Give it to a faction without a battle."), 'h',
    .arguments = annex_arguments, .check = check_annex, .run = annex },
};

static void
look_at_parish (SandView *view, SandPiece *parish, SandLook *look)
{
  gboolean known = !sand_is_withheld (parish, KEY_FIT);
  SandSide *holder = sand_piece_get_side (parish);

  look->allies = campaign_get_alliance (holder) & ~campaign_get_party_audience (holder);
  look->attackers = campaign_get_attackers (parish);
  look->veiled = !campaign_is_explored (parish) && (known || !sand_has (parish, KEY_SIDE));
  look->state = look->veiled ? N_ ("Unexplored") : NULL;
  if (!known)
    return;

  look->strength = sand_get_int (parish, KEY_FIT);
  look->full_strength = MAX (look->strength, sand_get_int (parish, KEY_POPULATION) / PEOPLE_PER_FIT_MAN);
}

static char *
describe_parish (SandView *view, SandPiece *parish)
{
  if (!campaign_is_explored (parish))
    return g_strdup (_ ("No scout has reported on these streets"));

  return sand_format (sand_has (parish, KEY_SIDE) ? N_ ("A parish of {people} people")
                                                  : N_ ("A parish of {people} people, under its own militia"),
                      sand_get_int (parish, KEY_POPULATION));
}

/* Either figure is enough to make a parish explored. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (!SAND_IS_PIECE (entity) || !sand_is_kind (entity, KIND_PARISH) || sand_is_withheld (entity, KEY_FIT))
    return;

  if (sand_has (entity, KEY_POPULATION) && !sand_has (entity, KEY_FIT))
    sand_set_int (r, entity, KEY_FIT, sand_get_int (entity, KEY_POPULATION) / PEOPLE_PER_FIT_MAN);
  else if (sand_has (entity, KEY_FIT) && !sand_has (entity, KEY_POPULATION))
    sand_set_int (r, entity, KEY_POPULATION, sand_get_int (entity, KEY_FIT) * PEOPLE_PER_FIT_MAN);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (game, KIND_PARISH);

  for (guint i = 0; i < parishes->len; i++)
    {
      SandPiece *parish = parishes->pdata[i];

      if (sand_get_int (parish, KEY_FIT) > sand_get_int (parish, KEY_POPULATION))
        sand_warn (audit, parish, KEY_FIT, "C9 R", N_ ("{parish} has more fit men than people."), parish);
      if (sand_game_lookup_side (game, sand_get_id (parish)) != NULL)
        sand_warn (audit, parish, sand_key_named ("id"), NULL,
                   N_ ("{parish} shares its id with a faction, so its militia cannot be named in a battle."),
                   parish);
    }
}

void
campaign_add_city (SandRules *rules)
{
  static const SandKindInfo parish = { "parish", N_ ("Parish"), SAND_SYMBOL_REGION, .look = look_at_parish,
                                       .describe = describe_parish };
  static const SandKindInfo point = { "point", N_ ("Strategic Point"), .symbol = SAND_SYMBOL_WORKS };
  static const SandChapter chapter = { .prepare = settle, .settle = settle, .audit = audit };

  sand_rules_add_kind (rules, &parish, parish_properties);
  sand_rules_add_kind (rules, &point, point_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
