/* Leaders: their wounds, their heirs and their duels (R22, R24, R25).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

#define LEAST_LDR 2

static const SandChoice statuses[] = { { "ok", N_ ("In command") },
                                       { "retired", N_ ("Retired hurt") },
                                       { "killed", N_ ("Killed") },
                                       {} };

static const SandProperty risk_columns[] = {
  { "killed", N_ ("Killed On or Under"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "wounded", N_ ("Wounded On or Under"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};

static const SandChoice parties[] = { { "winners", N_ ("Winners") }, { "losers", N_ ("Losers") }, {} };
static const SandTable risk = { "risk", N_ ("Risk to Leaders"), "R22 T", parties, risk_columns };

static const SandProperty properties[] = {
  { "ldr", N_ ("LDR"), N_ ("Leadership rating; rolled if the scenario does not give it."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .max = 50 },
  { "with", N_ ("With"), N_ ("The unit that he has joined."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_CARRIER, .kinds = SAND_KINDS (REBELLION_UNITS) },
  { "fights", N_ ("Fights in Melee"), N_ ("His LDR stands for his unit's CE, at the risk of his life."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "wounds", N_ ("Wounds"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "0", .max = 50 },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "starting-ldr", N_ ("Starting LDR"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR, .max = 50 },
  { "heir", N_ ("Heir"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_MINOR,
    .kinds = SAND_KINDS (KIND_LEADER) },
  { "duelled", N_ ("Last Duelled With"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .kinds = SAND_KINDS (KIND_LEADER) },
  { "duelled-in", N_ ("Turn of Last Duel"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "duel-honour", N_ ("Honour From Last Duel"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

SandPiece *
rebellion_find_leader (SandPiece *unit, gboolean fighting)
{
  g_autoptr (GPtrArray) leaders = sand_piece_dup_referrers (unit, KEY_WITH);
  SandPiece *best = NULL;

  for (guint i = 0; i < leaders->len; i++)
    {
      SandPiece *leader = g_ptr_array_index (leaders, i);

      if (!sand_is_lost (leader) && (!fighting || sand_get_boolean (leader, KEY_FIGHTS))
          && (best == NULL || sand_get_int (leader, KEY_LDR) > sand_get_int (best, KEY_LDR)))
        best = leader;
    }

  return best;
}

/* R22 */
RebellionFate
rebellion_roll_risk (SandResolution *r, SandPiece *leader, RebellionFortune fortune)
{
  SandGame *game = sand_get_game (leader);
  gboolean lost = fortune == REBELLION_LOST;
  int killed = sand_figure_int (game, &risk, lost, COLUMN_KILLED) + sand_get_int (leader, KEY_WOUNDS);
  int wounded = sand_figure_int (game, &risk, lost, COLUMN_WOUNDED) + sand_get_int (leader, KEY_WOUNDS);
  int die;

  if (fortune == REBELLION_DREW)
    sand_explain (r, "R21 S", N_ ("After a draw, {leader} rolls as a winner does"), leader);
  sand_explain (r, "R22 T", N_ ("{leader} is killed on {killed} or less, and wounded on {wounded} or less"),
                leader, killed, wounded);
  die = sand_roll_sum (r, leader, "R22 T", N_ ("Risk"), 1, 6);

  return die <= killed ? REBELLION_KILLED : die <= wounded ? REBELLION_WOUNDED : REBELLION_UNHURT;
}

/* R22: at LDR 1 he must retire, and at 0 he is dead. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandPiece *leader =
    SAND_IS_PIECE (entity) && sand_is_kind (entity, KIND_LEADER) ? SAND_PIECE (entity) : NULL;
  int ldr;

  if (leader == NULL)
    return;

  if (!sand_has (leader, KEY_LDR))
    sand_set_int (r, leader, KEY_LDR, rebellion_roll_rating (r, leader, LEAST_LDR));
  ldr = sand_get_int (leader, KEY_LDR);
  if (!sand_has (leader, KEY_STARTING_LDR) || ldr > sand_get_int (leader, KEY_STARTING_LDR))
    sand_set_int (r, leader, KEY_STARTING_LDR, ldr);

  if (ldr == 0 && sand_get_choice (leader, KEY_STATUS) != REBELLION_LEADER_KILLED)
    {
      sand_set_choice (r, leader, KEY_STATUS, REBELLION_LEADER_KILLED);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "R22 T", N_ ("{leader} died of his wounds"), leader);
    }
  else if (ldr == 1 && sand_has_changed (r, leader, KEY_LDR) && !sand_is_lost (leader))
    {
      sand_set_choice (r, leader, KEY_STATUS, REBELLION_LEADER_RETIRED);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "R22 T", N_ ("{leader} is down to LDR 1, and must retire"),
                        leader);
    }
}

void
rebellion_suffer (SandResolution *r, SandPiece *leader, RebellionFate fate, const char *citation)
{
  if (fate == REBELLION_KILLED)
    {
      sand_set_choice (r, leader, KEY_STATUS, REBELLION_LEADER_KILLED);
      sand_announce_as (r, SAND_WEIGHT_LOSS, citation, N_ ("{leader} was killed"), leader);
    }
  else if (fate == REBELLION_WOUNDED)
    {
      sand_add_int (r, leader, KEY_WOUNDS, 1);
      sand_add_int (r, leader, KEY_LDR, -1);
      sand_announce_as (r, SAND_WEIGHT_SETBACK, citation,
                        N_ ("{leader} was wounded, and is down to LDR {ldr}"), leader,
                        sand_get_int (leader, KEY_LDR));
      settle (r, SAND_ENTITY (leader));
    }
}

/* R24 */
static int
rate_heir (SandResolution *r, SandPiece *leader)
{
  int ldr = sand_get_int (leader, KEY_STARTING_LDR) - 1;

  if (sand_house_rule (sand_get_game (leader), HOUSE_RULE_HEIR_ROLLS))
    return rebellion_roll_rating (r, leader, LEAST_LDR);

  sand_explain (r, "R24 T", N_ ("An heir has one less LDR"));
  if (sand_get_int (leader, KEY_LDR) != sand_get_int (leader, KEY_STARTING_LDR))
    sand_explain (r, "R24 R", N_ ("That is one less than {leader} began with"), leader);
  if (ldr < LEAST_LDR)
    sand_explain (r, "R24 R", N_ ("No rating starts below {least}"), LEAST_LDR);
  return MAX (LEAST_LDR, ldr);
}

static void
succeed (SandResolution *r)
{
  static const gconstpointer not_inherited[] = { KEY_WOUNDS,     KEY_STATUS,      KEY_HEIR,     KEY_DUELLED,
                                                 KEY_DUELLED_IN, KEY_DUEL_HONOUR, KEY_ACTIVATED };
  SandPiece *leader = sand_argument_piece (r, ARG_PIECE);
  g_autofree char *stem = g_strconcat (sand_get_id (leader), "-heir", NULL);
  g_autofree char *name = sand_format (N_ ("Heir of {leader}"), leader);
  SandPiece *heir = sand_copy_piece (r, leader, stem);
  int ldr = rate_heir (r, leader);

  for (guint i = 0; i < G_N_ELEMENTS (not_inherited); i++)
    sand_unset (r, heir, not_inherited[i]);

  sand_set_text (r, heir, KEY_NAME,
                 sand_has_argument (r, ARG_NAME) ? sand_argument_text (r, ARG_NAME) : name);
  sand_set_int (r, heir, KEY_LDR, ldr);
  sand_set_int (r, heir, KEY_STARTING_LDR, ldr);
  sand_set_reference (r, leader, KEY_HEIR, heir);
  sand_explain (r, "R24 R", N_ ("He has LDR {ldr}, and the family's {honour} honour"), ldr,
                sand_get_int (heir, KEY_HONOUR));
  sand_headline (r, N_ ("{heir} succeeded {leader}"), heir, leader);
}

static void
check_succession (SandResolution *r, SandPiece *leader)
{
  if (sand_require (r, sand_get_choice (leader, KEY_STATUS) == REBELLION_LEADER_KILLED, "R24 T",
                    N_ ("{leader} is still alive."), leader))
    sand_require (r, !sand_has (leader, KEY_HEIR), "R24 T", N_ ("{leader} already has an heir."), leader);
}

static void
honour_duellist (SandResolution *r, SandPiece *leader, int dice)
{
  int honour;

  if (!rebellion_collects_honour (leader))
    return;

  honour = sand_roll_sum (r, leader, "R25 T", N_ ("Honour"), dice, SAND_AVERAGE_DIE);
  sand_add_int (r, leader, KEY_HONOUR, honour);
  sand_set_int (r, leader, KEY_DUEL_HONOUR, honour);
  sand_announce (r, "R25 T", N_ ("{leader} gained {honour} honour for the duel"), leader, honour);
}

/* R25: fighting on takes back what the first round gave. */
static void
square_up (SandResolution *r, SandPiece *leader, SandPiece *rival, gboolean brawl)
{
  if (brawl && sand_get_piece (leader, KEY_DUELLED) == rival && sand_get_int (leader, KEY_DUEL_HONOUR) > 0)
    {
      sand_add_int (r, leader, KEY_HONOUR, -sand_get_int (leader, KEY_DUEL_HONOUR));
      sand_announce (r, "R25 T", N_ ("It is a brawl, and {leader} loses the {honour} honour of the duel"),
                     leader, sand_get_int (leader, KEY_DUEL_HONOUR));
    }

  sand_unset (r, leader, KEY_DUEL_HONOUR);
  sand_set_reference (r, leader, KEY_DUELLED, rival);
  sand_set_int (r, leader, KEY_DUELLED_IN, sand_get_int (sand_get_game (leader), KEY_TURN));
}

static int
roll_duel (SandResolution *r, SandPiece *leader)
{
  sand_explain (r, "R25 T", N_ ("{leader} adds LDR {ldr}"), leader, sand_get_int (leader, KEY_LDR));
  return sand_roll_sum (r, leader, "R25 T", N_ ("Duel"), 1, 6) + sand_get_int (leader, KEY_LDR);
}

static void
end_duel (SandResolution *r, SandPiece *winner, SandPiece *loser, int high, int low)
{
  gboolean fatal;

  rebellion_suffer (r, loser, high >= 2 * low ? REBELLION_KILLED : REBELLION_WOUNDED, "R25 T");
  fatal = sand_get_choice (loser, KEY_STATUS) == REBELLION_LEADER_KILLED;
  sand_headline (r,
                 fatal ? N_ ("{winner} killed {loser} in a duel, {high} to {low}")
                       : N_ ("{winner} wounded {loser} in a duel, {high} to {low}"),
                 winner, loser, high, low);
  if (!sand_argument_boolean (r, ARG_BRAWL))
    {
      honour_duellist (r, loser, 1 + fatal);
      honour_duellist (r, winner, 1 + fatal);
    }
}

/* R25 */
static void
duel (SandResolution *r)
{
  SandPiece *challenger = sand_argument_piece (r, ARG_PIECE);
  SandPiece *rival = sand_argument_piece (r, ARG_TARGET);
  int ours, theirs;

  if (challenger == rival)
    {
      sand_refuse (r, N_ ("{piece} cannot fight himself."), rival);
      return;
    }

  sand_require_in_play (r, rival);
  if (sand_are_enemies (challenger, rival))
    sand_attack_openly (r, challenger, rival);
  ours = roll_duel (r, challenger);
  theirs = roll_duel (r, rival);
  if (sand_outcome (r, &rebellion_contests[ours > theirs   ? REBELLION_WON
                                           : ours < theirs ? REBELLION_LOST
                                                           : REBELLION_DREW]))
    return;

  square_up (r, challenger, rival, sand_argument_boolean (r, ARG_BRAWL));
  square_up (r, rival, challenger, sand_argument_boolean (r, ARG_BRAWL));
  if (ours == theirs)
    {
      sand_explain (r, "R25 R", N_ ("Equal totals have no effect"));
      sand_headline (r, N_ ("{piece} and {target} duelled, and neither was touched"), challenger, rival);
    }
  else
    end_duel (r, ours > theirs ? challenger : rival, ours > theirs ? rival : challenger, MAX (ours, theirs),
              MIN (ours, theirs));
}

static void
join (SandResolution *r)
{
  SandPiece *leader = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_argument_piece (r, ARG_UNIT);

  sand_require_joining (r, leader, unit, "R4 R");
  sand_set_down (r, leader);
  sand_set_reference (r, leader, KEY_WITH, unit);
  sand_set (r, leader, KEY_AT, NULL);
  sand_headline (r, N_ ("{piece} joined {unit}"), leader, unit);
}

static void
check_join (SandResolution *r, SandPiece *leader)
{
  if (sand_require_in_play (r, leader))
    rebellion_require_phase (r, REBELLION_PHASE_MOVE, REBELLION_PHASE_MOVE);
}

static void
check_duel (SandResolution *r, SandPiece *leader)
{
  sand_require_in_play (r, leader);
}

static gboolean
is_rival (SandRequest *request, SandPiece *candidate)
{
  return candidate != sand_request_get_piece (request, ARG_PIECE) && sand_is_in_play (candidate);
}

gboolean
rebellion_awaits_heir (SandPiece *leader)
{
  return sand_get_choice (leader, KEY_STATUS) == REBELLION_LEADER_KILLED && !sand_has (leader, KEY_HEIR);
}

static gboolean
wants_heir (SandRequest *request, SandPiece *candidate)
{
  return rebellion_awaits_heir (candidate);
}

static SandValue *
supply_brawl (SandRequest *request)
{
  SandPiece *leader = sand_request_get_piece (request, ARG_PIECE);

  return sand_value_new_boolean (
    leader != NULL && sand_has (leader, KEY_DUELLED)
    && sand_get_piece (leader, KEY_DUELLED) == sand_request_get_piece (request, ARG_TARGET)
    && sand_get_int (leader, KEY_DUELLED_IN) == sand_get_int (sand_get_game (leader), KEY_TURN));
}

#define LEADER                                                                                               \
  {                                                                                                          \
    "piece", N_ ("Leader"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                                \
                            .kinds = SAND_KINDS (KIND_LEADER)                                                \
  }

static const SandArgument duel_arguments[] = {
  { LEADER, .suits = sand_suits_in_play },
  { { "target", N_ ("Rival"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_LEADER) },
    .suits = is_rival },
  { { "brawl", N_ ("Fighting On"), N_ ("A second round is a brawl, and nobody gets honour."),
      SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_brawl },
  SAND_REVEAL_ARGUMENT,
  {},
};

static const SandArgument heir_arguments[] = {
  { LEADER, .suits = wants_heir },
  { .property = { "name", N_ ("The Heir's Name"), .type = SAND_VALUE_TEXT } },
  {},
};

static const SandArgument join_arguments[] = {
  { LEADER, .suits = sand_suits_in_play },
  { { "unit", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_joining },
  {},
};

static const SandAction actions[] = {
  { "join", N_ ("Join Unit"), N_ ("Attach the leader to a unit alongside."), 'j', .arguments = join_arguments,
    .check = check_join, .run = join },
  { "duel", N_ ("Duel"), N_ ("Settle a dispute with another leader, in one round."),
    .flags = SAND_ACTION_DECIDES, .arguments = duel_arguments, .outcomes = rebellion_contests,
    .check = check_duel, .run = duel },
  { "heir", N_ ("Bring On Heir"), N_ ("The next in line takes his place, and his honour."), 'h',
    .flags = SAND_ACTION_DECIDES, .arguments = heir_arguments, .check = check_succession, .run = succeed },
};

/* R23, R24: a dead leader's place goes to the last of his line. A unit is lost only when it is gone. */
static SandFate
find_fate (SandPiece *veteran, SandPiece **heir)
{
  if (!sand_is_kind (veteran, KIND_LEADER))
    return sand_is_lost (veteran) ? SAND_FATE_LOST : SAND_FATE_SURVIVES;

  while (sand_has (*heir, KEY_HEIR)
         && sand_piece_get_index (sand_get_piece (*heir, KEY_HEIR)) > sand_piece_get_index (*heir))
    *heir = sand_get_piece (*heir, KEY_HEIR);

  return SAND_FATE_SURVIVES;
}

/* Wounds heal between games, and a leader who died with no heir is given one. */
static void
carry_over (SandResolution *r, SandPiece *leader, SandPiece *veteran)
{
  if (!sand_is_kind (leader, KIND_LEADER))
    return;

  if (sand_get_choice (veteran, KEY_STATUS) == REBELLION_LEADER_KILLED)
    {
      g_autofree char *name = sand_format (N_ ("Heir of {leader}"), veteran);

      sand_set_text (r, leader, KEY_NAME, name);
      sand_set_int (r, leader, KEY_STARTING_LDR, rate_heir (r, leader));
    }
  sand_set_int (r, leader, KEY_LDR, sand_get_int (leader, KEY_STARTING_LDR));
}

void
rebellion_add_leaders (SandRules *rules)
{
  static const SandChapter chapter = {
    .prepare = settle, .settle = settle, .fate = find_fate, .carry_over = carry_over
  };

  sand_extend_kinds (rules, SAND_KINDS (KIND_LEADER), properties);
  sand_rules_add_table (rules, &risk);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
