/* The mob phase: new counters, their moves towards Britons and noises, and their attacks (D15 to D18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static const SandProperty mob_columns[] = {
  { "squares", N_ ("Squares Moved"), .type = SAND_VALUE_INTEGER, .max = 50 },
  { "revealed-within", N_ ("Revealed Within"), .type = SAND_VALUE_INTEGER, .max = 500 },
  { "square-holds", N_ ("Figures in a Square"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 100 },
  { "need", N_ ("Needed by One Figure"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 12 },
  { "musket-need", N_ ("Needed With Muskets"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  {},
};

const SandTable delhi_mob_table = { "mobs", N_ ("Mobs"), "D16 S", NULL, mob_columns };

static const SandProperty noise_fields[] = {
  { "loudness", N_ ("Loudness"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
    .choices = delhi_firearms },
  { "near", N_ ("Near"), .type = SAND_VALUE_TEXT },
  { "at", N_ ("Position"), .type = SAND_VALUE_POINT },
  {},
};
static const SandProperty noise_item = { .type = SAND_VALUE_RECORD, .fields = noise_fields };

/* Secret, since a noise may be an accident's. */
static const SandProperty game_properties[] = {
  { "noises", N_ ("Noises"), N_ ("What the mobs have heard this turn."), SAND_VALUE_LIST,
    .flags = SAND_INTERNAL, .item = &noise_item },
  {},
};

int
delhi_mob_figure (gpointer entity, const char *name)
{
  return sand_figure_int (sand_get_game (entity), &delhi_mob_table, 0, name);
}

/* D16 knows three noises, and a rifled musket sounds like any other. */
void
delhi_make_noise (SandResolution *r, SandPiece *source, DelhiFirearm loudness)
{
  SandGame *game = sand_get_game (source);
  SandValue *values[] = {
    sand_value_new_choice (delhi_firearms,
                           loudness == DELHI_FIREARM_RIFLED_MUSKET ? DELHI_FIREARM_MUSKET : loudness),
    sand_value_new_text (sand_get_name (source)),
    sand_dup (source, "at"),
  };

  sand_set (r, game, "noises",
            sand_value_append (sand_get (game, "noises"), sand_value_new_record (noise_fields, values)));
}

static int
count_figures_in_square (SandPiece *mob)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (mob, "mob");
  int figures = sand_get_int (mob, "figures");

  for (guint i = 0; i < mobs->len; i++)
    if (mobs->pdata[i] != mob && !delhi_is_blind (mobs->pdata[i])
        && sand_count_squares (mob, mobs->pdata[i]) == 0)
      figures += sand_get_int (mobs->pdata[i], "figures");

  return CLAMP (figures, 1, delhi_mob_figure (mob, "square-holds"));
}

static DelhiOutcome
roll_attack (SandResolution *r, SandPiece *mob, SandPiece *target, const char *citation, int need)
{
  if (!sand_roll_test (r, mob, citation, N_ ("To hit"), need))
    return DELHI_MISS;

  return delhi_roll_to_wound (r, mob, target) ? DELHI_WOUND : DELHI_HIT;
}

/* D18 */
DelhiOutcome
delhi_mob_attack (SandResolution *r, SandPiece *mob, SandPiece *target)
{
  int figures, need;
  DelhiOutcome outcome;

  if (delhi_is_blind (mob))
    delhi_reveal (r, mob);
  figures = count_figures_in_square (mob);
  need = delhi_mob_figure (mob, "need") - (figures - 1);
  sand_explain (r, "D18 T",
                NP_ ("{n} figure in the square needs {need}+", "{n} figures in the square need {need}+"),
                figures, need);
  outcome = roll_attack (r, mob, target, "D18 T", need);
  sand_announce (r, "D18 T", N_ ("{piece} attacks {target}: {outcome}"), mob, target,
                 &delhi_outcomes[outcome]);
  if (outcome == DELHI_WOUND)
    delhi_wound (r, target);
  return outcome;
}

static DelhiOutcome
fire_muskets (SandResolution *r, SandPiece *mob, SandPiece *target)
{
  DelhiOutcome outcome = roll_attack (r, mob, target, "D18 S", delhi_mob_figure (mob, "musket-need"));

  sand_set_boolean (r, mob, "loaded", FALSE);
  sand_set_boolean (r, mob, "fired", TRUE);
  sand_announce (r, "D18 S", N_ ("{piece} fires at {target}: {outcome}"), mob, target,
                 &delhi_outcomes[outcome]);
  if (outcome == DELHI_WOUND)
    delhi_wound (r, target);
  return outcome;
}

/* An officer's followers share his square, and his danger. */
static SandPiece *
choose_victim (SandResolution *r, SandPiece *mob, SandPiece *officer)
{
  g_autoptr (GPtrArray) followers = delhi_dup_party (officer, "townsperson");
  int face;

  if (followers->len == 0)
    return officer;

  face = sand_roll_sum (r, mob, "D18 R", N_ ("Who is attacked (1 is the officer)"), 1,
                        (int) MIN (followers->len + 1, SAND_MAX_SIDES_OF_DIE));
  return face <= 1 ? officer : followers->pdata[face - 2];
}

/* One mob phase on the map. */
typedef struct
{
  SandResolution *r;
  SandGame *game;
  GPtrArray *officers;
  SandFloor *streets; /* with nobody in them */
  GHashTable *goals;  /* the SandRoutes to each square that some mob has made for */
} Hunt;

static const SandRoutes *
find_ways_to (Hunt *hunt, SandSquare goal)
{
  gpointer key = GINT_TO_POINTER (goal.y * SAND_MAX_GRID + goal.x);

  if (!g_hash_table_contains (hunt->goals, key))
    g_hash_table_insert (hunt->goals, key, sand_routes_new (hunt->streets, goal, SAND_NO_ROUTE));

  return g_hash_table_lookup (hunt->goals, key);
}

/* D16. @nearest receives how far away he is. */
static SandPiece *
find_briton (Hunt *hunt, const SandFloor *floor, SandSquare from, int *nearest)
{
  SandPiece *found = NULL;
  SandSquare square;

  *nearest = SAND_NO_ROUTE;
  for (guint i = 0; i < hunt->officers->len; i++)
    if (delhi_is_in_play (hunt->officers->pdata[i]) && sand_get_square (hunt->officers->pdata[i], &square)
        && sand_square_distance (from, square) < *nearest && sand_floor_sees (floor, from, square))
      {
        found = hunt->officers->pdata[i];
        *nearest = sand_square_distance (from, square);
      }

  return found;
}

/* D16: the loudest, and of those the nearest. */
static gboolean
find_noise (Hunt *hunt, SandSquare from, SandSquare *goal)
{
  SandValue *noises = sand_get (hunt->game, "noises");
  int loudest = -1;

  for (guint i = 0; i < sand_value_get_length (noises); i++)
    {
      SandValue *at = sand_value_get_field (sand_value_get_item (noises, i), "at");
      int loudness =
        sand_value_get_choice (sand_value_get_field (sand_value_get_item (noises, i), "loudness"));
      SandSquare square = sand_square_at (sand_value_get_point (at));

      if (at != NULL && sand_floor_contains (hunt->streets, square)
          && (loudness > loudest
              || (loudness == loudest
                  && sand_square_distance (from, square) < sand_square_distance (from, *goal))))
        {
          loudest = loudness;
          *goal = square;
        }
    }

  return loudest >= 0;
}

/* D17: a counter that is seen on the way is revealed, and goes on. Gives the squares moved. */
static int
advance (Hunt *hunt, SandPiece *mob, const SandFloor *floor, SandSquare from, SandSquare goal)
{
  g_autoptr (SandRoutes) routes = sand_routes_new (floor, from, delhi_mob_figure (mob, "squares"));
  g_autoptr (GArray) path =
    sand_routes_dup_path (routes, sand_routes_approach (routes, floor, find_ways_to (hunt, goal)));
  int range;

  for (guint i = 0; i < path->len && delhi_is_blind (mob); i++)
    if (find_briton (hunt, floor, g_array_index (path, SandSquare, i), &range) != NULL
        && range <= delhi_mob_figure (mob, "revealed-within"))
      delhi_reveal (hunt->r, mob);

  if (path->len > 0)
    sand_set_square (hunt->r, mob, g_array_index (path, SandSquare, path->len - 1));
  return (int) path->len;
}

/* D18: mutineers who are not in contact fire and load by turns. Gives whether that took their go. */
static gboolean
use_muskets (Hunt *hunt, SandPiece *mob, SandPiece *briton, int range)
{
  if (delhi_is_blind (mob) || !sand_get_boolean (mob, "mutineers"))
    return FALSE;

  if (!sand_get_boolean (mob, "loaded"))
    {
      sand_set_boolean (hunt->r, mob, "loaded", TRUE);
      sand_announce (hunt->r, "D18 S", N_ ("{piece} loads"), mob);
      return TRUE;
    }
  if (briton == NULL || range > delhi_get_range (mob, DELHI_FIREARM_MUSKET))
    return FALSE;

  fire_muskets (hunt->r, mob, choose_victim (hunt->r, mob, briton));
  return TRUE;
}

static void
move_mob (Hunt *hunt, SandPiece *mob)
{
  g_autoptr (SandFloor) floor = NULL;
  SandSquare from, goal = { 0 };
  SandPiece *briton;
  int range, steps;

  /* Most counters have nobody in sight even along empty streets, and are spared the cost of a floor. */
  if (!sand_get_square (mob, &from)
      || (delhi_is_blind (mob) && find_briton (hunt, hunt->streets, from, &range) == NULL
          && !find_noise (hunt, from, &goal)))
    return;

  floor = delhi_floor_new (mob, NULL, mob);
  briton = find_briton (hunt, floor, from, &range);
  if ((briton != NULL && range <= 1) || use_muskets (hunt, mob, briton, range))
    return;

  if (briton != NULL && sand_get_square (briton, &goal)
      && (steps = advance (hunt, mob, floor, from, goal)) > 0)
    sand_announce (
      hunt->r, "D16 T",
      NP_ ("{piece} moves {n} square towards {target}", "{piece} moves {n} squares towards {target}"), mob,
      steps, briton);
  else if (briton == NULL && find_noise (hunt, from, &goal)
           && (steps = advance (hunt, mob, floor, from, goal)) > 0)
    sand_announce (
      hunt->r, "D16 T",
      NP_ ("{piece} moves {n} square towards a noise", "{piece} moves {n} squares towards a noise"), mob,
      steps);
}

/* D18: one roll for each square. */
static void
attack_all (Hunt *hunt, GPtrArray *mobs)
{
  g_autoptr (SandFloor) done = sand_floor_new_for (hunt->game);
  SandSquare square;
  int range;

  for (guint i = 0; i < mobs->len; i++)
    {
      SandPiece *mob = mobs->pdata[i];
      SandPiece *briton =
        sand_get_square (mob, &square) && !(sand_floor_get (done, square) & SAND_FLOOR_TAKEN)
          ? find_briton (hunt, hunt->streets, square, &range)
          : NULL;

      if (briton == NULL || range > 1)
        continue;

      sand_floor_mark (done, square, SAND_FLOOR_TAKEN);
      delhi_mob_attack (hunt->r, mob, choose_victim (hunt->r, mob, briton));
    }
}

static void
hunt_britons (SandResolution *r, SandGame *game)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (game, "mob");
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, "officer");
  g_autoptr (SandFloor) streets = sand_floor_new_for (game);
  g_autoptr (GHashTable) goals = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sand_routes_free);
  Hunt hunt = { r, game, officers, streets, goals };

  delhi_look_around (r);
  for (guint i = 0; i < mobs->len; i++)
    move_mob (&hunt, mobs->pdata[i]);
  attack_all (&hunt, mobs);
}

static void
read_checklist (SandResolution *r, SandGame *game)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (game, "mob");
  SandValue *noises = sand_get (game, "noises");
  SandAudience audience;

  sand_announce (
    r, "D16 T",
    NP_ ("Move each mob {n} square towards the nearest Briton in sight, or else the loudest noise",
         "Move each mob {n} squares towards the nearest Briton in sight, or else the loudest noise"),
    delhi_mob_figure (game, "squares"));
  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  if (sand_value_get_length (noises) == 0)
    sand_announce (r, "D16 R", N_ ("There has been no noise this turn"));
  for (int loudness = DELHI_FIREARM_CANNON; loudness > DELHI_FIREARM_NONE; loudness--)
    for (guint i = 0; i < sand_value_get_length (noises); i++)
      if (sand_value_get_choice (sand_value_get_field (sand_value_get_item (noises, i), "loudness"))
          == loudness)
        sand_announce (r, "D16 T", N_ ("Noise near {place}: {loudness}"),
                       sand_value_get_text (sand_value_get_field (sand_value_get_item (noises, i), "near")),
                       &delhi_firearms[loudness]);
  for (guint i = 0; i < mobs->len; i++)
    if (delhi_is_blind (mobs->pdata[i]))
      sand_explain (r, "D15 T", NP_ ("{piece} hides {n} figure", "{piece} hides {n} figures"),
                    SAND_PIECE (mobs->pdata[i]), sand_get_int (mobs->pdata[i], "figures"));
  sand_confide (r, audience);
  sand_announce (
    r, "D17 T",
    NP_ ("Reveal each counter within {n} square and in sight of an officer; then those in contact attack",
         "Reveal each counter within {n} squares and in sight of an officer; then those in contact attack"),
    delhi_mob_figure (game, "revealed-within"));
}

void
delhi_play_mobs (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) generators = delhi_dup_in_play (game, "generator");

  sand_headline (r, N_ ("Turn {turn}: the mobs"), sand_get_int (game, "turn"));
  for (guint i = 0; i < generators->len; i++)
    {
      SandPiece *mob = delhi_place_counter (r, generators->pdata[i]);

      if (mob != NULL)
        sand_announce (r, "D15 T", N_ ("{piece} appears at {place}"), mob, SAND_PIECE (generators->pdata[i]));
    }

  if (sand_follows_grid (game))
    {
      hunt_britons (r, game);
      delhi_end_turn (r);
    }
  else
    {
      read_checklist (r, game);
      sand_set_choice (r, game, "phase", DELHI_PHASE_CHECKLIST);
      sand_set (r, game, "active-piece", NULL);
    }
}

static void
check_mobs (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *active = sand_get_piece (game, "active-piece");
  SandPiece *waiting = active != NULL ? delhi_find_next_officer (game, active) : NULL;

  if (waiting != NULL)
    sand_require (r, FALSE, "D15 T", N_ ("The mobs go after all the players, and {piece} has yet to go."),
                  waiting);
  sand_require (r, sand_get_choice (game, "phase") != DELHI_PHASE_CHECKLIST, "D15 T",
                N_ ("This turn’s counters have been placed."));
}

static void
check_mob_attack (SandResolution *r, SandPiece *mob)
{
  sand_require_present (r, mob, delhi_is_in_play (mob));
  sand_require (r, sand_get_choice (sand_get_game (mob), "phase") != DELHI_PHASE_OFFICERS, "D18 T",
                N_ ("Mobs attack after all the players have gone."));
}

static void
mob_attack (SandResolution *r)
{
  SandPiece *mob = sand_argument_piece (r, "piece"), *target = sand_argument_piece (r, "target");
  DelhiOutcome outcome;

  sand_require_present (r, target, delhi_is_in_play (target));
  if (sand_argument_boolean (r, "muskets"))
    {
      sand_require (r, sand_get_boolean (mob, "mutineers") && sand_get_boolean (mob, "loaded"), "D18 S",
                    N_ ("{piece} has no loaded muskets."), mob);
      if (delhi_is_blind (mob))
        delhi_reveal (r, mob);
      outcome = fire_muskets (r, mob, target);
    }
  else
    {
      sand_require (r, sand_may_touch (mob, target), "D18 T", N_ ("{piece} is not next to {target}."), mob,
                    target);
      outcome = delhi_mob_attack (r, mob, target);
    }

  sand_outcome (r, delhi_outcomes[outcome].name);
  sand_headline (r, N_ ("{piece} attacks {target}: {outcome}"), mob, target, &delhi_outcomes[outcome]);
}

static gboolean
matters_for_mutineers (SandRequest *request)
{
  SandPiece *mob = sand_request_get_piece (request, "piece");

  return mob != NULL && sand_get_boolean (mob, "mutineers");
}

static gboolean
suits_briton (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate)
         && (sand_is_kind (candidate, "officer") || sand_has (candidate, "with"));
}

static const SandArgument attack_arguments[] = {
  { { "piece", N_ ("Mob"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = "mob" },
    .suits = delhi_suits_in_play },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = DELHI_PEOPLE },
    .suits = suits_briton },
  { { "muskets", N_ ("With Muskets"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .matters = matters_for_mutineers },
  {},
};

static const SandAction actions[] = {
  { "mobs", N_ ("Run the Mobs"), N_ ("Place new counters, move the mobs and roll their attacks."), 'b',
    SAND_ACTION_BRISK, .check = check_mobs, .run = delhi_play_mobs },
  { "mob-attack", N_ ("Attack"), N_ ("Roll one mob’s attack."), 'a', .arguments = attack_arguments,
    .outcomes = delhi_outcomes, .check = check_mob_attack, .run = mob_attack },
};

void
delhi_add_mobs (SandRules *rules)
{
  sand_rules_add_table (rules, &delhi_mob_table);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
