/* Shooting, fighting and accidents (D6 to D8, D10, D12, D13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

const SandChoice delhi_outcomes[] = {
  { "refused", N_ ("He cannot bring himself to") },
  { "miss", N_ ("Miss") },
  { "hit", N_ ("Hit, but no wound") },
  { "wound", N_ ("Wound") },
  {},
};

typedef enum
{
  MEANS_SHOT,
  MEANS_SWORD,
  MEANS_CANNON,
  MEANS_LURE,
} Means;

static const SandChoice means[] = {
  { "shot", N_ ("A shot") },
  { "sword", N_ ("A blow") },
  { "cannon", N_ ("The cannon") },
  { "lure", N_ ("Luring a mob") },
  {},
};

#define MODIFIER(name, label)                                                                                \
  {                                                                                                          \
    name, label, .type = SAND_VALUE_INTEGER, .min = -6, .max = 6                                             \
  }

#define STAND_IN(name, label, rule)                                                                          \
  {                                                                                                          \
    name, label, .type = SAND_VALUE_INTEGER, .min = -6, .max = 6, .citation = (rule)                         \
  }

static const SandCellCitation range_cells[] = { { "cannon", "D6 S" }, {} };
static const SandProperty firearm_columns[] = {
  { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .max = 500, .cells = range_cells },
  {},
};
static const SandProperty shooting_columns[] = {
  MODIFIER ("moving", N_ ("Moving")),
  MODIFIER ("woman-or-child", N_ ("At a Woman or Child")),
  MODIFIER ("cover", N_ ("Cover")),
  STAND_IN ("hampered", N_ ("Hampered by Wounds"), "D10 S"),
  {},
};
static const SandProperty fighting_columns[] = {
  MODIFIER ("charging", N_ ("Charging")),
  MODIFIER ("sword", N_ ("Sword")),
  MODIFIER ("improvised", N_ ("Improvised Weapon")),
  MODIFIER ("unarmed", N_ ("Unarmed")),
  MODIFIER ("shield", N_ ("Against a Shield")),
  MODIFIER ("woman-or-child", N_ ("At a Woman or Child")),
  MODIFIER ("cover", N_ ("Cover")),
  STAND_IN ("hampered", N_ ("Hampered by Wounds"), "D10 S"),
  STAND_IN ("helped", N_ ("With an Armed Follower"), "D11 S"),
  {},
};
static const SandProperty wounding_columns[] = {
  { "officer", N_ ("Needed Against an Officer"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "other", N_ ("Needed Against Anyone Else"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  {},
};

static const SandTable firearm_table = { "firearms", N_ ("Firearms"), "D6 T", delhi_firearms,
                                         firearm_columns };
static const SandTable shooting_table = { "shooting", N_ ("Shooting Modifiers"), "D6 T", NULL,
                                          shooting_columns };
static const SandTable fighting_table = { "fighting", N_ ("Fighting Modifiers"), "D7 T", NULL,
                                          fighting_columns };
static const SandTable wounding_table = { "wounding", N_ ("Wounding"), "D8 T", NULL, wounding_columns };

int
delhi_get_range (gpointer entity, DelhiFirearm firearm)
{
  return sand_figure_int (sand_get_game (entity), &firearm_table, firearm, "range");
}

/* Gives the modifier in a column of @table if it @applies, with a line of working. */
static int
modify (SandResolution *r, const SandTable *table, const char *column, gboolean applies)
{
  int modifier = applies ? sand_figure_int (sand_resolution_get_game (r), table, 0, column) : 0;
  const SandProperty *row = table->columns;

  while (!g_str_equal (row->name, column))
    row++;
  return sand_explain_modifier (r, sand_table_cite (table, 0, column), sand_term (row->label), modifier);
}

static gboolean
is_woman_or_child (SandPiece *target)
{
  return sand_has (target, "person") && sand_get_choice (target, "person") != DELHI_PERSON_MAN;
}

static gboolean
is_hampered (SandPiece *officer)
{
  return sand_get_int (officer, "wounds") >= delhi_officer_figure (officer, "hampered-at");
}

static gboolean
is_helped (SandPiece *officer)
{
  g_autoptr (GPtrArray) followers = delhi_dup_party (officer, "townsperson");

  for (guint i = 0; i < followers->len; i++)
    if (sand_get_choice (followers->pdata[i], "arms") > 0)
      return TRUE;

  return FALSE;
}

/* D8. A blast has no attacker, so its victim rolls. */
gboolean
delhi_roll_to_wound (SandResolution *r, SandPiece *roller, SandPiece *target)
{
  int need = sand_figure_int (sand_get_game (target), &wounding_table, 0,
                              sand_is_kind (target, "officer") ? "officer" : "other");

  if (roller != target)
    return sand_roll_test (r, roller, "D8 T", N_ ("To wound"), need);

  return sand_roll_favouring (r, SAND_FAVOURS_ENEMY, roller, "D8 T", N_ ("To wound"),
                              &(SandDice){ SAND_DICE_TEST, 1, 6, need, 0 })
         >= need;
}

void
delhi_wound (SandResolution *r, SandPiece *target)
{
  if (sand_is_kind (target, "officer"))
    {
      sand_add_int (r, target, "wounds", 1);
      sand_announce (r, "D8 T", NP_ ("{piece} now has {n} wound", "{piece} now has {n} wounds"), target,
                     sand_get_int (target, "wounds"));

      /* Nobody else may go for a man who has fallen earlier in the same step. */
      if (sand_get_int (target, "wounds") >= delhi_officer_figure (target, "out-at"))
        sand_settle (r);
    }
  else if (sand_is_kind (target, "mob"))
    {
      sand_add_int (r, target, "figures", -1);
      sand_announce (r, "D8 R", N_ ("{piece} loses a figure, leaving {left}"), target,
                     sand_get_int (target, "figures"));
    }
  else
    {
      sand_set_choice (r, target, "status", DELHI_STATUS_OUT);
      sand_announce (r, "D8 R", N_ ("{piece} is killed"), target);
    }
}

void
delhi_hit_every_figure (SandResolution *r, SandPiece *roller, SandPiece *target)
{
  if (delhi_is_blind (target))
    delhi_reveal (r, target);

  for (int left = sand_has (target, "figures") ? sand_get_int (target, "figures") : 1; left > 0; left--)
    if (delhi_roll_to_wound (r, roller, target))
      delhi_wound (r, target);
}

static SandPiece *
find_witness (SandPiece *officer, SandPiece *victim)
{
  g_autoptr (GPtrArray) others = delhi_dup_in_play (officer, "officer");

  for (guint i = 0; i < others->len; i++)
    {
      SandPiece *other = others->pdata[i];

      if (other != officer && other != victim && sand_count_squares (other, officer) != SAND_NO_ROUTE
          && (delhi_may_see (other, officer) || delhi_may_see (other, victim)))
        return other;
    }

  return NULL;
}

/* D12, D13: spends the point, and gives whether he goes through with it. Whatever he does to another officer
 * is an accident, which stays with the umpire and brings nobody out of hiding. */
static gboolean
dare (SandResolution *r, SandPiece *officer, SandPiece *target)
{
  gboolean accident = sand_is_kind (target, "officer");
  SandPiece *witness = accident ? find_witness (officer, target) : NULL;
  SandAudience audience;
  gboolean passed;

  if (target == officer)
    {
      sand_refuse (r, N_ ("{piece} cannot attack himself."), officer);
      return FALSE;
    }

  if (accident)
    {
      sand_confide (r, SAND_UMPIRE_ONLY);
      sand_require (r, sand_knows_of (officer, target), NULL, N_ ("{target} is hidden from {piece}."), target,
                    officer);
    }
  else
    sand_attack_openly (r, officer, target);
  if (witness != NULL)
    sand_require (r, FALSE, "D13 T", N_ ("{witness} would see it."), witness);
  sand_require_present (r, target, delhi_is_in_play (target));
  sand_require (r, !delhi_is_blind (target), "D17 R", N_ ("{piece} has not been revealed."), target);
  delhi_spend (r, officer, 1);
  if (!accident && !is_woman_or_child (target))
    return TRUE;

  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  passed = sand_roll_test_under (r, officer, "D12 T", N_ ("Cad test"), sand_get_int (officer, "cad"));
  if (passed)
    {
      sand_add_int (r, officer, "cad", 1);
      sand_explain (r, "D12 T", N_ ("The Cad rating of {piece} rises to {cad}"), officer,
                    sand_get_int (officer, "cad"));
    }
  sand_confide (r, audience);

  if (!passed)
    {
      sand_outcome (r, delhi_outcomes[DELHI_REFUSED].name);
      sand_headline (r, N_ ("{piece} cannot bring himself to harm {target}"), officer, target);
    }
  return passed;
}

static DelhiOutcome
strike (SandResolution *r, SandPiece *officer, SandPiece *target, const char *citation, int need)
{
  DelhiOutcome outcome = !sand_roll_test (r, officer, citation, N_ ("To hit"), need) ? DELHI_MISS
                         : delhi_roll_to_wound (r, officer, target)                  ? DELHI_WOUND
                                                                                     : DELHI_HIT;

  sand_outcome (r, delhi_outcomes[outcome].name);
  if (outcome == DELHI_WOUND)
    {
      if (delhi_is_blind (target))
        delhi_reveal (r, target);
      delhi_wound (r, target);
    }

  return outcome;
}

static void
require_clear_shot (SandResolution *r, SandPiece *officer, SandPiece *target, DelhiFirearm firearm)
{
  int range = sand_argument_int (r, "range"), longest = delhi_get_range (officer, firearm);

  sand_require (r, range <= longest, sand_table_cite (&firearm_table, firearm, "range"),
                NP_ ("{n} square is out of range. {firearm}: {longest}.",
                     "{n} squares is out of range. {firearm}: {longest}."),
                range, &delhi_firearms[firearm], longest);
  sand_require (r, delhi_may_see (officer, target), "D3 T", N_ ("{piece} cannot see {target}."), officer,
                target);
}

/* D6: the number needed. */
static int
aim (SandResolution *r, SandPiece *officer, SandPiece *target)
{
  gboolean moving = sand_get_boolean (officer, "moved") || sand_argument_boolean (r, "moving");
  int need = sand_get_int (officer, "shooting");

  sand_explain (r, "D6 T", N_ ("Shooting skill: {need}+"), need);
  need -= modify (r, &shooting_table, "moving", moving);
  need -= modify (r, &shooting_table, "woman-or-child", is_woman_or_child (target));
  need -= modify (r, &shooting_table, "cover", sand_argument_boolean (r, "cover"));
  need -= modify (r, &shooting_table, "hampered", is_hampered (officer));
  if (!moving)
    sand_set_boolean (r, officer, "stood", TRUE);

  return need;
}

static void
require_loaded (SandResolution *r, SandPiece *officer)
{
  if (sand_require (r, sand_get_choice (officer, "firearm") != DELHI_FIREARM_NONE, "D6 T",
                    N_ ("{piece} has nothing to fire."), officer)
      && sand_require (r, sand_get_int (officer, "bullets") > 0, "D6 T", N_ ("{piece} has no bullets."),
                       officer))
    sand_require (r, sand_get_boolean (officer, "loaded"), "D6 R", N_ ("{piece} must load first."), officer);
}

static void
shoot (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, "piece"), *target = sand_argument_piece (r, "target");
  DelhiFirearm firearm = sand_get_choice (officer, "firearm");
  DelhiOutcome outcome;

  require_clear_shot (r, officer, target, firearm);
  if (!dare (r, officer, target))
    return;

  sand_add_int (r, officer, "bullets", -1);
  sand_set_boolean (r, officer, "loaded", FALSE);
  sand_set_boolean (r, officer, "secretly-empty", sand_is_kind (target, "officer"));
  sand_add_int (r, officer, "secret-shots", sand_is_kind (target, "officer"));
  delhi_make_noise (r, officer, firearm);
  outcome = strike (r, officer, target, "D6 T", aim (r, officer, target));
  sand_headline (r, N_ ("{piece} shoots at {target}: {outcome}"), officer, target, &delhi_outcomes[outcome]);
}

/* D7 */
static void
fight (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, "piece"), *target = sand_argument_piece (r, "target");
  int need = sand_get_int (officer, "fighting");
  DelhiOutcome outcome;

  sand_require (r, sand_may_touch (officer, target), "D7 R", N_ ("{piece} is not next to {target}."), officer,
                target);
  if (!dare (r, officer, target))
    return;

  sand_explain (r, "D7 T", N_ ("Fighting skill: {need}+"), need);
  need -= modify (r, &fighting_table, "charging", sand_argument_boolean (r, "charged"));
  need -= modify (r, &fighting_table, sand_get_text (officer, "hand-weapon"), TRUE);
  need -= modify (r, &fighting_table, "shield", sand_get_boolean (target, "shield"));
  need -= modify (r, &fighting_table, "woman-or-child", is_woman_or_child (target));
  need -= modify (r, &fighting_table, "cover", sand_argument_boolean (r, "cover"));
  need -= modify (r, &fighting_table, "hampered", is_hampered (officer));
  need -= modify (r, &fighting_table, "helped", is_helped (officer));
  sand_set_boolean (r, officer, "charging", FALSE);
  sand_set (r, officer, "charged-at", NULL);
  outcome = strike (r, officer, target, "D7 T", need);
  sand_headline (r, N_ ("{piece} fights {target}: {outcome}"), officer, target, &delhi_outcomes[outcome]);
}

static GPtrArray *
dup_figures_with (SandPiece *target)
{
  SandGame *game = sand_get_game (target);
  GPtrArray *figures = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_is_kind (piece, DELHI_FIGURES) && delhi_is_in_play (piece)
          && (piece == target || sand_piece_get_carrier (piece) == target
              || piece == sand_piece_get_carrier (target) || sand_count_squares (piece, target) == 0))
        g_ptr_array_add (figures, piece);
    }

  return figures;
}

/* D13: whom it takes most of a cad to hit, of all those in the square. */
static SandPiece *
find_worst_victim (SandPiece *officer, SandPiece *target, GPtrArray *figures)
{
  SandPiece *victim = target;

  for (guint i = 0; i < figures->len && !sand_is_kind (victim, "officer"); i++)
    if (figures->pdata[i] != officer
        && (sand_is_kind (figures->pdata[i], "officer") || is_woman_or_child (figures->pdata[i])))
      victim = figures->pdata[i];

  return victim;
}

/* D6 */
void
delhi_fire_cannon (SandResolution *r, SandPiece *officer, SandPiece *cannon, SandPiece *target)
{
  g_autoptr (GPtrArray) figures = dup_figures_with (target);
  gboolean hit;

  require_clear_shot (r, officer, target, DELHI_FIREARM_CANNON);
  if (!dare (r, officer, find_worst_victim (officer, target, figures)))
    return;

  sand_set_choice (r, cannon, "status", DELHI_STATUS_OUT);
  delhi_make_noise (r, officer, DELHI_FIREARM_CANNON);
  hit = sand_roll_test (r, officer, "D6 S", N_ ("To hit"), aim (r, officer, target));
  if (sand_outcome (r, delhi_outcomes[hit ? DELHI_HIT : DELHI_MISS].name))
    return;

  sand_headline (r,
                 hit ? N_ ("{piece} fires the cannon at {target}, and hits")
                     : N_ ("{piece} fires the cannon at {target}, and misses"),
                 officer, target);
  for (guint i = 0; hit && i < figures->len; i++)
    delhi_hit_every_figure (r, officer, figures->pdata[i]);
}

static SandPiece *
find_cannon (SandPiece *officer)
{
  g_autoptr (GPtrArray) items = delhi_dup_in_play (officer, "item");

  for (guint i = 0; i < items->len; i++)
    if (sand_get_choice (items->pdata[i], "use") == DELHI_USE_CANNON
        && sand_may_touch (officer, items->pdata[i]))
      return items->pdata[i];

  return NULL;
}

/* D13 */
static void
accident (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, "piece"), *victim = sand_argument_piece (r, "target");

  switch (sand_argument_choice (r, "means"))
    {
    case MEANS_SHOT:
      require_loaded (r, officer);
      shoot (r);
      break;
    case MEANS_SWORD:
      fight (r);
      break;
    case MEANS_CANNON:
      if (find_cannon (officer) != NULL)
        delhi_fire_cannon (r, officer, find_cannon (officer), victim);
      else
        sand_refuse (r, N_ ("There is no loaded cannon within reach of {piece}."), officer);
      break;
    default:
      if (!dare (r, officer, victim))
        break;
      delhi_make_noise (r, victim, DELHI_FIREARM_CANNON);
      sand_outcome (r, delhi_outcomes[DELHI_HIT].name);
      sand_headline (r, N_ ("{piece} draws the mobs towards {target}"), officer, victim);
    }
}

static void
check_shoot (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  require_loaded (r, officer);
}

static gboolean
is_fair_game (SandPiece *officer, SandPiece *candidate)
{
  return officer != NULL && delhi_is_in_play (candidate) && !delhi_is_blind (candidate)
         && sand_knows_of (officer, candidate) && !sand_is_kind (candidate, "officer")
         && sand_piece_get_carrier (candidate) != officer;
}

static gboolean
suits_shot (SandRequest *request, SandPiece *candidate)
{
  SandPiece *officer = sand_request_get_piece (request, "piece");
  int range = sand_count_squares (officer, candidate);

  return is_fair_game (officer, candidate)
         && (range == SAND_NO_ROUTE
             || (range <= delhi_get_range (officer, sand_get_choice (officer, "firearm"))
                 && delhi_may_see (officer, candidate)));
}

static gboolean
suits_blow (SandRequest *request, SandPiece *candidate)
{
  SandPiece *officer = sand_request_get_piece (request, "piece");

  return is_fair_game (officer, candidate) && sand_may_touch (officer, candidate);
}

static gboolean
suits_victim (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate) && candidate != sand_request_get_piece (request, "piece");
}

SandValue *
delhi_supply_cover (SandRequest *request)
{
  return sand_value_new_boolean (sand_stands_in_cover (sand_request_get_piece (request, "target")));
}

SandValue *
delhi_supply_moving (SandRequest *request)
{
  SandPiece *officer = sand_request_get_piece (request, "piece");

  return sand_value_new_boolean (officer != NULL && sand_get_boolean (officer, "moved"));
}

/* D7: a charge that the grid did not see is against whomever he fights. */
static SandValue *
supply_charged (SandRequest *request)
{
  SandPiece *officer = sand_request_get_piece (request, "piece"),
            *target = sand_request_get_piece (request, "target");

  return sand_value_new_boolean (
    officer != NULL && sand_get_boolean (officer, "charging")
    && (target == NULL || !sand_has (officer, "charged-at")
        || sand_value_find_text (sand_get (officer, "charged-at"), sand_get_id (target)) >= 0));
}

static gboolean
matters_with_blow (SandRequest *request)
{
  return sand_value_get_choice (sand_request_get (request, "means")) == MEANS_SWORD;
}

static gboolean
matters_with_gun (SandRequest *request)
{
  Means chosen = sand_value_get_choice (sand_request_get (request, "means"));

  return chosen == MEANS_SHOT || chosen == MEANS_CANNON;
}

#define TARGET(allowed, filter)                                                                              \
  {                                                                                                          \
    { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = (allowed) },       \
      .suits = (filter)                                                                                      \
  }

static const SandArgument shoot_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET (DELHI_FIGURES, suits_shot),
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .max = 1000 },
    .supply = sand_supply_squares },
  DELHI_COVER_ARGUMENT (NULL),
  DELHI_MOVING_ARGUMENT (NULL),
  SAND_REVEAL_ARGUMENT,
  {},
};

static const SandArgument fight_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET (DELHI_FIGURES, suits_blow),
  { { "charged", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN }, .supply = supply_charged },
  DELHI_COVER_ARGUMENT (NULL),
  SAND_REVEAL_ARGUMENT,
  {},
};

static const SandArgument accident_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET ("officer", suits_victim),
  { .property = { "means", N_ ("Means"), .type = SAND_VALUE_CHOICE, .initial = "shot", .choices = means } },
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .max = 1000 },
    .supply = sand_supply_squares,
    .matters = matters_with_gun },
  DELHI_COVER_ARGUMENT (NULL),
  DELHI_MOVING_ARGUMENT (matters_with_gun),
  { { "charged", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN },
    .supply = supply_charged,
    .matters = matters_with_blow },
  {},
};

static const SandAction actions[] = {
  { "shoot", N_ ("Shoot"), N_ ("Fire his gun, which the mobs will hear."), 's', .arguments = shoot_arguments,
    .outcomes = delhi_outcomes, .check = check_shoot, .run = shoot },
  { "fight", N_ ("Fight"), N_ ("Fight one round against someone next to him."), 'f',
    .arguments = fight_arguments, .outcomes = delhi_outcomes, .check = delhi_check_point, .run = fight },
  { "accident", N_ ("Arrange an Accident"), N_ ("Harm another officer, unseen. Only the umpire is told."),
    .flags = SAND_ACTION_OCCASIONAL | SAND_ACTION_DECIDES, .arguments = accident_arguments,
    .outcomes = delhi_outcomes, .check = delhi_check_point, .run = accident },
};

void
delhi_add_combat (SandRules *rules)
{
  sand_rules_add_table (rules, &firearm_table);
  sand_rules_add_table (rules, &shooting_table);
  sand_rules_add_table (rules, &fighting_table);
  sand_rules_add_table (rules, &wounding_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
