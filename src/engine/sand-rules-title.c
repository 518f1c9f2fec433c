/* What a game's rules are called, and whose they are.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rules-title.h"

#include "sand-engine.h"

static const char *
get_words (SandGame *game, const char *field, const char *usual)
{
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  const char *own =
    sand_has (scenario, KEY_RULE_SET)
      ? sand_value_get_text (sand_value_get_field (sand_get (scenario, KEY_RULE_SET), sand_key_named (field)))
      : NULL;

  return own != NULL || usual == NULL ? own : _ (usual);
}

const char *
sand_game_get_rules_title (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return get_words (game, "title", sand_rules_get_book (sand_game_get_rules (game))->title);
}

const char *
sand_game_get_rules_credit (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return get_words (game, "author", sand_rules_get_book (sand_game_get_rules (game))->credit);
}
