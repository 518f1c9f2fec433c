/* What chargers do on reaching their enemy: squares, breaks and the bayonet (R17, R18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-charge.h"

/* R16 */
gboolean
rebellion_loses_heart (SandPiece *unit)
{
  return sand_get_int (unit, KEY_DISORDER) > rebellion_get_fighting_ce (unit)
         && !rebellion_is (unit, REBELLION_EXCITED)
         && sand_get_choice (unit, KEY_FIGHTERS) != REBELLION_RABBLE
         && !sand_house_rule (sand_get_game (unit), HOUSE_RULE_CHARGES_NEVER_FALTER);
}

static gboolean
is_firm_square (SandPiece *defender)
{
  return sand_get_choice (defender, KEY_FORMATION) == REBELLION_SQUARE
         && !rebellion_is (defender, REBELLION_RELUCTANT) && !rebellion_is (defender, REBELLION_BROKEN);
}

/* R17. FALSE if the cavalry bounce. Every square has its effect before any of them is tested. */
static gboolean
ride_at_squares (SandResolution *r, const RebellionCharge *charge)
{
  g_autoptr (GPtrArray) squares = g_ptr_array_new ();
  SandPiece *cavalry = charge->unit;
  int ce, earlier = sand_get_int (cavalry, KEY_DISORDER);

  for (guint i = 0; i < charge->defenders->len; i++)
    if (is_firm_square (g_ptr_array_index (charge->defenders, i)))
      g_ptr_array_add (squares, g_ptr_array_index (charge->defenders, i));
  if (squares->len == 0)
    return TRUE;

  ce = rebellion_explain_fighting_ce (r, cavalry);
  for (guint i = 0; i < squares->len; i++)
    {
      SandPiece *square = g_ptr_array_index (squares, i);
      int markers = rebellion_explain_fighting_ce (r, square);

      sand_explain (r, "R17 T", N_ ("The square of {piece} cancels the impact of cavalry"), square);
      rebellion_add_disorder (r, cavalry, markers, "R17 T");
      sand_add_int (r, cavalry, KEY_MELEE_HITS, markers);
    }

  if (earlier > 0)
    sand_explain (r, "R17 R", N_ ("The Ds that {piece} already had count too"), cavalry);
  if (sand_get_int (cavalry, KEY_DISORDER) > ce)
    return FALSE;

  for (guint i = 0; i < squares->len; i++)
    if (ce - sand_get_int (cavalry, KEY_DISORDER)
        > rebellion_get_fighting_ce (g_ptr_array_index (squares, i)))
      {
        rebellion_add_disorder (r, g_ptr_array_index (squares, i), ce, "R17 T");
        g_ptr_array_add (charge->ridden_down, g_ptr_array_index (squares, i));
      }

  return TRUE;
}

static gboolean
stands (SandPiece *defender)
{
  return !rebellion_is (defender, REBELLION_BROKEN) && !rebellion_is (defender, REBELLION_GONE);
}

/* The umpire's split of @dice, or else an even one among the @n_left defenders who have yet to be given any.
 */
static int
share_bayonet_dice (SandResolution *r, guint index, int dice, int n_left)
{
  SandValue *split = sand_has_argument (r, ARG_SPLIT) ? sand_argument (r, ARG_SPLIT) : NULL;

  if (split == NULL)
    return (dice + n_left - 1) / n_left;

  return index < sand_value_get_length (split)
           ? CLAMP (sand_value_get_int (sand_value_get_item (split, index)), 0, SAND_MAX_DICE)
           : 0;
}

/* R18 */
static void
level_bayonets (SandResolution *r, const RebellionCharge *charge, int n_standing)
{
  int dice_left = rebellion_explain_fighting_ce (r, charge->unit);

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);
      int ce, dice, hits;

      if (!stands (defender))
        continue;

      ce = rebellion_explain_fighting_ce (r, defender);
      dice = share_bayonet_dice (r, i, dice_left, n_standing--);
      dice_left -= dice;
      sand_require (r, dice_left >= 0, "R18 T", N_ ("{piece} cannot split more dice than CE."), charge->unit);
      hits = sand_roll_pool (r, charge->unit, "R18 T", N_ ("The bayonet"), dice, ce);
      if (hits == 0)
        continue;

      sand_announce (
        r, "R18 T",
        NP_ ("{piece} took {n} morale hit against CE {ce}", "{piece} took {n} morale hits against CE {ce}"),
        defender, hits, ce);
      if (hits > ce)
        g_ptr_array_add (charge->beaten, defender);
      else
        sand_add_int (r, defender, KEY_MELEE_HITS, hits);
    }
}

gboolean
rebellion_carries_bayonets (SandPiece *unit)
{
  return rebellion_is_european (unit) && sand_is_kind (unit, KIND_INFANTRY);
}

RebellionOutcome
rebellion_go_in (SandResolution *r, const RebellionCharge *charge)
{
  guint standing = 0;

  if (sand_is_kind (charge->unit, KIND_CAVALRY) && !ride_at_squares (r, charge))
    return REBELLION_BOUNCES;

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);

      if (g_ptr_array_find (charge->ridden_down, defender, NULL))
        rebellion_break (r, defender, "R17 T");
      else if (rebellion_is (defender, REBELLION_RELUCTANT) || rebellion_is (defender, REBELLION_BROKEN))
        rebellion_break (r, defender, rebellion_cite_status (defender));

      standing += stands (defender);
    }

  if (standing > 0 && !charge->halted && rebellion_carries_bayonets (charge->unit)
      && sand_argument_boolean (r, ARG_STRAIGHT))
    level_bayonets (r, charge, (int) standing);

  return standing > charge->beaten->len ? REBELLION_CONTACT : REBELLION_BREAKS;
}

/* R15: what becomes of the charge of a unit that is itself charged first. Two that charge each other meet
 * once, and only a bayonet is left to settle. */
static void
forestall (SandResolution *r, SandPiece *defender, SandPiece *charger)
{
  if (!sand_has (defender, KEY_CHARGING) || sand_is_set (defender, KEY_CHARGED))
    return;

  if (sand_get_piece (defender, KEY_CHARGING) != charger)
    {
      sand_announce (r, "R15 R", N_ ("Caught on the way, {piece} cannot charge {target}"), defender,
                     sand_get_piece (defender, KEY_CHARGING));
      sand_set_boolean (r, defender, KEY_CHARGED, TRUE);
    }
  else if (!rebellion_carries_bayonets (defender) || rebellion_loses_heart (defender))
    {
      sand_set_boolean (r, defender, KEY_CHARGED, TRUE);
      sand_set_boolean (r, defender, KEY_IMPACT, !rebellion_loses_heart (defender));
    }
}

/* R18, R23: a break by the bayonet counts as a lost melee, and any break is to the leaders' honour. Chargers
 * who have another to fight are judged by that one. */
static void
reap (SandResolution *r, const RebellionCharge *charge)
{
  g_autoptr (GPtrArray) victor = g_ptr_array_new ();
  gboolean fights_on = sand_has (charge->unit, KEY_FIGHTING);
  gboolean concluded = !fights_on && charge->beaten->len > 0;
  int ce_broken = 0;

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);

      if (!stands (defender) && !(concluded && g_ptr_array_find (charge->beaten, defender, NULL)))
        ce_broken += sand_value_get_int (sand_get_earlier (r, defender, KEY_CE));
    }

  if (ce_broken > 0)
    rebellion_honour_rout (r, charge->unit, ce_broken, !fights_on && !concluded);
  if (concluded)
    g_ptr_array_add (victor, charge->unit);
  if (charge->beaten->len > 0)
    rebellion_conclude (r, &(RebellionResult){ victor, charge->beaten, REBELLION_WON, .by_bayonet = TRUE });
}

void
rebellion_come_to_blows (SandResolution *r, const RebellionCharge *charge)
{
  gboolean obstacle = sand_argument_boolean (r, ARG_OBSTACLE);

  if (!charge->halted)
    rebellion_honour_charge_home (r, charge->unit);
  if (charge->head_on && !rebellion_loses_heart (charge->target))
    rebellion_honour_charge_home (r, charge->target);
  for (guint i = 0; i < charge->beaten->len; i++)
    rebellion_break (r, g_ptr_array_index (charge->beaten, i), "R18 T");

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);

      if (stands (defender) && !sand_has (charge->unit, KEY_FIGHTING))
        rebellion_engage (r, charge->unit, defender, obstacle);
      if (stands (defender) && !sand_has (defender, KEY_FIGHTING))
        rebellion_engage (r, defender, charge->unit,
                          obstacle && sand_get_piece (defender, KEY_CHARGING) == charge->unit);
      forestall (r, defender, charge->unit);
    }

  reap (r, charge);
}
