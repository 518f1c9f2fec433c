/* What each faction knows (C13), and its allies (C14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

SandAudience
campaign_get_party_audience (SandAnyEntity party)
{
  return SAND_IS_SIDE (party.base) ? sand_side_get_audience (party.side) : SAND_UMPIRE_ONLY;
}

static SandAudience
get_holder_audience (SandEntity *parish)
{
  return campaign_get_party_audience (sand_piece_get_side (SAND_PIECE (parish)));
}

/* An unexplored parish is withheld too, so that it looks like one that only a rival has explored. */
SandAudience
campaign_who_knows_people (SandEntity *parish)
{
  if (!campaign_is_explored (SAND_PIECE (parish)))
    return get_holder_audience (parish);
  if (sand_is_withheld (parish, KEY_UNKNOWN_TO))
    return SAND_EVERYONE;

  return get_holder_audience (parish)
         | ~sand_sides_get_audience (sand_get_game (parish), sand_get (parish, KEY_UNKNOWN_TO));
}

SandAudience
campaign_who_knows_men (SandEntity *parish)
{
  return sand_has (parish, KEY_SIDE) ? get_holder_audience (parish) : campaign_who_knows_people (parish);
}

gboolean
campaign_knows (SandSide *side, SandPiece *parish)
{
  return campaign_is_explored (parish)
         && (campaign_who_knows_people (SAND_ENTITY (parish)) & sand_side_get_audience (side)) != 0;
}

static SandValue *
list_sides (SandGame *game, SandAudience audience)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (audience & sand_side_get_audience (sand_game_get_side (game, i)))
      g_ptr_array_add (ids, sand_value_new_text (sand_get_id (sand_game_get_side (game, i))));

  return ids->len > 0 ? sand_value_new_list ((SandValue **) ids->pdata, ids->len) : NULL;
}

void
campaign_make_known (SandResolution *r, SandPiece *parish, SandAudience audience)
{
  SandGame *game = sand_get_game (parish);
  SandAudience ignorant = campaign_is_explored (parish)
                            ? sand_sides_get_audience (game, sand_get (parish, KEY_UNKNOWN_TO))
                            : SAND_EVERYONE;

  sand_set (r, parish, KEY_UNKNOWN_TO, list_sides (game, ignorant & ~audience));
}

/* It is enough that either names the other. */
gboolean
campaign_are_allies (SandAnyEntity one, SandAnyEntity other)
{
  return one.base != other.base && SAND_IS_SIDE (one.base) && SAND_IS_SIDE (other.base)
         && (sand_value_find_text (sand_get (one, KEY_ALLIES), sand_get_id (other)) >= 0
             || sand_value_find_text (sand_get (other, KEY_ALLIES), sand_get_id (one)) >= 0);
}

SandAudience
campaign_get_alliance (SandAnyEntity party)
{
  SandAudience audience = campaign_get_party_audience (party);

  for (guint i = 0; party.base != NULL && i < sand_game_get_n_sides (sand_get_game (party)); i++)
    if (campaign_are_allies (party, sand_game_get_side (sand_get_game (party), i)))
      audience |= sand_side_get_audience (sand_game_get_side (sand_get_game (party), i));

  return audience;
}

static void
set_allied (SandResolution *r, SandSide *side, SandSide *other, gboolean allied)
{
  SandGame *game = sand_get_game (side);
  SandAudience allies = sand_sides_get_audience (game, sand_get (side, KEY_ALLIES));

  sand_set (r, side, KEY_ALLIES,
            list_sides (game, allied ? allies | sand_side_get_audience (other)
                                     : allies & ~sand_side_get_audience (other)));
}

/* C14 */
static void
ally (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE), *other = sand_argument_side (r, ARG_ALLY);
  GPtrArray *parishes = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_PARISH);

  if (side == other)
    sand_refuse (r, N_ ("An alliance needs two different factions."));
  else if (campaign_are_allies (side, other))
    sand_refuse (r, N_ ("{side} and {other} are allies already."), side, other);

  set_allied (r, side, other, TRUE);
  set_allied (r, other, side, TRUE);
  for (guint i = 0; i < parishes->len; i++)
    if (campaign_knows (side, parishes->pdata[i]) || campaign_knows (other, parishes->pdata[i]))
      campaign_make_known (r, parishes->pdata[i],
                           sand_side_get_audience (side) | sand_side_get_audience (other));
  sand_explain (r, "C14 S",
                N_ ("Allies share what their scouts find, and may muster for each other’s battles"));
  sand_headline (r, N_ ("{side} and {other} become allies"), side, other);
}

static void
break_alliance (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE), *other = sand_argument_side (r, ARG_ALLY);

  if (!campaign_are_allies (side, other))
    sand_refuse (r, N_ ("{side} and {other} are not allies."), side, other);

  set_allied (r, side, other, FALSE);
  set_allied (r, other, side, FALSE);
  sand_headline (r, N_ ("{side} breaks with {other}"), side, other);
}

/* An ally to break with, or anybody else to make one of. */
static gboolean
offers_ally (SandRequest *request, int index)
{
  SandSide *side = campaign_get_requesting_side (request),
           *other = sand_game_get_side (sand_request_get_game (request), index);

  return side == NULL
         || (side != other
             && campaign_are_allies (side, other)
                  == (sand_request_get_action (request)->run == break_alliance));
}

static const SandArgument alliance_arguments[] = {
  { .property = { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED } },
  { { "ally", N_ ("Ally"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .offers_choice = offers_ally },
  {},
};

static const SandAction actions[] = {
  { "ally", N_ ("Make an Alliance"), N_ ("Record that two factions have agreed to stand together."),
    .arguments = alliance_arguments, .run = ally, .taker = SAND_TAKER_UMPIRE },
  { "break-alliance", N_ ("Break an Alliance"), N_ ("Part with an ally, in front of everybody."),
    .flags = SAND_ACTION_OCCASIONAL, alliance_arguments, .run = break_alliance },
};

static const SandProperty side_properties[] = {
  { "allies", N_ ("Allies"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC, .item = &sand_side_item },
  {},
};

static void
hide_equipment (SandResolution *r, SandEntity *piece)
{
  SandSide *holder = sand_piece_get_side (SAND_PIECE (piece));

  if (holder != NULL)
    sand_set (r, piece, KEY_HIDDEN_FROM,
              list_sides (sand_get_game (piece), ~sand_side_get_audience (holder)));
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_PIECE (entity) && sand_is_kind (entity, KIND_EQUIPMENT) && !sand_has (entity, KEY_HIDDEN_FROM))
    hide_equipment (r, entity);
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_PIECE (entity) && sand_is_kind (entity, KIND_EQUIPMENT)
      && sand_has_changed (r, entity, KEY_SIDE) && !sand_has_changed (r, entity, KEY_HIDDEN_FROM))
    hide_equipment (r, entity);
}

void
campaign_add_knowledge (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };

  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
