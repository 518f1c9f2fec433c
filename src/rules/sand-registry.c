/* The games that Sandtable can run: one line for each.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-registry.h"

#include "custom/sand-custom.h"
#include "games/bundok/sand-bundok.h"
#include "games/campaign/sand-campaign.h"
#include "games/delhi/sand-delhi.h"
#include "games/prison/sand-prison.h"
#include "games/rebellion/sand-rebellion.h"

static const SandRulebook *const books[] = {
  &sand_bundok_book,
  &sand_rebellion_book,
  &sand_delhi_book,
  &sand_prison_book,
  &sand_campaign_book,
  &sand_custom_book,
  NULL,
};

const SandRulebook *const *
sand_registry_get_books (void)
{
  return books;
}

const SandRulebook *
sand_registry_lookup (const char *name)
{
  for (guint i = 0; name != NULL && books[i] != NULL; i++)
    if (sand_word_matches (name, books[i]->name))
      return books[i];

  return NULL;
}

const SandRulebook *
sand_registry_get_custom_book (void)
{
  return &sand_custom_book;
}

const SandProperty *
sand_registry_get_rule_language (void)
{
  return &sand_rule_set_property;
}

GPtrArray *
sand_registry_dup_formula_names (SandNode *rule_set, const char *action, guint n_steps)
{
  return sand_rule_set_dup_formula_names (rule_set, action, n_steps);
}
