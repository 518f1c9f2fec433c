/* Shooting, fighting and accidents (D6, D7, D12, D13).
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

static const SandTable firearm_table = { "firearms", N_ ("Firearms"), "D6 T", delhi_firearms,
                                         firearm_columns };
static const SandTable shooting_table = { "shooting", N_ ("Shooting Modifiers"), "D6 T", NULL,
                                          shooting_columns };
static const SandTable fighting_table = { "fighting", N_ ("Fighting Modifiers"), "D7 T", NULL,
                                          fighting_columns };

int
delhi_get_range (SandAnyEntity entity, DelhiFirearm firearm)
{
  return sand_figure_int (sand_get_game (entity), &firearm_table, firearm, COLUMN_RANGE);
}

/* Gives the modifier in a column of @table if it @applies, with a line of working. */
static int
modify (SandResolution *r, const SandTable *table, const SandIntKey *column, gboolean applies)
{
  int modifier = applies ? sand_figure_int (sand_resolution_get_game (r), table, 0, column) : 0;
  const SandProperty *row = table->columns;

  while (!g_str_equal (row->name, sand_key_get_name (column)))
    row++;
  return sand_explain_modifier (r, sand_table_cite (table, 0, column), sand_term (row->label), modifier);
}

static gboolean
is_hampered (SandPiece *officer)
{
  return delhi_count_wounds (officer) >= delhi_officer_figure (officer, COLUMN_HAMPERED_AT);
}

static gboolean
is_helped (SandPiece *officer)
{
  g_autoptr (GPtrArray) followers = delhi_dup_party (officer, SAND_KINDS (KIND_TOWNSPERSON));

  for (guint i = 0; i < followers->len; i++)
    if (sand_get_choice (followers->pdata[i], KEY_ARMS) > 0)
      return TRUE;

  return FALSE;
}

static DelhiOutcome
strike (SandResolution *r, SandPiece *officer, SandPiece *target, const char *citation, int need)
{
  DelhiOutcome outcome = !sand_roll_test (r, officer, citation, N_ ("To hit"), need) ? DELHI_MISS
                         : delhi_roll_to_wound (r, officer, target)                  ? DELHI_WOUND
                                                                                     : DELHI_HIT;

  sand_outcome (r, &delhi_outcomes[outcome]);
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
  int range = sand_argument_int (r, ARG_RANGE), longest = delhi_get_range (officer, firearm);

  sand_require (r, range <= longest, sand_table_cite (&firearm_table, firearm, COLUMN_RANGE),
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
  gboolean moving = sand_get_boolean (officer, KEY_MOVED) || sand_argument_boolean (r, ARG_MOVING);
  int need = sand_get_int (officer, KEY_SHOOTING);

  sand_explain (r, "D6 T", N_ ("Shooting skill: {need}+"), need);
  need -= modify (r, &shooting_table, COLUMN_MOVING, moving);
  need -= modify (r, &shooting_table, COLUMN_WOMAN_OR_CHILD, delhi_is_woman_or_child (target));
  need -= modify (r, &shooting_table, COLUMN_COVER, sand_argument_boolean (r, ARG_COVER));
  need -= modify (r, &shooting_table, COLUMN_HAMPERED, is_hampered (officer));
  if (!moving)
    sand_set_boolean (r, officer, KEY_STOOD, TRUE);

  return need;
}

static void
require_loaded (SandResolution *r, SandPiece *officer)
{
  if (sand_require (r, sand_get_choice (officer, KEY_FIREARM) != DELHI_FIREARM_NONE, "D6 T",
                    N_ ("{piece} has nothing to fire."), officer)
      && sand_require (r, sand_get_int (officer, KEY_BULLETS) > 0, "D6 T", N_ ("{piece} has no bullets."),
                       officer))
    sand_require (r, sand_get_boolean (officer, KEY_LOADED), "D6 R", N_ ("{piece} must load first."),
                  officer);
}

static void
shoot (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *target = sand_argument_piece (r, ARG_TARGET);
  DelhiFirearm firearm = sand_get_choice (officer, KEY_FIREARM);
  DelhiOutcome outcome;

  require_clear_shot (r, officer, target, firearm);
  if (!delhi_dare (r, officer, target))
    return;

  sand_add_int (r, officer, KEY_BULLETS, -1);
  sand_set_boolean (r, officer, KEY_LOADED, FALSE);
  if (!sand_deed_is_secret (r))
    sand_let_show (r, officer, KEY_FIREARM);
  delhi_make_noise (r, officer, firearm);
  outcome = strike (r, officer, target, "D6 T", aim (r, officer, target));
  sand_headline (r, N_ ("{piece} shoots at {target}: {outcome}"), officer, target, &delhi_outcomes[outcome]);
}

/* D7 */
static void
fight (SandResolution *r)
{
  static const SandIntKey *const by_weapon[] = { COLUMN_SWORD, COLUMN_IMPROVISED, COLUMN_UNARMED };
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *target = sand_argument_piece (r, ARG_TARGET);
  int need = sand_get_int (officer, KEY_FIGHTING);
  DelhiOutcome outcome;

  sand_require (r, sand_may_touch (officer, target), "D7 R", N_ ("{piece} is not next to {target}."), officer,
                target);
  if (!delhi_dare (r, officer, target))
    return;

  sand_explain (r, "D7 T", N_ ("Fighting skill: {need}+"), need);
  need -= modify (r, &fighting_table, COLUMN_CHARGING, sand_argument_boolean (r, ARG_CHARGED));
  need -= modify (r, &fighting_table, by_weapon[sand_get_choice (officer, KEY_HAND_WEAPON)], TRUE);
  need -= modify (r, &fighting_table, COLUMN_SHIELD, sand_get_boolean (target, KEY_SHIELD));
  need -= modify (r, &fighting_table, COLUMN_WOMAN_OR_CHILD, delhi_is_woman_or_child (target));
  need -= modify (r, &fighting_table, COLUMN_COVER, sand_argument_boolean (r, ARG_COVER));
  need -= modify (r, &fighting_table, COLUMN_HAMPERED, is_hampered (officer));
  need -= modify (r, &fighting_table, COLUMN_HELPED, is_helped (officer));
  if (!sand_deed_is_secret (r))
    sand_let_show (r, officer, KEY_HAND_WEAPON);
  sand_set_boolean (r, officer, KEY_CHARGING, FALSE);
  sand_set (r, officer, KEY_CHARGED_AT, NULL);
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
              || piece == sand_piece_get_carrier (target) || sand_count_cells (piece, target) == 0))
        g_ptr_array_add (figures, piece);
    }

  return figures;
}

/* D13: whom it takes most of a cad to hit, of all those in the square. */
static SandPiece *
find_worst_victim (SandPiece *officer, SandPiece *target, GPtrArray *figures)
{
  SandPiece *victim = target;

  for (guint i = 0; i < figures->len && !sand_is_kind (victim, KIND_OFFICER); i++)
    if (figures->pdata[i] != officer
        && (sand_is_kind (figures->pdata[i], KIND_OFFICER) || delhi_is_woman_or_child (figures->pdata[i])))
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
  if (!delhi_dare (r, officer, find_worst_victim (officer, target, figures)))
    return;

  sand_set_choice (r, cannon, KEY_STATUS, DELHI_STATUS_OUT);
  delhi_make_noise (r, officer, DELHI_FIREARM_CANNON);
  hit = sand_roll_test (r, officer, "D6 S", N_ ("To hit"), aim (r, officer, target));
  if (sand_outcome (r, &delhi_outcomes[hit ? DELHI_HIT : DELHI_MISS]))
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
  g_autoptr (GPtrArray) items = delhi_dup_in_play (officer, KIND_ITEM);

  for (guint i = 0; i < items->len; i++)
    if (sand_get_choice (items->pdata[i], KEY_USE) == DELHI_USE_CANNON
        && sand_may_touch (officer, items->pdata[i]))
      return items->pdata[i];

  return NULL;
}

/* D13 */
static void
accident (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *victim = sand_argument_piece (r, ARG_TARGET);

  sand_keep_deed_secret (r, officer);
  switch (sand_argument_choice (r, ARG_MEANS))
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
      if (!delhi_dare (r, officer, victim))
        break;
      delhi_make_noise (r, victim, DELHI_FIREARM_CANNON);
      sand_outcome (r, &delhi_outcomes[DELHI_HIT]);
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
         && sand_knows_of (officer, candidate) && !sand_is_kind (candidate, KIND_OFFICER)
         && sand_piece_get_carrier (candidate) != officer;
}

static gboolean
suits_shot (SandRequest *request, SandPiece *candidate)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);
  int range = sand_count_cells (officer, candidate);

  return is_fair_game (officer, candidate)
         && (range == SAND_NO_ROUTE
             || (range <= delhi_get_range (officer, sand_get_choice (officer, KEY_FIREARM))
                 && delhi_may_see (officer, candidate)));
}

static gboolean
suits_blow (SandRequest *request, SandPiece *candidate)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);

  return is_fair_game (officer, candidate) && sand_may_touch (officer, candidate);
}

static gboolean
suits_victim (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate) && candidate != sand_request_get_piece (request, ARG_PIECE);
}

SandValue *
delhi_supply_cover (SandRequest *request)
{
  return sand_value_new_boolean (sand_stands_in_cover (sand_request_get_piece (request, ARG_TARGET)));
}

SandValue *
delhi_supply_moving (SandRequest *request)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);

  return sand_value_new_boolean (officer != NULL && sand_get_boolean (officer, KEY_MOVED));
}

/* D7: a charge that the grid did not see is against whomever he fights. */
static SandValue *
supply_charged (SandRequest *request)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE),
            *target = sand_request_get_piece (request, ARG_TARGET);

  return sand_value_new_boolean (
    officer != NULL && sand_get_boolean (officer, KEY_CHARGING)
    && (target == NULL || !sand_has (officer, KEY_CHARGED_AT)
        || sand_value_find_text (sand_get (officer, KEY_CHARGED_AT), sand_get_id (target)) >= 0));
}

static gboolean
matters_with_blow (SandRequest *request)
{
  return sand_value_get_choice (sand_request_get (request, ARG_MEANS)) == MEANS_SWORD;
}

static gboolean
matters_with_gun (SandRequest *request)
{
  Means chosen = sand_value_get_choice (sand_request_get (request, ARG_MEANS));

  return chosen == MEANS_SHOT || chosen == MEANS_CANNON;
}

#define TARGET(allowed, filter)                                                                              \
  {                                                                                                          \
    { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = (allowed) },       \
      .suits = (filter)                                                                                      \
  }

/* A gun shoots as well at any distance within its range. */
static SandReach
find_reach (SandRequest *request)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);
  int longest = officer != NULL && sand_has (officer, KEY_FIREARM)
                  ? delhi_get_range (officer, sand_get_choice (officer, KEY_FIREARM))
                  : 0;

  return (SandReach){ .short_range = longest / 2.0, .long_range = longest };
}

static const SandArgument shoot_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET (SAND_KINDS (DELHI_FIGURES), suits_shot),
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .max = 1000 },
    .supply = sand_supply_cells,
    .reach = find_reach },
  DELHI_COVER_ARGUMENT (NULL),
  DELHI_MOVING_ARGUMENT (NULL),
  SAND_REVEAL_ARGUMENT,
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument fight_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET (SAND_KINDS (DELHI_FIGURES), suits_blow),
  { { "charged", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN }, .supply = supply_charged },
  DELHI_COVER_ARGUMENT (NULL),
  SAND_REVEAL_ARGUMENT,
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument accident_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  TARGET (SAND_KINDS (KIND_OFFICER), suits_victim),
  { .property = { "means", N_ ("Means"), .type = SAND_VALUE_CHOICE, .initial = "shot", .choices = means } },
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .max = 1000 },
    .supply = sand_supply_cells,
    .matters = matters_with_gun,
    .reach = find_reach },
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
  { "accident", N_ ("Accident"), N_ ("Harm another officer, unseen. His wound shows in the mob phase."), 'a',
    SAND_ACTION_DECIDES, .arguments = accident_arguments, .outcomes = delhi_outcomes,
    .check = delhi_check_point, .run = accident },
};

void
delhi_add_combat (SandRules *rules)
{
  sand_rules_add_table (rules, &firearm_table);
  sand_rules_add_table (rules, &shooting_table);
  sand_rules_add_table (rules, &fighting_table);
  delhi_add_wounds (rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
