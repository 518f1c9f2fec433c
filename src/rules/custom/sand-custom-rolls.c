/* The dice of a test or a table, with their modifiers, and the draw of a card.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

typedef struct
{
  int add, dice;
} Modifiers;

/* A modifier that the umpire has not touched follows its "when". */
static Modifiers
add_up (SandResolution *r, CustomUse *use)
{
  const SandValue *declared = use->procedure->declared;
  const SandArgument *ticks = use->procedure->action.arguments
                              + sand_action_count_arguments (&use->procedure->action)
                              - custom_count (declared, FIELD_MODIFIERS);
  Modifiers sum = {};

  for (guint i = 0; i < custom_count (declared, FIELD_MODIFIERS); i++)
    {
      SandValue *modifier = custom_item (declared, FIELD_MODIFIERS, i);
      int add = custom_int (modifier, FIELD_ADD), dice = custom_int (modifier, FIELD_DICE);

      /* A secret condition makes the roll secret even when it fails, or an open roll would say that it had.
       */
      if (custom_text (modifier, FIELD_WHEN) != NULL)
        custom_holds (use, custom_text (modifier, FIELD_WHEN));
      if (!sand_argument_boolean (r, sand_key_named (ticks[i].property.name)))
        continue;

      sand_confide (r, use->audience);
      sand_explain_modifier (r, NULL, sand_arg_text (ticks[i].property.label), add);
      if (dice != 0)
        sand_explain (r, NULL,
                      dice > 0 ? NP_ ("{modifier}: {n} more die", "{modifier}: {n} more dice")
                               : NP_ ("{modifier}: {n} die fewer", "{modifier}: {n} dice fewer"),
                      ticks[i].property.label, ABS (dice));
      sum.add += add;
      sum.dice += dice;
    }
  sand_confide (r, use->audience);

  return sum;
}

/* A success that destroys the piece, or takes from one of its tracks, is its bad luck. */
static SandFavour
find_favour (CustomUse *use)
{
  for (guint i = 0; use->piece != NULL && use->target == NULL
                    && i < custom_count (use->procedure->declared, FIELD_EACH_SUCCESS);
       i++)
    {
      SandValue *effect = custom_item (use->procedure->declared, FIELD_EACH_SUCCESS, i);
      const char *changed = custom_text (effect, FIELD_CHANGE), *by = custom_text (effect, FIELD_BY);
      g_autofree char *full = NULL;
      CustomReference reference;

      if (custom_text (effect, FIELD_DESTROY) != NULL)
        return SAND_FAVOURS_ENEMY;
      if (changed == NULL || by == NULL || *by != '-' || !custom_reference_parse (changed, &reference))
        continue;

      full = g_strconcat ("full-", reference.name, NULL);
      if (reference.owner == CUSTOM_OF_PIECE
          && sand_find_property (use->piece, sand_key_named (full)) != NULL)
        return SAND_FAVOURS_ENEMY;
    }

  return SAND_FAVOURS_ROLLER;
}

static int
count_extra_dice (const SandValue *declared)
{
  int dice = 0;

  for (guint i = 0; i < custom_count (declared, FIELD_MODIFIERS); i++)
    dice += MAX (0, custom_int (custom_item (declared, FIELD_MODIFIERS, i), FIELD_DICE));

  return dice;
}

int
custom_roll_test (SandResolution *r, CustomUse *use)
{
  gboolean under = custom_flag (use->procedure->declared, FIELD_UNDER);
  SandDice dice = { under ? SAND_DICE_POOL_UNDER : SAND_DICE_POOL,
                    (int) CLAMP (custom_read_amount (use, custom_use_text (use, FIELD_DICE), TRUE), 0,
                                 SAND_MAX_NUMBER),
                    sand_dice_get_sides_for (custom_int (use->procedure->declared, FIELD_SIDES)),
                    (int) custom_read_amount (use, custom_use_text (use, FIELD_NEED), FALSE), .bonus = 0 };
  Modifiers modifiers;

  sand_confide (r, use->audience);
  if (!sand_matters_for_dice (use->request))
    return sand_take_called_hits (r, use->piece, dice.count + count_extra_dice (use->procedure->declared));

  sand_explain (r, NULL,
                under ? NP_ ("{n} die, needing {need} or less", "{n} dice, needing {need} or less")
                      : NP_ ("{n} die, needing {need} or more", "{n} dice, needing {need} or more"),
                dice.count, dice.need);
  modifiers = add_up (r, use);
  dice.count = MAX (0, dice.count + modifiers.dice);
  dice.need = CLAMP (dice.need + (under ? modifiers.add : -modifiers.add), 0,
                     custom_int (use->procedure->declared, FIELD_SIDES) + 1);

  return sand_roll_favouring (r, find_favour (use), use->piece, NULL, use->procedure->action.label, &dice);
}

int
custom_roll_table (SandResolution *r, CustomUse *use)
{
  Modifiers modifiers = add_up (r, use);
  SandDice dice;
  int total;

  sand_dice_parse (custom_use_text (use, FIELD_ROLL), &dice, NULL);
  dice.count = MAX (0, dice.count + modifiers.dice);
  total = sand_roll (r, use->piece, NULL, use->procedure->action.label, &dice) + modifiers.add;
  if (modifiers.add != 0)
    sand_explain (r, NULL, N_ ("That makes {total}"), total);

  return total;
}

guint
custom_draw_card (SandResolution *r, CustomUse *use)
{
  SandValue *cards = sand_value_get_field (use->procedure->declared, FIELD_CARDS);

  sand_confide (r, use->audience);
  if (custom_count_left (use->game, cards, sand_key_named (use->procedure->drawn)) <= 0)
    {
      sand_set (r, use->game, sand_key_named (use->procedure->drawn), NULL);
      sand_explain (r, NULL, N_ ("The deck has run out, and is shuffled again"));
    }

  return custom_draw (r, cards, sand_key_named (use->procedure->drawn), use->procedure->action.label);
}
