/* After the raid: what becomes of the fallen, who joins the cult, and what experience buys (P21 to P23). The
 * text leaves all this to other rules, so every figure is a stand-in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

const SandChoice prison_fates[] = {
  { "dead", N_ ("Dead") },
  { "captured", N_ ("Captured") },
  { "laid-up", N_ ("Misses the next game") },
  { "recovered", N_ ("Recovered") },
  { "joined", N_ ("Joins the cult") },
  {},
};

static const SandChoice plights[] = {
  { "out", N_ ("Taken out") },
  { "spared", N_ ("Out to a maul or staff") },
  { "down", N_ ("Left down") },
  {},
};
static const SandProperty fate_columns[] = {
  { "dead", N_ ("Dead Up To"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "captured", N_ ("Captured Up To"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "laid-up", N_ ("Misses a Game Up To"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};
static const SandTable fate_table = { "fates", N_ ("The Fallen"), "P21 S", plights, fate_columns };

static const SandProperty convert_columns[] = {
  { "joins", N_ ("A Freed Prisoner Joins On"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  { "most", N_ ("Most Who Join"), .type = SAND_VALUE_INTEGER, .max = 1000 },
  {},
};
static const SandTable convert_table = { "converts", N_ ("Converts"), "P22 S", NULL, convert_columns };

/* Each is named for the figure that it raises. */
const SandChoice prison_advances[] = {
  { "weapon-skill", N_ ("Weapon Skill") },
  { "ballistic-skill", N_ ("Ballistic Skill") },
  { "initiative", N_ ("Initiative") },
  { "strength", N_ ("Strength") },
  { "toughness", N_ ("Toughness") },
  { "attacks", N_ ("Attacks") },
  {},
};
static const SandProperty advance_columns[] = {
  { "cost", N_ ("Experience for +1"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 1000 },
  { "most", N_ ("Most Times"), .type = SAND_VALUE_INTEGER, .max = 9 },
  {},
};
static const SandTable advance_table = { "advances", N_ ("What Experience Buys"), "P23 S", prison_advances,
                                         advance_columns };

static const SandProperty game_properties[] = {
  SAND_SWITCH ("aftermath-rolled", N_ ("The Aftermath Is Rolled"), NULL, SAND_INTERNAL),
  {},
};

static gboolean
has_fallen (SandPiece *fighter)
{
  return prison_is_cultist (fighter) && !sand_get_boolean (fighter, KEY_RESTING)
         && (prison_get_status (fighter) == PRISON_OUT || prison_get_status (fighter) == PRISON_DOWN);
}

static gboolean
is_freed (SandPiece *fighter)
{
  return sand_get_choice (fighter, KEY_ROLE) == PRISON_ROLE_PRISONER
         && prison_get_status (fighter) == PRISON_ESCAPED;
}

/* P21 */
static void
roll_fate (SandResolution *r, SandPiece *cultist)
{
  static const char *const sentences[] = { N_ ("{piece} is dead"), N_ ("{piece} is captured"),
                                           N_ ("{piece} will miss the next game"), N_ ("{piece} recovers") };
  SandGame *game = sand_get_game (cultist);
  int row = prison_get_status (cultist) == PRISON_DOWN ? 2 : sand_get_boolean (cultist, KEY_SPARED);
  int face = sand_roll_sum (r, cultist, "P21 S", N_ ("What becomes of him"), 1, 6);
  PrisonFate fate = face <= sand_figure_int (game, &fate_table, row, COLUMN_DEAD)       ? PRISON_FATE_DEAD
                    : face <= sand_figure_int (game, &fate_table, row, COLUMN_CAPTURED) ? PRISON_FATE_CAPTURED
                    : face <= sand_figure_int (game, &fate_table, row, COLUMN_LAID_UP)
                      ? PRISON_FATE_LAID_UP
                      : PRISON_FATE_RECOVERED;

  sand_set_choice (r, cultist, KEY_FATE, fate);
  sand_announce_as (r, fate <= PRISON_FATE_CAPTURED ? SAND_WEIGHT_LOSS : SAND_WEIGHT_SETBACK, "P21 S",
                    sentences[fate], cultist);
  if (row == 0 && fate > PRISON_FATE_CAPTURED)
    prison_award_survival (r, cultist);
}

/* P22 */
static void
roll_converts (SandResolution *r, GPtrArray *fighters)
{
  SandGame *game = sand_resolution_get_game (r);
  int room = sand_figure_int (game, &convert_table, 0, COLUMN_MOST);

  for (guint i = 0; i < fighters->len && room > 0; i++)
    if (is_freed (fighters->pdata[i])
        && sand_roll_test (r, fighters->pdata[i], "P22 S", N_ ("Joins the cult"),
                           sand_figure_int (game, &convert_table, 0, COLUMN_JOINS)))
      {
        sand_set_choice (r, fighters->pdata[i], KEY_FATE, PRISON_FATE_JOINED);
        sand_announce (r, "P22 S", N_ ("{piece} joins the cult"), SAND_PIECE (fighters->pdata[i]));
        room--;
      }
}

static void
require_over (SandResolution *r)
{
  sand_require (r, sand_get_boolean (sand_resolution_get_game (r), KEY_OVER), "P21 S",
                N_ ("That comes once the raid is over."));
}

static void
check_aftermath (SandResolution *r, SandPiece *piece)
{
  require_over (r);
  sand_require (r, !sand_get_boolean (sand_resolution_get_game (r), KEY_AFTERMATH_ROLLED), "P21 S",
                N_ ("The aftermath has been rolled."));
}

static void
aftermath (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; i < fighters->len; i++)
    if (has_fallen (fighters->pdata[i]) && !sand_has (fighters->pdata[i], KEY_FATE))
      roll_fate (r, fighters->pdata[i]);
  roll_converts (r, fighters);
  sand_set_boolean (r, game, KEY_AFTERMATH_ROLLED, TRUE);
  sand_headline (r, N_ ("The cult counts its losses and its converts"));
}

static int
count_bought (SandPiece *cultist, int advance)
{
  SandValue *bought = sand_get (cultist, KEY_ADVANCES);
  int count = 0;

  for (guint i = 0; i < sand_value_get_length (bought); i++)
    count += sand_value_get_choice (sand_value_get_item (bought, i)) == advance;
  return count;
}

static int
get_cost (SandPiece *cultist, int advance)
{
  return sand_figure_int (sand_get_game (cultist), &advance_table, advance, COLUMN_COST);
}

int
prison_count_unspent (SandPiece *cultist)
{
  int unspent = sand_get_int (cultist, KEY_EXPERIENCE);

  for (int advance = 0; prison_advances[advance].name != NULL && sand_has (cultist, KEY_ADVANCES); advance++)
    unspent -= count_bought (cultist, advance) * get_cost (cultist, advance);
  return unspent;
}

static gboolean
is_open_to (SandPiece *cultist, int advance)
{
  return count_bought (cultist, advance)
         < sand_figure_int (sand_get_game (cultist), &advance_table, advance, COLUMN_MOST);
}

static gboolean
suits_veteran (SandRequest *request, SandPiece *fighter)
{
  return sand_get_boolean (sand_get_game (fighter), KEY_OVER) && prison_is_cultist (fighter)
         && prison_lives_on (fighter);
}

static gboolean
can_afford (SandPiece *fighter, int advance)
{
  return is_open_to (fighter, advance) && get_cost (fighter, advance) <= prison_count_unspent (fighter);
}

static gboolean
can_afford_any (SandPiece *fighter)
{
  for (int advance = 0; prison_advances[advance].name != NULL && suits_veteran (NULL, fighter); advance++)
    if (can_afford (fighter, advance))
      return TRUE;

  return FALSE;
}

/* One who can afford nothing is offered it all, so that the objection can say what it costs. */
static gboolean
offers_advance (SandRequest *request, int advance)
{
  SandPiece *cultist = sand_request_get_piece (request, ARG_PIECE);

  return cultist == NULL || can_afford (cultist, advance) || !can_afford_any (cultist);
}

static char *
describe_advance (SandRequest *request, int advance)
{
  SandPiece *cultist = sand_request_get_piece (request, ARG_PIECE);
  int now = cultist != NULL ? sand_get_int (cultist, sand_key_named (prison_advances[advance].name)) : 0;

  return cultist != NULL ? sand_format (N_ ("{from} → {to}, for {cost} experience"), now, now + 1,
                                        get_cost (cultist, advance))
                         : NULL;
}

static void
check_advance (SandResolution *r, SandPiece *cultist)
{
  require_over (r);
}

/* P23 */
static void
advance (SandResolution *r)
{
  SandPiece *cultist = sand_argument_piece (r, ARG_PIECE);
  int gain = sand_argument_choice (r, ARG_GAIN), cost = get_cost (cultist, gain);
  int unspent = prison_count_unspent (cultist);

  sand_require (r, prison_is_cultist (cultist) && prison_lives_on (cultist), "P23 S",
                N_ ("Only a cultist who lives to fight again spends experience."));
  sand_require (r, cost <= unspent, "P23 S", N_ ("That costs {cost} experience, and {piece} has {unspent}."),
                cost, cultist, unspent);
  sand_require (r, is_open_to (cultist, gain), "P23 S", N_ ("{piece} can raise that no further."), cultist);
  sand_explain (r, "P23 S", N_ ("It costs {cost} of {unspent} experience"), cost, unspent);
  sand_append (r, cultist, KEY_ADVANCES, sand_value_new_choice (prison_advances, gain));
  sand_add_int (r, cultist, sand_key_named (prison_advances[gain].name), 1);
  sand_headline (r, N_ ("{piece} gains +1 {figure}"), cultist, &prison_advances[gain]);
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *fighters = prison_get_fighters (game);
  gboolean due = FALSE;

  if (!sand_get_boolean (game, KEY_OVER))
    return;

  for (guint i = 0; i < fighters->len && !sand_get_boolean (game, KEY_AFTERMATH_ROLLED); i++)
    due |= has_fallen (fighters->pdata[i]) || is_freed (fighters->pdata[i]);
  if (due)
    sand_prompt_add_button (prompt, game, ACTION_AFTERMATH, NULL);

  for (guint i = 0; i < fighters->len && !due; i++)
    if (can_afford_any (fighters->pdata[i]))
      {
        GPtrArray *facts = sand_prompt_add_strip (prompt, fighters->pdata[i], FALSE, FALSE);

        g_ptr_array_add (facts, sand_format (N_ ("{points} experience to spend"),
                                             prison_count_unspent (fighters->pdata[i])));
      }
}

/* The umpire may take the end back, and the aftermath with it. */
static void
settle (SandResolution *r, SandEntity *game)
{
  if (!SAND_IS_GAME (game) || sand_get_boolean (game, KEY_OVER)
      || !sand_get_boolean (game, KEY_AFTERMATH_ROLLED))
    return;

  sand_set (r, game, KEY_AFTERMATH_ROLLED, NULL);
  for (guint i = 0; i < prison_get_fighters (game)->len; i++)
    sand_set (r, prison_get_fighters (game)->pdata[i], KEY_FATE, NULL);
}

static SandPiece *
find_cults_entry (SandGame *game)
{
  GPtrArray *entries = sand_game_get_pieces_of_kind (game, KIND_ENTRY);

  for (guint i = 0; i < entries->len; i++)
    if (sand_get_choice (entries->pdata[i], KEY_WAY) == PRISON_WAY_CULT)
      return entries->pdata[i];

  return NULL;
}

static void
convert (SandResolution *r, SandPiece *prisoner)
{
  g_autofree char *name = sand_format (N_ ("Convert {number}"), prison_give_number (r, prisoner));

  sand_set_text (r, prisoner, KEY_NAME, name);
  sand_set (r, prisoner, KEY_GROUP, NULL);
  sand_set_choice (r, prisoner, KEY_ROLE, PRISON_ROLE_CULTIST);
}

/* The new scenario gives the figures that he started with, so what he has bought is added again. */
static void
carry_over (SandResolution *r, SandPiece *cultist, SandPiece *veteran)
{
  if (sand_get_choice (veteran, KEY_FATE) == PRISON_FATE_JOINED)
    convert (r, cultist);

  sand_settle (r);
  if (!sand_has (cultist, KEY_AT) && prison_is_on_board (cultist))
    prison_put_near (r, cultist, find_cults_entry (sand_get_game (cultist)));
  for (int advance = 0; prison_advances[advance].name != NULL; advance++)
    sand_add_int (r, cultist, sand_key_named (prison_advances[advance].name),
                  count_bought (cultist, advance));
}

static const SandArgument advance_arguments[] = {
  { { "piece", N_ ("Cultist"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_veteran },
  { { "gain", N_ ("Add 1 To"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
      .choices = prison_advances },
    .offers_choice = offers_advance,
    .describe_choice = describe_advance },
  {},
};

static const SandAction actions[] = {
  { "aftermath", N_ ("Roll the Aftermath"),
    N_ ("Find what becomes of the fallen, and which prisoners join the cult."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL | SAND_ACTION_BRISK, .check = check_aftermath,
    .run = aftermath },
  { "advance", N_ ("Spend Experience"), N_ ("Raise one of his figures for the games to come."), 'x',
    .arguments = advance_arguments, .check = check_advance, .run = advance },
};

/* A player spends experience for himself, although the game is over. */
static gboolean
completes_last_step (SandResolution *r)
{
  return sand_request_get_action (sand_resolution_get_request (r))->run == advance;
}

void
prison_add_aftermath (SandRules *rules)
{
  static const SandChapter chapter = {
    .settle = settle, .prompt = prompt, .carry_over = carry_over, .completes_last_step = completes_last_step
  };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &fate_table);
  sand_rules_add_table (rules, &convert_table);
  sand_rules_add_table (rules, &advance_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
