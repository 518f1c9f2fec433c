/* Each faction's orders for the week (C12).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandProperty side_properties[] = {
  { "orders", N_ ("Orders"), N_ ("What it means to do this week."), SAND_VALUE_TEXT,
    .flags = SAND_OWNER_SEES | SAND_PROSE },
  { "objective", N_ ("Objective"), .type = SAND_VALUE_PIECE, .flags = SAND_OWNER_SEES | SAND_MINOR,
    .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
  { "via", N_ ("By Way Of"), .type = SAND_VALUE_LIST, .flags = SAND_OWNER_SEES | SAND_MINOR,
    .item = &campaign_parish_item },
  {},
};

void
campaign_clear_orders (SandResolution *r, SandSide *side)
{
  sand_set (r, side, KEY_ORDERS, NULL);
  sand_set (r, side, KEY_OBJECTIVE, NULL);
  sand_set (r, side, KEY_VIA, NULL);
}

/* The one parish, of those that the faction does not hold, that its words name; else NULL. */
static SandPiece *
find_named_parish (SandSide *side, const char *text)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_PARISH);
  SandPiece *named = NULL;
  int count = 0;

  for (guint i = 0; i < parishes->len; i++)
    if (sand_piece_get_side (parishes->pdata[i]) != side
        && g_str_match_string (sand_get_name (parishes->pdata[i]), text, TRUE))
      {
        named = parishes->pdata[i];
        count++;
      }

  return count == 1 ? named : NULL;
}

static void
give_orders (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  const char *text = sand_argument_text (r, ARG_TEXT);

  sand_confide (r, sand_side_get_audience (side));
  if (sand_has (side, KEY_ORDERS))
    sand_explain (r, "C12 R", N_ ("These replace its earlier orders: {orders}"),
                  sand_get_text (side, KEY_ORDERS));

  campaign_clear_orders (r, side);
  sand_set_text (r, side, KEY_ORDERS, text);
  sand_set_reference (r, side, KEY_OBJECTIVE,
                      sand_has_argument (r, ARG_TARGET) ? sand_argument_piece (r, ARG_TARGET)
                                                        : find_named_parish (side, text));
  if (sand_has_argument (r, ARG_VIA))
    sand_set (r, side, KEY_VIA, sand_value_ref (sand_argument (r, ARG_VIA)));
  if (sand_has_argument (r, ARG_SEEKS))
    sand_set_choice (r, side, KEY_SEEKS, sand_argument_choice (r, ARG_SEEKS));
  sand_headline (r, N_ ("Orders from {side}: {orders}"), side, text);
}

static SandValue *
supply_silent_side (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (!sand_is_withheld (sand_game_get_side (game, i), KEY_ORDERS)
        && !sand_has (sand_game_get_side (game, i), KEY_ORDERS))
      return sand_value_new_text (sand_get_id (sand_game_get_side (game, i)));

  return NULL;
}

static SandValue *
supply_seeks (SandRequest *request)
{
  SandSide *side = campaign_get_requesting_side (request);

  return side != NULL && !sand_is_withheld (side, KEY_SEEKS) ? sand_dup (side, KEY_SEEKS) : NULL;
}

static const SandArgument orders_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED },
    .supply = supply_silent_side },
  { { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
    .suits = campaign_suits_objective },
  { { "text", N_ ("Orders"), N_ ("Choose the objective, or say what the faction means to do."),
      SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
    .supply = campaign_supply_aim },
  { .property = { "via", N_ ("By Way Of"), N_ ("Left out, it goes the shortest way."), SAND_VALUE_LIST,
                  .item = &campaign_parish_item } },
  { { "seeks", N_ ("Looking For"), N_ ("What its equipment rolls are spent on."), SAND_VALUE_CHOICE,
      .choices = campaign_types },
    .supply = supply_seeks },
  {},
};

void
campaign_add_orders (SandRules *rules)
{
  static const SandAction action = { "orders",
                                     N_ ("Record Orders"),
                                     N_ ("Tell the umpire, in secret, what a faction means to do this week."),
                                     'o',
                                     SAND_ACTION_DECIDES,
                                     orders_arguments,
                                     .run = give_orders,
                                     .records = KEY_ORDERS };

  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_action (rules, &action);
}
