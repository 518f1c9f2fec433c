/* Reading the values that a rule set names, and changing them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

enum
{
  SOFT_COVER,
  HARD_COVER,
  ANY_COVER,
  LONG_RANGE,
};

static SandValue *
peek_argument (SandRequest *request, SandAnyKey key)
{
  return request != NULL && sand_action_find_argument (sand_request_get_action (request), key) >= 0
           ? sand_request_get (request, key)
           : NULL;
}

CustomUse
custom_use (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);

  return (
    CustomUse){ game,
                request,
                (const CustomProcedure *) sand_request_get_action (request),
                sand_game_lookup_piece (game, sand_value_get_text (peek_argument (request, ARG_PIECE))),
                sand_game_lookup_piece (game, sand_value_get_text (peek_argument (request, ARG_TARGET))),
                SAND_EVERYONE };
}

const char *
custom_use_text (const CustomUse *use, SandAnyKey field)
{
  return custom_text (use->procedure->declared, field);
}

/* A target that is a building, a boat or a train stands for whoever is inside. May be NULL. */
SandEntity *
custom_get_owner (CustomUse *use, CustomOwner owner)
{
  switch (owner)
    {
    case CUSTOM_OF_PIECE:
      return SAND_ENTITY (use->piece);
    case CUSTOM_OF_TARGET:
      return SAND_ENTITY (use->target != NULL && sand_is_structure (use->target)
                            ? sand_find_occupant (use->target)
                            : use->target);
    case CUSTOM_OF_SIDE:
      return SAND_ENTITY (
        use->piece != NULL
          ? sand_piece_get_side (use->piece)
          : sand_game_lookup_side (use->game, sand_value_get_text (peek_argument (use->request, ARG_SIDE))));
    default:
      return SAND_ENTITY (use->game);
    }
}

/* A declared value of an entity, or NULL if it has none such. */
static const SandProperty *
find_value (SandAnyEntity entity, const char *name)
{
  return entity.base != NULL && !sand_is_structure (entity)
           ? sand_find_property (entity, sand_key_named (name))
           : NULL;
}

/* A loaded gun has its own values, and one of the vehicle's own those of a fresh unit of its kind. */
static SandValue *
get_gun_value (CustomUse *use, const SandWeapon *gun, const SandKind *kind, const char *name)
{
  int slot = name != NULL ? sand_kind_find (kind, name) : -1;

  if (!sand_is_unit (gun->crew))
    return slot >= 0 ? sand_kind_get_initial (kind, slot) : NULL;
  if (slot < 0)
    return NULL;

  use->audience &= sand_get_property_audience (gun->crew, sand_kind_get_property (kind, slot));
  return sand_get (gun->crew, sand_key_named (name));
}

/* What each of a vehicle's guns that can do this has for a value. */
static GPtrArray *
dup_gun_values (CustomUse *use, const char *name)
{
  g_autoptr (GArray) guns = sand_dup_weapons (use->piece);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (use->game));
  GPtrArray *values = g_ptr_array_new ();

  for (guint i = 0; i < guns->len; i++)
    {
      const SandWeapon *gun = &g_array_index (guns, SandWeapon, i);
      const SandKind *kind = kinds->pdata[gun->type];

      if (sand_kind_is_one_of (kind, use->procedure->kinds))
        g_ptr_array_add (values, get_gun_value (use, gun, kind, name));
    }

  return values;
}

guint
custom_count_guns (CustomUse *use)
{
  g_autoptr (GPtrArray) values = dup_gun_values (use, NULL);

  return values->len;
}

static SandValue *
read_value (CustomUse *use, const CustomReference *reference)
{
  SandEntity *entity = custom_get_owner (use, reference->owner);
  const SandProperty *property = find_value (entity, reference->name);

  if (entity != NULL && sand_is_vehicle (entity))
    {
      g_autoptr (GPtrArray) values = dup_gun_values (use, reference->name);

      return values->len > 0 ? values->pdata[0] : NULL;
    }
  if (property == NULL)
    return NULL;

  use->audience &= sand_get_property_audience (entity, property);

  return sand_get (entity, sand_key_named (reference->name));
}

double
custom_read_amount (CustomUse *use, const char *text, gboolean total)
{
  gboolean by_guns = total && use->piece != NULL && sand_is_vehicle (use->piece);
  g_autoptr (GPtrArray) values = NULL;
  CustomReference reference;
  double number = 0;

  if (custom_parse_inches (text, &number))
    return by_guns ? number * custom_count_guns (use) : number;

  custom_reference_parse (text + (*text == '-'), &reference);
  if (by_guns && reference.owner == CUSTOM_OF_PIECE)
    values = dup_gun_values (use, reference.name);
  else
    number = sand_value_get_number (read_value (use, &reference));
  for (guint i = 0; values != NULL && i < values->len; i++)
    number += sand_value_get_number (values->pdata[i]);

  return *text == '-' ? -number : number;
}

static gboolean
is_in_situation (CustomUse *use, int situation)
{
  const char *reach = custom_text (use->procedure->declared, FIELD_RANGE);

  if (use->target == NULL)
    return FALSE;
  if (situation == LONG_RANGE)
    return reach != NULL
           && sand_value_get_number (peek_argument (use->request, ARG_RANGE))
                > custom_read_amount (use, reach, FALSE) / 2;
  if (sand_value_get_choice (peek_argument (use->request, ARG_AIM)) == SAND_AIM_STRUCTURE
      || custom_get_owner (use, CUSTOM_OF_TARGET) == NULL)
    return FALSE;

  if (situation != HARD_COVER && sand_stands_in_cover (SAND_PIECE (custom_get_owner (use, CUSTOM_OF_TARGET))))
    return TRUE;

  switch (sand_get_cover (SAND_PIECE (custom_get_owner (use, CUSTOM_OF_TARGET))))
    {
    case SAND_COVER_SOFT:
      return situation != HARD_COVER;
    case SAND_COVER_HARD:
      return situation != SOFT_COVER;
    default:
      return FALSE;
    }
}

/* What @text means as a setting of the declared value @name. The rule set has been checked, so it is sound.
 */
static SandValue *
parse_setting (SandGame *game, const char *name, const char *text)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));
  SandValue *value = NULL;

  for (guint i = 0; value == NULL && i < kinds->len + 2; i++)
    {
      const SandKind *kind = i < kinds->len ? kinds->pdata[i]
                                            : sand_schema_get_scope_kind (sand_game_get_schema (game),
                                                                          SAND_SCOPE_SIDE + i - kinds->len);

      if (sand_kind_find (kind, name) >= 0)
        sand_property_parse (sand_kind_get_property (kind, sand_kind_find (kind, name)), text, NULL, &value,
                             NULL);
    }

  return value;
}

gboolean
custom_holds (CustomUse *use, const char *condition)
{
  int situation = sand_choices_find (custom_situations, condition);
  g_autoptr (SandValue) wanted = NULL;
  CustomReference reference;
  SandValue *value;

  if (situation >= 0)
    return is_in_situation (use, situation);

  custom_reference_parse (condition, &reference);
  if (g_str_equal (reference.name, "kind"))
    return custom_get_owner (use, reference.owner) != NULL
           && sand_word_matches (
             reference.equals, sand_kind_get_name (sand_get_kind (custom_get_owner (use, reference.owner))));

  value = read_value (use, &reference);
  if (value == NULL)
    return FALSE;
  if (reference.equals == NULL)
    return sand_value_get_value_type (value) == SAND_VALUE_BOOLEAN
             ? sand_value_get_boolean (value)
             : sand_value_get_value_type (value) == SAND_VALUE_TEXT || sand_value_get_number (value) > 0;
  if (sand_value_get_term (value) != NULL)
    return sand_word_matches (reference.equals, sand_value_get_text (value));

  wanted = parse_setting (use->game, reference.name, reference.equals);

  return sand_value_equal (value, wanted);
}

static void
set (SandResolution *r, SandAnyEntity entity, const SandProperty *property, const char *text)
{
  g_autoptr (SandValue) value = NULL;
  g_autofree char *shown = NULL;
  SandAudience audience;

  if (!sand_property_parse (property, text, NULL, &value, NULL)
      || sand_value_equal (value, sand_get (entity, sand_key_named (property->name))))
    return;

  shown = sand_property_display (property, value, sand_get_game (entity));
  sand_set (r, entity, sand_key_named (property->name), value != NULL ? sand_value_ref (value) : NULL);
  audience = sand_confide (r, SAND_EVERYONE);
  sand_confide (r, audience & sand_get_property_audience (entity, property));
  if (property->type == SAND_VALUE_BOOLEAN)
    sand_announce (
      r, NULL, sand_value_get_boolean (value) ? N_ ("{owner}: now {flag}") : N_ ("{owner}: no longer {flag}"),
      entity.base, property->label);
  else
    sand_announce (r, NULL, N_ ("{owner}: {value} is now {setting}"), entity.base, property->label, shown);
  sand_confide (r, audience);
}

static void
change (SandResolution *r, CustomUse *use, const SandValue *effect, int times)
{
  CustomReference reference;
  const SandProperty *property;
  SandEntity *entity;

  custom_reference_parse (custom_text (effect, FIELD_CHANGE), &reference);
  entity = custom_get_owner (use, reference.owner);
  property = find_value (entity, reference.name);

  if (property != NULL && custom_text (effect, FIELD_TO) != NULL)
    set (r, entity, property, custom_text (effect, FIELD_TO));
  else if (property != NULL)
    custom_change (r, entity, property->name,
                   times * custom_read_amount (use, custom_text (effect, FIELD_BY), FALSE));
}

static void
push (SandResolution *r, CustomUse *use, SandPiece *unit, double inches)
{
  SandPiece *enemy = unit == use->piece ? use->target : use->piece;

  if (inches <= 0)
    return;

  sand_set_down (r, unit);
  if (custom_is_on_grid (unit))
    {
      custom_push (r, unit, enemy, (int) inches);
      return;
    }

  sand_fall_back (r, unit, enemy, inches);
  sand_announce (r, NULL, N_ ("{piece} fell back {distance}"), unit, sand_inches (inches));
}

void
custom_apply (SandResolution *r, CustomUse *use, const SandValue *effects, int times)
{
  for (guint i = 0; times > 0 && i < sand_value_get_length (effects); i++)
    {
      SandValue *effect = sand_value_get_item (effects, i);
      const char *who =
        custom_text (effect, custom_text (effect, FIELD_PUSH) != NULL ? FIELD_PUSH : FIELD_DESTROY);
      SandPiece *unit =
        who != NULL ? SAND_PIECE (custom_get_owner (use, sand_choices_find (custom_owners, who))) : NULL;

      if (who == NULL)
        change (r, use, effect, times);
      else if (unit == NULL || !sand_is_unit (unit))
        continue;
      else if (custom_text (effect, FIELD_PUSH) != NULL)
        push (r, use, unit, times * custom_read_amount (use, custom_text (effect, FIELD_BY), FALSE));
      else
        {
          sand_set_choice (r, unit, KEY_STATUS, CUSTOM_STATUS_DESTROYED);
          sand_announce_as (r, SAND_WEIGHT_LOSS, NULL, N_ ("Out of the fight: {piece}"), unit);
        }
    }
}
