/* What a page says of its reader's own side: its values, and the cards in its hand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-private.h"

static gboolean
is_hand (const SandProperty *property)
{
  return property->type == SAND_VALUE_LIST && (property->flags & SAND_OWNER_SEES)
         && (property->item->type == SAND_VALUE_CHOICE || property->item->type == SAND_VALUE_CARD);
}

/* The action on offer, if any, that has such a card among its choices. */
static void
put_play (SandNode *node, SandView *view, const SandProperty *item, const SandValue *card)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (sand_view_get_game (view)));

  for (guint i = 0; item->choices != NULL && i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      for (guint j = 0; j < sand_action_count_arguments (action); j++)
        if (action->arguments[j].property.choices == item->choices && sand_view_offers (view, action, NULL))
          {
            sand_put_text (node, "action", action->name);
            sand_put_new_text (sand_put_mapping (node, "arguments"), action->arguments[j].property.name,
                               sand_value_to_text (card));
            return;
          }
    }
}

static void
append_hand (SandNode *hands, SandView *view, const SandProperty *property, const SandValue *value)
{
  SandNode *hand = sand_append_mapping (hands), *cards;

  sand_put_text (hand, "label", _ (property->label));
  cards = sand_put_list (hand, "cards");
  for (guint i = 0; i < sand_value_get_length (value); i++)
    {
      const SandValue *card = sand_value_get_item (value, i);
      SandNode *node = sand_append_mapping (cards);

      sand_put_new_text (node, "label",
                         sand_property_display (property->item, card, sand_view_get_game (view)));
      put_play (node, view, property->item, card);
    }
}

SandNode *
sand_page_describe_side (SandView *view)
{
  SandSide *side = sand_view_get_own_side (view);
  SandNode *node, *hands, *facts;

  if (side == NULL)
    return sand_node_new_null ();

  node = sand_node_new_mapping ();
  hands = sand_put_list (node, "hands");
  facts = sand_put_list (node, "facts");
  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (side)); slot++)
    {
      const SandProperty *property = sand_kind_get_property (sand_get_kind (side), slot);
      g_autoptr (SandValue) value = sand_view_dup (view, side, sand_key_named (property->name));

      if (value != NULL && is_hand (property))
        append_hand (hands, view, property, value);
      else if (!(property->flags & (SAND_MINOR | SAND_PROSE)))
        sand_page_append_fact (facts, view, property, value);
    }

  return node;
}
