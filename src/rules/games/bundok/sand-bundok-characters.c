/* Named characters and their cards (B24, B25).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

enum
{
  EFFECT_BONUS,
  EFFECT_ROLL_AGAIN,
  EFFECT_NOTE,
};

static const SandChoice effects[] = {
  { "bonus", N_ ("+1 on a roll") },
  { "roll-again", N_ ("Roll again") },
  { "note", N_ ("Something else") },
  {},
};

/* In the order of BundokRoll. */
static const SandChoice rolls[] = {
  { "next", N_ ("The next roll") }, { "morale", N_ ("Morale") },  { "move", N_ ("Movement") },
  { "fire", N_ ("Fire") },          { "fight", N_ ("Fighting") }, {},
};

static const SandProperty character_properties[] = {
  { "traits", N_ ("Traits"), N_ ("Heroism, initiative, religious fervour and the like."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER, .item = &sand_text_item, .role = SAND_ROLE_TRAITS },
  { "statement", N_ ("Statement"), N_ ("What the character can be relied on to do."), SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_PROSE, .role = SAND_ROLE_STATEMENT },
  { "with", N_ ("With"), N_ ("The unit that the character has joined."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_CARRIER, .kinds = SAND_KINDS (BUNDOK_UNITS) },
  { "history", N_ ("History"), N_ ("What has happened to the character, oldest first."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR, .item = &sand_text_item,
    .role = SAND_ROLE_HISTORY },
  { "played-at", N_ ("Cards Left When Last Played"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty swayed_properties[] = {
  { "sway", N_ ("Granted by a Character"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .choices = effects },
  { "swayed-roll", N_ ("Granted For"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .initial = "next", .choices = rolls },
  {},
};

SandPiece *
bundok_find_character (SandPiece *unit)
{
  g_autoptr (GPtrArray) characters = sand_piece_dup_referrers (unit, KEY_WITH);

  for (guint i = 0; i < characters->len; i++)
    if (!sand_is_lost (g_ptr_array_index (characters, i)))
      return g_ptr_array_index (characters, i);

  return NULL;
}

BundokSway
bundok_use_sway (SandResolution *r, SandPiece *piece, BundokRoll roll)
{
  BundokSway sway = {};
  BundokRoll granted;

  if (!sand_has (piece, KEY_SWAY))
    return sway;

  granted = sand_get_choice (piece, KEY_SWAYED_ROLL);
  if (granted != BUNDOK_ROLL_NEXT && granted != roll)
    return sway;

  sway.bonus = sand_get_choice (piece, KEY_SWAY) == EFFECT_BONUS;
  sway.again = sand_get_choice (piece, KEY_SWAY) == EFFECT_ROLL_AGAIN;
  sand_explain (r, "B24 R", N_ ("A character's card: {effect}"), sand_get_term (piece, KEY_SWAY));
  sand_set (r, piece, KEY_SWAY, NULL);
  sand_set (r, piece, KEY_SWAYED_ROLL, NULL);

  return sway;
}

int
bundok_roll_pool (SandResolution *r,
                  SandPiece *piece,
                  BundokSway sway,
                  const char *citation,
                  const char *purpose,
                  int count,
                  int need)
{
  int hits = sand_roll_pool (r, piece, citation, purpose, count, need);
  int again =
    sway.again && hits < count ? sand_roll_pool (r, piece, "B24 R", N_ ("Roll again"), count, need) : 0;

  return MAX (hits, again);
}

/* B24: the card goes down with the character's activation, before its action or after. */
static void
check_play (SandResolution *r, SandPiece *character)
{
  SandGame *game = sand_get_game (character);

  if (!sand_require_in_play (r, character))
    return;

  if (!sand_was_activated (character))
    sand_check_activation (r, character);
  sand_require (r,
                !sand_has (character, KEY_PLAYED_AT)
                  || sand_get_int (character, KEY_PLAYED_AT) != sand_get_int (game, KEY_CARDS_LEFT),
                "B24 R", N_ ("The card of {piece} is already down."), character);
}

static void
play (SandResolution *r)
{
  SandPiece *character = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_get_actor (character);
  int effect = sand_argument_choice (r, ARG_EFFECT);

  sand_set_int (r, character, KEY_PLAYED_AT, sand_get_int (sand_get_game (character), KEY_CARDS_LEFT));
  if (sand_has (character, KEY_STATEMENT))
    sand_announce (r, "B24 T", N_ ("“{statement}”"), sand_get_text (character, KEY_STATEMENT));

  if (effect == EFFECT_NOTE)
    {
      sand_headline (r, N_ ("{piece} swayed events: {text}"), character, sand_argument_text (r, ARG_TEXT));
      return;
    }

  sand_set_choice (r, unit, KEY_SWAY, effect);
  sand_set_choice (r, unit, KEY_SWAYED_ROLL, sand_argument_choice (r, ARG_ROLL));
  sand_explain (r, "B24 R", N_ ("{roll}, for {unit}: {effect}"), &rolls[sand_argument_choice (r, ARG_ROLL)],
                unit, &effects[effect]);
  sand_headline (r, N_ ("{piece} took a hand: {effect}"), character, &effects[effect]);
}

static void
join (SandResolution *r)
{
  SandPiece *character = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_argument_piece (r, ARG_UNIT);

  sand_require_joining (r, character, unit, "B24 R");
  sand_set_down (r, character);
  bundok_take_turn (r, character);
  sand_set_reference (r, character, KEY_WITH, unit);
  sand_set (r, character, KEY_AT, NULL);
  sand_headline (r, N_ ("{piece} joined {unit}"), character, unit);
}

/* Takes @event. */
static void
record (SandResolution *r, SandPiece *character, char *event)
{
  sand_set (r, character, KEY_HISTORY,
            sand_value_append (sand_get (character, KEY_HISTORY), sand_value_new_text (event)));
  g_free (event);
}

/* B25: what the card said before is kept, however it comes to be changed. */
static void
record_changes (SandResolution *r, SandPiece *character)
{
  SandValue *statement = sand_get_earlier (r, character, KEY_STATEMENT);
  SandValue *traits = sand_get_earlier (r, character, KEY_TRAITS);

  if (sand_has_changed (r, character, KEY_STATEMENT) && statement != NULL)
    record (r, character,
            sand_format (N_ ("The card used to read “{statement}”"), sand_value_get_text (statement)));
  if (sand_has_changed (r, character, KEY_TRAITS) && sand_value_get_length (traits) > 0)
    {
      g_autofree char *list = sand_value_to_text (traits);

      record (r, character, sand_format (N_ ("Once known for {traits}"), list));
    }
  if (sand_has_changed (r, character, KEY_STATUS)
      && sand_get_choice (character, KEY_STATUS) == BUNDOK_STATUS_DESTROYED)
    record (r, character,
            sand_format (N_ ("Fell at {battle}"), sand_game_get_title (sand_get_game (character))));
}

static void
amend (SandResolution *r)
{
  SandPiece *character = sand_argument_piece (r, ARG_PIECE);

  record (r, character, g_strdup (sand_argument_text (r, ARG_EVENT)));
  if (sand_has_argument (r, ARG_TRAITS))
    sand_set (r, character, KEY_TRAITS, sand_value_ref (sand_argument (r, ARG_TRAITS)));
  if (sand_has_argument (r, ARG_STATEMENT))
    sand_set_text (r, character, KEY_STATEMENT, sand_argument_text (r, ARG_STATEMENT));
  record_changes (r, character);
  sand_explain (r, "B25 T", N_ ("Events change a character's card"));
  sand_headline (r, N_ ("{piece}: {event}"), character, sand_argument_text (r, ARG_EVENT));
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_PIECE (entity) && sand_is_kind (entity, KIND_CHARACTER)
      && !sand_has_changed (r, entity, KEY_HISTORY))
    record_changes (r, SAND_PIECE (entity));
}

static void
carry_over (SandResolution *r, SandPiece *piece, SandPiece *veteran)
{
  if (sand_is_kind (piece, KIND_CHARACTER))
    record (r, piece,
            sand_format (N_ ("Came through {battle}"), sand_game_get_title (sand_get_game (veteran))));
}

static gboolean
is_noted (SandRequest *request)
{
  return sand_value_get_choice (sand_request_get (request, ARG_EFFECT)) == EFFECT_NOTE;
}

static gboolean
sways_a_roll (SandRequest *request)
{
  return !is_noted (request);
}

#define CHARACTER                                                                                            \
  {                                                                                                          \
    "piece", N_ ("Character"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                             \
                               .kinds = SAND_KINDS (KIND_CHARACTER)                                          \
  }

static const SandArgument play_arguments[] = {
  { CHARACTER, .suits = sand_suits_in_play },
  { .property = { "effect", N_ ("Effect"), .type = SAND_VALUE_CHOICE, .initial = "bonus",
                  .choices = effects } },
  { { "roll", N_ ("For"), .type = SAND_VALUE_CHOICE, .initial = "next", .choices = rolls },
    .matters = sways_a_roll },
  { { "text", N_ ("What Happens"), .type = SAND_VALUE_TEXT }, .matters = is_noted },
  {},
};

static const SandArgument join_arguments[] = {
  { CHARACTER, .suits = sand_suits_in_play },
  { { "unit", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_UNITS) },
    .suits = sand_suits_joining },
  {},
};

static const SandArgument amend_arguments[] = {
  { .property = CHARACTER },
  { .property = { "event", N_ ("What Happened"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { .property = { "traits", N_ ("New Traits"), .type = SAND_VALUE_LIST, .item = &sand_text_item } },
  { .property = { "statement", N_ ("New Statement"), .type = SAND_VALUE_TEXT } },
  {},
};

static const SandAction actions[] = {
  { "play-character", N_ ("Play Card"), N_ ("Lay the character's card down, if its statement applies."), 'k',
    SAND_ACTION_DECIDES, .arguments = play_arguments, .check = check_play, .run = play },
  { "join", N_ ("Join Unit"), N_ ("Attach the character to a unit alongside."), 'j',
    .arguments = join_arguments, .check = bundok_check_turn, .run = join },
  { "amend-character", N_ ("Amend Card"),
    N_ ("Record a wound or another event, and change the card to suit."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .arguments = amend_arguments, .run = amend },
};

void
bundok_add_characters (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle, .carry_over = carry_over };

  sand_extend_kinds (rules, SAND_KINDS (KIND_CHARACTER), character_properties);
  sand_extend_kinds (rules, SAND_KINDS (BUNDOK_TROOPS), swayed_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
