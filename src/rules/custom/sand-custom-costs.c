/* Whether it is the moment for an action, and what taking it costs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"
#include "sand-formula-change.h"

static gboolean
takes_piece (CustomRules *rules, int deed)
{
  guint index = deed - CUSTOM_DEED_MOVE - 1;

  return deed == CUSTOM_DEED_MOVE
         || (index < rules->actions->len
             && ((const CustomProcedure *) rules->actions->pdata[index])->has_piece);
}

static void
read_cost (CustomReader *reader, CustomPart part)
{
  CustomPlay *play = reader->rules->play;
  CustomCost cost = { custom_read_deeds (reader, part, FIELD_FOR),
                      .once_for_all = custom_flag (part.value, FIELD_ONCE_FOR_ALL) };
  gboolean has_piece = TRUE;

  for (guint i = 0; i < cost.deeds->len; i++)
    has_piece &= takes_piece (reader->rules, g_array_index (cost.deeds, int, i));

  custom_begin_procedure (reader, has_piece, FALSE);
  cost.when = custom_read_formula (reader, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
  cost.only_if = custom_read_formula (reader, part, FIELD_ONLY_IF, SAND_FORMULA_TRUTH);
  cost.goes = custom_read_formula (reader, part, FIELD_GOES, SAND_FORMULA_NUMBER);
  cost.pay = custom_read_formula (reader, part, FIELD_PAY, SAND_FORMULA_NUMBER);
  cost.limit = custom_read_formula (reader, part, FIELD_LIMIT, SAND_FORMULA_NUMBER);
  cost.from = custom_read_place (reader, part, FIELD_FROM);

  if (!custom_has (part, FIELD_FROM) && (cost.pay != NULL || cost.once_for_all))
    custom_report (reader, part, cost.pay != NULL ? (gconstpointer) FIELD_PAY : FIELD_ONCE_FOR_ALL,
                   _ ("Say which value pays, as in “from: side.points”."));
  if (cost.from.value != NULL && !sand_property_is_number (&cost.from.value->property))
    custom_report (reader, part, FIELD_FROM, _ ("“%s” takes a number, and “%s” is not one."), "from",
                   cost.from.value->property.name);

  play->has_limits |= cost.limit != NULL;
  g_array_append_val (play->costs, cost);
}

void
custom_read_costs (CustomReader *reader, CustomPart sequence)
{
  for (guint i = 0; i < custom_count (sequence.value, FIELD_COSTS); i++)
    read_cost (reader, custom_get_part (sequence, FIELD_COSTS, i));
}

const CustomCost *
custom_find_cost (CustomUse *use, int deed)
{
  GArray *costs = custom_get_play (use->context.game)->costs;

  for (guint i = 0; i < costs->len; i++)
    {
      const CustomCost *cost = &g_array_index (costs, CustomCost, i);

      for (guint j = 0; j < cost->deeds->len; j++)
        if (g_array_index (cost->deeds, int, j) == deed
            && (cost->when == NULL || sand_formula_holds (cost->when, &use->context)))
          return cost;
    }

  return NULL;
}

static CustomUse
begin_use (SandResolution *r, SandPiece *piece)
{
  SandRequest *request = sand_resolution_get_request (r);
  CustomUse use = custom_use_for (sand_resolution_get_game (r), r, piece, NULL);

  if (piece == NULL && sand_action_find_argument (sand_request_get_action (request), ARG_SIDE) >= 0)
    use.side =
      sand_game_lookup_side (use.context.game, sand_value_get_text (sand_request_get (request, ARG_SIDE)));

  return use;
}

static int
count_goes (CustomUse *use, const CustomCost *cost, gboolean spends)
{
  return cost != NULL && cost->goes != NULL ? MAX (0, sand_formula_get_whole (cost->goes, &use->context))
                                            : spends;
}

/* Whoever must pay now, or NULL. */
static SandEntity *
find_payer (CustomUse *use, const CustomCost *cost)
{
  SandEntity *payer = cost->from.value != NULL ? custom_get_owner (use, cost->from.owner) : NULL;

  if (payer == NULL || sand_is_structure (payer)
      || sand_find_property (payer, &cost->from.value->key) == NULL)
    return NULL;

  return cost->once_for_all && sand_has_changed (use->r, payer, &cost->from.value->key) ? NULL : payer;
}

static double
get_price (CustomUse *use, const CustomCost *cost)
{
  if (cost->pay == NULL)
    return 1;

  return MAX (0, cost->from.value->property.type == SAND_VALUE_INTEGER
                   ? sand_formula_get_whole (cost->pay, &use->context)
                   : sand_formula_get_number (cost->pay, &use->context));
}

/* Whoever a limit is counted for, or NULL. */
static SandEntity *
find_taker (CustomUse *use, const CustomCost *cost)
{
  SandEntity *taker =
    use->piece != NULL ? SAND_ENTITY (sand_get_activated (use->piece)) : SAND_ENTITY (use->side);

  return cost->limit != NULL && taker != NULL && sand_find_property (taker, KEY_ACTIONS_TAKEN) != NULL ? taker
                                                                                                       : NULL;
}

static void
require_within_limit (CustomUse *use, const CustomCost *cost, SandEntity *taker, const SandChoice *deed)
{
  SandValue *taken = sand_get (taker, KEY_ACTIONS_TAKEN);
  int limit = sand_formula_get_whole (cost->limit, &use->context), count = 0;

  for (guint i = 0; i < sand_value_get_length (taken); i++)
    count += sand_value_get_term (sand_value_get_item (taken, i)) == deed;

  sand_confide (use->r, use->context.audience);
  sand_require (use->r, count < limit, NULL,
                NP_ ("{owner} may take {action} only {n} time in a phase.",
                     "{owner} may take {action} only {n} times in a phase."),
                taker, deed, MAX (0, limit));
}

static void
require_means (CustomUse *use, const CustomCost *cost, const SandChoice *deed)
{
  SandEntity *payer = find_payer (use, cost), *taker = find_taker (use, cost);
  SandAudience audience = sand_confide (use->r, SAND_EVERYONE);

  if (cost->only_if != NULL && !sand_formula_holds (cost->only_if, &use->context))
    {
      g_autofree char *words = custom_describe_condition (cost->only_if);

      sand_confide (use->r, use->context.audience);
      sand_require (use->r, FALSE, NULL, N_ ("{action} needs “{condition}”."), deed, words);
    }
  if (taker != NULL)
    require_within_limit (use, cost, taker, deed);
  if (payer != NULL)
    {
      const SandProperty *property = &cost->from.value->property;
      double price = get_price (use, cost);
      double held = custom_read_value (use, cost->from.owner, &cost->from.value->key).number;

      sand_confide (use->r, use->context.audience);
      sand_require (use->r, held - price >= MIN (0, property->min), NULL,
                    N_ ("{action} costs {price} ({value}), and {owner} has {held}."), deed, price,
                    property->label, payer, held);
    }
  sand_confide (use->r, audience);
}

static gboolean
joins_another (SandResolution *r, SandPiece *piece)
{
  SandRequest *request = sand_resolution_get_request (r);

  return piece != NULL && sand_action_find_argument (sand_request_get_action (request), ARG_PIECES) >= 0
         && sand_value_find_text (sand_request_get (request, ARG_PIECES), sand_get_id (piece)) > 0;
}

/* An action that no phase lists can be taken in any. Several pieces draw the objection once. */
static void
require_phase (SandResolution *r, SandGame *game, SandPiece *piece, int deed)
{
  GArray *phases = custom_get_play (game)->phases;

  if (custom_phase_allows (custom_get_phase (game), deed) || joins_another (r, piece))
    return;

  for (guint i = 0; i < phases->len; i++)
    if (custom_phase_allows (&g_array_index (phases, CustomPhase, i), deed))
      {
        sand_require (r, FALSE, NULL, N_ ("That belongs to the phase “{phase}”."),
                      &sand_find_property (game, KEY_PHASE)->choices[i]);
        return;
      }
}

static gboolean
require_play (SandResolution *r, SandGame *game)
{
  return sand_require (r, !custom_must_begin (game), NULL,
                       N_ ("Play has not begun. Take “Begin” first, or type “next”."))
         && sand_require (r, !custom_has_ended (game), NULL, N_ ("Nobody may act any more in this phase."));
}

void
custom_check_moment (SandResolution *r, SandPiece *piece, const char *action, gboolean spends)
{
  SandGame *game = sand_resolution_get_game (r);
  int deed = custom_find_deed (game, action), goes;
  const CustomCost *cost;
  CustomUse use;

  require_phase (r, game, piece, deed);
  if (piece != NULL ? !sand_require_in_play (r, piece) || sand_is_kind (piece, KIND_BUILDING, KIND_TRACK_CUT)
                    : sand_action_takes_piece (sand_request_get_action (sand_resolution_get_request (r))))
    return;

  use = begin_use (r, piece);
  cost = custom_find_cost (&use, deed);
  goes = count_goes (&use, cost, spends);
  if ((spends || goes > 0) && require_play (r, game) && piece != NULL)
    custom_require_goes (r, sand_get_activated (piece), deed, goes);
  if (cost != NULL)
    require_means (&use, cost, &custom_get_play (game)->deeds[deed]);
}

void
custom_spend (SandResolution *r, SandPiece *piece, const char *action, gboolean spends)
{
  SandGame *game = sand_resolution_get_game (r);
  int deed = custom_find_deed (game, action);
  CustomUse use = begin_use (r, piece);
  const CustomCost *cost = custom_find_cost (&use, deed);
  int goes = count_goes (&use, cost, spends);
  SandEntity *payer = cost != NULL ? find_payer (&use, cost) : NULL;

  if (piece != NULL && (spends || goes > 0))
    {
      sand_unset (r, piece, KEY_ALLOWANCE);
      custom_use_goes (r, sand_get_activated (piece), deed, goes);
    }
  if (cost != NULL && find_taker (&use, cost) != NULL)
    sand_append (r, find_taker (&use, cost), KEY_ACTIONS_TAKEN,
                 sand_value_new_choice (custom_get_play (game)->deeds, deed));
  if (payer != NULL)
    sand_change_by (r, payer, sand_find_property (payer, &cost->from.value->key), -get_price (&use, cost));
  custom_refuse_fault (&use);
}

gboolean
custom_take_turn (SandResolution *r, SandPiece *piece)
{
  custom_spend (r, piece, "move", TRUE);

  return TRUE;
}
