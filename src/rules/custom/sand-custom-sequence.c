/* Who acts when: phases in turn, playing cards, or chits from a bag.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define MOST_NUMBERED 16 /* cards or chits that the working lists */

static SandValue *
get_sequence (SandAnyEntity entity)
{
  return sand_value_get_field (custom_get (entity)->declared, FIELD_SEQUENCE);
}

static gboolean
goes_by (SandAnyEntity entity, CustomSequence by)
{
  return MAX (0, custom_choice (get_sequence (entity), FIELD_BY)) == (int) by;
}

static SandValue *
get_chits (SandGame *game)
{
  return sand_value_get_field (get_sequence (game), FIELD_CHITS);
}

/* The phase or the chit in play, or NULL. */
static SandValue *
get_present (SandGame *game, const SandChoiceKey *property, SandAnyKey list)
{
  return sand_has (game, property) ? custom_item (get_sequence (game), list, sand_get_choice (game, property))
                                   : NULL;
}

SandValue *
custom_get_phase (SandGame *game)
{
  return get_present (game, KEY_PHASE, FIELD_PHASES);
}

int
custom_count_left (SandGame *game, const SandValue *list, SandAnyKey drawn)
{
  int left = -(int) sand_value_get_length (sand_get (game, drawn));

  for (guint i = 0; i < sand_value_get_length (list); i++)
    left += custom_int (sand_value_get_item (list, i), FIELD_COPIES);

  return left;
}

/* A real card or chit is typed as its number, so the working says which is which. What is left would
 * show what others have drawn in secret. */
static void
explain_numbers (SandResolution *r, const SandValue *list, const int *left)
{
  g_autoptr (GString) key = g_string_new (NULL);
  SandAudience audience = sand_confide (r, SAND_UMPIRE_ONLY);

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandValue *item = sand_value_get_item (list, i);
      g_autofree char *title = sand_word_to_title (custom_text (item, FIELD_ID));

      if (left[i + 1] > 0)
        g_string_append_printf (key, "%s%u\u00a0=\u00a0%s", key->len > 0 ? " · " : "", i + 1,
                                custom_text (item, FIELD_NAME) != NULL ? custom_text (item, FIELD_NAME)
                                                                       : title);
    }
  sand_explain (r, NULL, N_ ("To enter a real draw, type its number: {list}"), key->str);
  sand_confide (r, audience);
}

guint
custom_draw (SandResolution *r, const SandValue *list, SandAnyKey drawn, const char *purpose)
{
  SandGame *game = sand_resolution_get_game (r);
  SandValue *gone = sand_get (game, drawn);
  int count = (int) sand_value_get_length (list), left[CUSTOM_MOST_ITEMS + 1] = {}, number;

  for (int i = 0; i < count; i++)
    left[i + 1] = custom_int (sand_value_get_item (list, i), FIELD_COPIES);
  for (guint i = 0; i < sand_value_get_length (gone); i++)
    {
      number = sand_value_get_int (sand_value_get_item (gone, i));
      if (number >= 1 && number <= count && left[number] > 0)
        left[number]--;
    }

  if (count <= MOST_NUMBERED)
    explain_numbers (r, list, left);
  number = sand_draw_counter (r, NULL, NULL, purpose, left, count + 1);
  sand_set (r, game, drawn, sand_value_append (gone, sand_value_new_int (number)));

  return MAX (number, 1) - 1;
}

gboolean
custom_has_acted (SandPiece *piece)
{
  return goes_by (piece, CUSTOM_BY_CARDS) ? sand_must_wait (piece)
                                          : sand_is_set (sand_get_activated (piece), KEY_ACTED);
}

/* An action that no phase lists can be taken in any. */
static void
require_phase (SandResolution *r, SandGame *game, const char *action)
{
  SandValue *sequence = get_sequence (game);

  if (!sand_has (game, KEY_PHASE) || custom_lists (custom_get_phase (game), FIELD_ALLOWS, action))
    return;

  for (guint i = 0; i < custom_count (sequence, FIELD_PHASES); i++)
    if (!sand_require (r, !custom_lists (custom_item (sequence, FIELD_PHASES, i), FIELD_ALLOWS, action), NULL,
                       N_ ("That belongs to the phase “{phase}”."),
                       &sand_find_property (game, KEY_PHASE)->choices[i]))
      return;
}

static void
require_chit (SandResolution *r, SandGame *game, SandPiece *actor)
{
  SandValue *chit = get_present (game, KEY_CHIT, FIELD_CHITS);
  const char *group = chit != NULL ? custom_text (chit, FIELD_GROUP) : NULL;

  if (sand_require (
        r,
        sand_has (game, KEY_ACTIVE_SIDE)
          && (!sand_has (game, KEY_ACTIVATIONS_LEFT) || sand_get_int (game, KEY_ACTIVATIONS_LEFT) > 0),
        NULL, N_ ("Draw a chit first.")))
    sand_require (r, group == NULL || g_strcmp0 (group, sand_get_text (actor, KEY_GROUP)) == 0, NULL,
                  N_ ("This chit activates only {group}."), group);
}

void
custom_check_moment (SandResolution *r, SandPiece *piece, const char *action, gboolean spends)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *actor = piece != NULL ? sand_get_activated (piece) : NULL;
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  require_phase (r, game, action);
  if (piece == NULL || !sand_require_in_play (r, piece) || !spends
      || sand_is_kind (piece, KIND_BUILDING, KIND_TRACK_CUT))
    return;

  if (goes_by (game, CUSTOM_BY_CARDS))
    {
      sand_check_activation (r, piece);
      return;
    }
  if (goes_by (game, CUSTOM_BY_CHITS))
    require_chit (r, game, actor);
  if (sand_require (r, side == NULL || sand_piece_get_side (actor) == side, NULL,
                    N_ ("It is the turn of {side}."), side))
    sand_require (r, !custom_has_acted (actor), NULL, N_ ("{piece} already had a go."), actor);
}

gboolean
custom_take_turn (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  SandPiece *actor = sand_get_activated (piece);

  sand_unset (r, piece, KEY_ALLOWANCE);
  if (goes_by (game, CUSTOM_BY_CARDS))
    sand_activate (r, piece);
  else if (sand_find_property (actor, KEY_ACTED) != NULL)
    sand_set_boolean (r, actor, KEY_ACTED, TRUE);
  if (goes_by (game, CUSTOM_BY_CHITS) && sand_has (game, KEY_ACTIVATIONS_LEFT)
      && sand_piece_get_side (actor) == sand_get_side (game, KEY_ACTIVE_SIDE))
    sand_add_int (r, game, KEY_ACTIVATIONS_LEFT, -1);

  return TRUE;
}

static void
reset_everywhere (SandResolution *r, SandGame *game, SandAnyKey key)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (!sand_is_structure (sand_game_get_piece (game, i)))
      sand_unset (r, sand_game_get_piece (game, i), key);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_unset (r, sand_game_get_side (game, i), key);
  sand_unset (r, game, key);
}

gboolean
custom_sides_alternate (SandGame *game)
{
  return goes_by (game, CUSTOM_BY_PHASES) && !custom_flag (get_sequence (game), FIELD_TOGETHER);
}

static gboolean
hand_over (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  if (!custom_sides_alternate (game) || side == NULL
      || sand_side_get_index (side) + 1 == sand_game_get_n_sides (game))
    return FALSE;

  sand_set_reference (r, game, KEY_ACTIVE_SIDE, sand_game_get_side (game, sand_side_get_index (side) + 1));
  return TRUE;
}

static void
begin_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandValue *declared = custom_get (game)->declared;

  for (guint i = 0; i < custom_count (declared, FIELD_VALUES); i++)
    if (custom_flag (custom_item (declared, FIELD_VALUES, i), FIELD_LASTS_A_TURN))
      {
        g_autofree char *name =
          sand_word_normalize (custom_text (custom_item (declared, FIELD_VALUES, i), FIELD_ID));

        reset_everywhere (r, game, sand_key_named (name));
      }
  if (custom_sides_alternate (game))
    sand_set_reference (r, game, KEY_ACTIVE_SIDE, sand_game_get_side (game, 0));
  sand_headline (r, N_ ("Turn {turn} begins"), sand_get_int (game, KEY_TURN));
}

static const SandTurn turn = {
  .count = KEY_TURN,
  .last = KEY_LAST_TURN,
  .hand_over = hand_over,
  .begin = begin_turn,
};

static char *
describe_phase (SandGame *game)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  if (!sand_has (game, KEY_PHASE))
    return side != NULL ? sand_format (N_ ("{side} to play"), side) : g_strdup (_ ("All sides play"));

  return side != NULL ? sand_format (N_ ("{side}: {phase}"), side, sand_get_term (game, KEY_PHASE))
                      : g_strdup (sand_get_term (game, KEY_PHASE)->label);
}

static void
announce_phase (SandResolution *r, SandGame *game)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  int number = sand_get_int (game, KEY_TURN);

  if (sand_has (game, KEY_PHASE) && side != NULL)
    sand_headline (r, N_ ("Turn {turn} · {side}: {phase}"), number, side, sand_get_term (game, KEY_PHASE));
  else if (side != NULL)
    sand_headline (r, N_ ("Turn {turn} · {side} to play"), number, side);
  else
    sand_headline (r, N_ ("Turn {turn} · {moment}"), number,
                   sand_term (sand_has (game, KEY_PHASE) ? sand_get_term (game, KEY_PHASE)->label
                                                         : N_ ("All sides play")));
}

static void
next_phase (SandResolution *r)
{
  custom_review_phase (r);
  if (!sand_next_phase (r, &turn))
    return;

  sand_pieces_forget (r, SAND_MARKS (KEY_ACTED));
  announce_phase (r, sand_resolution_get_game (r));
}

static void
next_card (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!sand_pack_is_spent (game))
    sand_pass_or_draw (r);
  else if (sand_next_turn (r, &turn))
    sand_gather_pack (r);
}

static void
next_chit (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandValue *chit = NULL;
  SandSide *side;

  if (custom_count_left (game, get_chits (game), KEY_DRAWN) > 0)
    {
      sand_set_choice (r, game, KEY_CHIT,
                       (int) custom_draw (r, get_chits (game), KEY_DRAWN, N_ ("Draw a chit")));
      chit = get_present (game, KEY_CHIT, FIELD_CHITS);
      sand_announce (r, NULL, N_ ("The chit is {chit}"), sand_get_term (game, KEY_CHIT));
    }

  side = chit != NULL ? sand_game_lookup_side (game, custom_text (chit, FIELD_SIDE)) : NULL;
  sand_set_reference (r, game, KEY_ACTIVE_SIDE, side);
  sand_set (r, game, KEY_ACTIVATIONS_LEFT,
            side != NULL && custom_int (chit, FIELD_PIECES) > 0
              ? sand_value_new_int (custom_int (chit, FIELD_PIECES))
              : NULL);
  if (side != NULL)
    sand_headline (r, N_ ("{chit}: {side} may act"), sand_get_term (game, KEY_CHIT), side);
  else if (sand_next_turn (r, &turn))
    {
      sand_set (r, game, KEY_CHIT, NULL);
      sand_set (r, game, KEY_DRAWN, NULL);
      sand_pieces_forget (r, SAND_MARKS (KEY_ACTED));
    }
}

static void
prompt_for_phases (SandGame *game, SandPrompt *prompt)
{
  SandValue *phase = custom_get_phase (game);
  GPtrArray *procedures = custom_get (game)->procedures;

  prompt->side = sand_get_side (game, KEY_ACTIVE_SIDE);
  prompt->headline = describe_phase (game);
  sand_prompt_add_button (prompt, game, ACTION_NEXT, phase != NULL ? N_ ("Next Phase") : N_ ("End Turn"));
  if (phase == NULL)
    return;

  prompt->detail = g_strdup (custom_text (phase, FIELD_TEXT));
  prompt->phases = sand_find_property (game, KEY_PHASE)->choices;
  prompt->phase = sand_get_choice (game, KEY_PHASE);
  custom_expect (game, prompt);
  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (procedure->kinds == NULL && custom_lists (phase, FIELD_ALLOWS, procedure->action.name))
        sand_prompt_add_button (prompt, game, sand_key_named (procedure->action.name), NULL);
    }
}

static void
prompt_for_chits (SandGame *game, SandPrompt *prompt)
{
  int left = custom_count_left (game, get_chits (game), KEY_DRAWN);
  SandValue *chit = get_present (game, KEY_CHIT, FIELD_CHITS);
  SandSide *side = chit != NULL ? sand_get_side (game, KEY_ACTIVE_SIDE) : NULL;

  if (side == NULL
      || (sand_has (game, KEY_ACTIVATIONS_LEFT) && sand_get_int (game, KEY_ACTIVATIONS_LEFT) == 0))
    prompt->headline = g_strdup (left > 0 ? _ ("Draw a chit") : _ ("The bag is empty"));
  else
    {
      prompt->side = side;
      prompt->headline = sand_has (game, KEY_ACTIVATIONS_LEFT)
                           ? sand_format (NP_ ("{side}: activate {n} piece", "{side}: activate {n} pieces"),
                                          side, sand_get_int (game, KEY_ACTIVATIONS_LEFT))
                           : sand_format (N_ ("{side} to play"), side);
      prompt->detail =
        custom_text (chit, FIELD_GROUP) != NULL
          ? sand_format (N_ ("This chit activates only {group}."), custom_text (chit, FIELD_GROUP))
          : sand_format (N_ ("The chit is {chit}"), sand_get_term (game, KEY_CHIT));
    }
  sand_prompt_add_button (prompt, game, ACTION_NEXT, left > 0 ? N_ ("Draw a Chit") : N_ ("End Turn"));
  sand_prompt_add_gauge (prompt, sand_format (NP_ ("{n} chit in the bag", "{n} chits in the bag"), left), -1,
                         FALSE);
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);

  if (sand_get_boolean (game, KEY_OVER))
    {
      sand_prompt_for_result (view, prompt);
      return;
    }

  if (goes_by (game, CUSTOM_BY_PHASES))
    prompt_for_phases (game, prompt);
  else if (goes_by (game, CUSTOM_BY_CHITS))
    prompt_for_chits (game, prompt);
  else if (!sand_pack_is_spent (game))
    sand_prompt_for_cards (game, prompt);
  else
    {
      prompt->headline = g_strdup (_ ("The pack is used up"));
      sand_prompt_add_button (prompt, game, ACTION_NEXT, N_ ("End Turn"));
    }
  sand_prompt_add_turn (prompt, game, &turn);
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  SandValue *sequence = get_sequence (entity);

  if (!SAND_IS_GAME (entity))
    return;

  if (!sand_has (entity, KEY_LAST_TURN) && custom_int (sequence, FIELD_TURNS) > 0)
    sand_set_int (r, entity, KEY_LAST_TURN, custom_int (sequence, FIELD_TURNS));
  if (custom_sides_alternate (SAND_GAME (entity)) && !sand_has (entity, KEY_ACTIVE_SIDE))
    sand_set_reference (r, entity, KEY_ACTIVE_SIDE, sand_game_get_side (SAND_GAME (entity), 0));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  for (guint i = 0; i < sand_value_get_length (get_chits (game)); i++)
    {
      SandValue *chit = sand_value_get_item (get_chits (game), i);

      if (custom_text (chit, FIELD_SIDE) != NULL
          && sand_game_lookup_side (game, custom_text (chit, FIELD_SIDE)) == NULL)
        sand_reject (audit, sand_game_get_entity (game, SAND_SCOPE_SCENARIO), sand_key_named ("sides"),
                     N_ ("The chit “{chit}” is for the side “{side}”, which this scenario lacks."),
                     custom_text (chit, FIELD_ID), custom_text (chit, FIELD_SIDE));
    }
}

static const SandProperty game_properties[] = {
  SAND_TURN_PROPERTY,
  { "last-turn", N_ ("Last Turn"), N_ ("The game ends after it."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "active-side", N_ ("Active Side"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC },
  {},
};

static const SandProperty chit_properties[] = {
  { "activations-left", N_ ("Activations Left"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC },
  { "drawn", N_ ("Chits Drawn"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &sand_integer_item },
  {},
};

static const SandProperty piece_properties[] = {
  { "acted", N_ ("Has Had Its Go"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "false" },
  {},
};

static const SandAction next_actions[] = {
  [CUSTOM_BY_PHASES] = { "next", N_ ("Next"), N_ ("Go on to the next phase, side or turn."),
                         .flags = SAND_ACTION_OCCASIONAL, .run = next_phase },
  [CUSTOM_BY_CARDS] = { "next", N_ ("Next"), N_ ("Pass, turn a card or end the turn, whichever is due."),
                        .flags = SAND_ACTION_OCCASIONAL, .run = next_card },
  [CUSTOM_BY_CHITS] = { "next", N_ ("Next"), N_ ("Draw a chit, or end the turn if the bag is empty."),
                        .flags = SAND_ACTION_OCCASIONAL, .run = next_chit },
};

static void
add_choice (CustomRules *self,
            const char *name,
            const char *label,
            const SandValue *list,
            gboolean starts_at_first)
{
  SandProperty property = { name, label, .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC,
                            .choices = custom_choices (self, list) };

  property.initial = starts_at_first ? property.choices->name : NULL;
  if (sand_value_get_length (list) > 0)
    sand_kind_add_property (sand_schema_get_scope_kind (SAND_SCHEMA (self->rules), SAND_SCOPE_GAME),
                            custom_keep (self, g_memdup2 (&property, sizeof property)));
}

void
custom_add_sequence (CustomRules *self)
{
  static const SandChapter chapter = {
    .prepare = prepare, .audit = audit, .prompt = prompt, .handout = custom_hand_out
  };
  SandValue *sequence = sand_value_get_field (self->declared, FIELD_SEQUENCE);
  CustomSequence by = MAX (0, custom_choice (sequence, FIELD_BY));

  sand_rules_add_properties (self->rules, SAND_SCOPE_GAME, game_properties);
  add_choice (self, "phase", N_ ("Phase"), sand_value_get_field (sequence, FIELD_PHASES), TRUE);
  add_choice (self, "chit", N_ ("Chit"), sand_value_get_field (sequence, FIELD_CHITS), FALSE);
  if (by == CUSTOM_BY_CHITS)
    sand_rules_add_properties (self->rules, SAND_SCOPE_GAME, chit_properties);

  if (by == CUSTOM_BY_CARDS)
    {
      sand_add_activation (self->rules);
      sand_add_card_actions (self->rules);
    }
  else
    {
      sand_extend_kinds (self->rules, self->troops.kinds, piece_properties);
      sand_extend_kinds (self->rules, SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT), piece_properties);
    }
  sand_rules_add_action (self->rules, &next_actions[by]);
  sand_rules_add_chapter (self->rules, &chapter);
}
