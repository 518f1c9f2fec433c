/* The facts of a melee, and what the game and its map supply of them. They describe each unit, so that the
 * result is the same whichever is named.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

const SandChoice rebellion_advantages[] = {
  { "none", N_ ("None") },
  { "minor", N_ ("Minor (overlap, flank)") },
  { "major", N_ ("Major (rear)") },
  {},
};

static SandValue *
supply_target (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_dup (unit, KEY_FIGHTING) : NULL;
}

static SandValue *
supply_charging (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_value_new_boolean (sand_is_set (unit, KEY_IMPACT)) : NULL;
}

static gboolean
names_both (SandRequest *request)
{
  return sand_request_get_piece (request, ARG_PIECE) != NULL
         && sand_request_get_piece (request, ARG_TARGET) != NULL;
}

/* Whom @unit is taken to attack if no charge has brought it into contact: an attacker has the named target.
 */
static SandPiece *
get_presumed_enemy (SandRequest *request, SandPiece *unit)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return sand_are_enemies (unit, target) ? target : NULL;
}

static SandValue *
supply_advantage_of (SandRequest *request, const SandPieceKey *key)
{
  SandPiece *unit = sand_request_get_piece (request, key);

  return names_both (request) ? sand_value_new_choice (
           rebellion_advantages, rebellion_find_advantage (unit, get_presumed_enemy (request, unit)))
                              : NULL;
}

static SandValue *
supply_advantage (SandRequest *request)
{
  return supply_advantage_of (request, ARG_PIECE);
}

static SandValue *
supply_target_advantage (SandRequest *request)
{
  return supply_advantage_of (request, ARG_TARGET);
}

static gboolean
attacks_obstacle (SandRequest *request, SandPiece *unit)
{
  return rebellion_attacks_obstacle (unit, get_presumed_enemy (request, unit));
}

static SandValue *
supply_obstacle (SandRequest *request)
{
  return names_both (request)
           ? sand_value_new_boolean (attacks_obstacle (request, sand_request_get_piece (request, ARG_PIECE)))
           : NULL;
}

typedef gboolean (*Filter) (SandRequest *request, SandPiece *unit);

/* Those of @units, after the first @skipped, that are @wanted. */
static SandValue *
list_units (SandRequest *request, GPtrArray *units, guint skipped, Filter wanted)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = skipped; i < units->len; i++)
    if (wanted (request, g_ptr_array_index (units, i)))
      g_ptr_array_add (ids, sand_value_new_text (sand_get_id (g_ptr_array_index (units, i))));

  return ids->len > 0 ? sand_value_new_list ((SandValue *const *) ids->pdata, ids->len) : NULL;
}

/* R21: all who are in contact, directly or through others, fight one melee. */
static SandValue *
list_in_contact (SandRequest *request, Filter wanted)
{
  g_autoptr (GPtrArray) fighters = NULL;

  if (!names_both (request))
    return NULL;

  fighters = rebellion_dup_fighters (sand_request_get_piece (request, ARG_PIECE),
                                     sand_request_get_piece (request, ARG_TARGET));
  return list_units (request, fighters, 2, wanted);
}

static gboolean
defends (SandRequest *request, SandPiece *unit)
{
  return sand_are_enemies (sand_request_get_piece (request, ARG_PIECE), unit);
}

static gboolean
attacks (SandRequest *request, SandPiece *unit)
{
  return !defends (request, unit);
}

static SandValue *
supply_allies (SandRequest *request)
{
  return list_in_contact (request, attacks);
}

static SandValue *
supply_also (SandRequest *request)
{
  return list_in_contact (request, defends);
}

/* Of everyone in the melee but "piece". */
static SandValue *
list_others (SandRequest *request, Filter wanted)
{
  g_autoptr (GPtrArray) units = NULL;

  if (!names_both (request))
    return NULL;

  units = rebellion_dup_party (request, ARG_PIECE, ARG_ALLIES);
  g_ptr_array_extend_and_steal (units, rebellion_dup_party (request, ARG_TARGET, ARG_ALSO));
  return list_units (request, units, 1, wanted);
}

/* The named target has an argument of its own. */
static RebellionAdvantage
find_other_advantage (SandRequest *request, SandPiece *unit)
{
  return unit != sand_request_get_piece (request, ARG_TARGET)
           ? rebellion_find_advantage (unit, get_presumed_enemy (request, unit))
           : REBELLION_NO_ADVANTAGE;
}

static gboolean
has_minor (SandRequest *request, SandPiece *unit)
{
  return find_other_advantage (request, unit) == REBELLION_MINOR_ADVANTAGE;
}

static gboolean
has_major (SandRequest *request, SandPiece *unit)
{
  return find_other_advantage (request, unit) == REBELLION_MAJOR_ADVANTAGE;
}

static SandValue *
supply_minor (SandRequest *request)
{
  return list_others (request, has_minor);
}

static SandValue *
supply_major (SandRequest *request)
{
  return list_others (request, has_major);
}

static SandValue *
supply_across (SandRequest *request)
{
  return list_others (request, attacks_obstacle);
}

static gboolean
has_others (SandRequest *request)
{
  return sand_request_get (request, ARG_ALLIES) != NULL || sand_request_get (request, ARG_ALSO) != NULL;
}

static gboolean
has_others_across (SandRequest *request)
{
  return has_others (request) || sand_request_get (request, ARG_ACROSS) != NULL;
}

static gboolean
is_close_enemy_of (SandPiece *unit, SandPiece *candidate)
{
  return unit != NULL && sand_are_enemies (unit, candidate) && sand_is_in_play (candidate)
         && (sand_get_piece (candidate, KEY_FIGHTING) == unit
             || (sand_knows_of (unit, candidate) && sand_may_be_within (unit, candidate, SAND_ARMS_LENGTH)));
}

static gboolean
suits_defender (SandRequest *request, SandPiece *candidate)
{
  return is_close_enemy_of (sand_request_get_piece (request, ARG_PIECE), candidate);
}

static gboolean
suits_ally (SandRequest *request, SandPiece *candidate)
{
  return is_close_enemy_of (sand_request_get_piece (request, ARG_TARGET), candidate);
}

static gboolean
suits_fighter (SandRequest *request, SandPiece *candidate)
{
  return candidate == sand_request_get_piece (request, ARG_TARGET)
         || sand_value_find_text (sand_request_get (request, ARG_ALLIES), sand_get_id (candidate)) >= 0
         || sand_value_find_text (sand_request_get (request, ARG_ALSO), sand_get_id (candidate)) >= 0;
}

static gboolean
is_cavalry (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL && sand_is_kind (unit, KIND_CAVALRY);
}

const SandArgument rebellion_melee_arguments[] = {
  { { "piece", N_ ("Attacker"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_in_play },
  { { "target", N_ ("Defender"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    suits_defender,
    .supply = supply_target },
  { { "charging", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_charging,
    .matters = is_cavalry },
  { { "advantage", N_ ("Attacker's Advantage"), .type = SAND_VALUE_CHOICE, .initial = "none",
      .choices = rebellion_advantages },
    .supply = supply_advantage },
  { { "target-advantage", N_ ("Defender's Advantage"), .type = SAND_VALUE_CHOICE, .initial = "none",
      .choices = rebellion_advantages },
    .supply = supply_target_advantage },
  { { "obstacle", N_ ("Across an Obstacle"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_obstacle },
  { { "allies", N_ ("Other Attackers"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_ally,
    .supply = supply_allies },
  { { "also", N_ ("Other Defenders"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_defender,
    .supply = supply_also },
  { { "minor", N_ ("Others With a Minor Advantage"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_fighter,
    supply_minor,
    .matters = has_others },
  { { "major", N_ ("Others With a Major Advantage"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_fighter,
    supply_major,
    .matters = has_others },
  { { "across", N_ ("Others Attacking an Obstacle"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_fighter,
    supply_across,
    .matters = has_others_across },
  SAND_REVEAL_ARGUMENT,
  {},
};
