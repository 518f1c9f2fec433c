/* The mob phase: new counters, noises, and what a mob's attack does (D15 to D18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static const SandProperty mob_columns[] = {
  { "squares", N_ ("Squares Moved"), .type = SAND_VALUE_INTEGER, .max = 50 },
  { "moved-within", N_ ("Moved on the Table Within"), .type = SAND_VALUE_INTEGER, .max = 1000 },
  { "revealed-within", N_ ("Revealed Within"), .type = SAND_VALUE_INTEGER, .max = 500, .citation = "D17 T" },
  { "square-holds", N_ ("Figures in a Square"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 100,
    .citation = "D17 T" },
  { "need", N_ ("Needed by One Figure"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 12,
    .citation = "D18 T" },
  { "musket-need", N_ ("Needed With Muskets"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7,
    .citation = "D18 S" },
  {},
};

const SandTable delhi_mob_table = { "mobs", N_ ("Mobs"), "D16 S", NULL, mob_columns };

static const SandProperty noise_fields[] = {
  { "loudness", N_ ("Loudness"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
    .choices = delhi_firearms },
  { "near", N_ ("Near"), .type = SAND_VALUE_TEXT },
  { "at", N_ ("Position"), .type = SAND_VALUE_POINT },
  { "open", N_ ("Known to All"), .type = SAND_VALUE_BOOLEAN },
  {},
};
static const SandProperty noise_item = { .type = SAND_VALUE_RECORD, .fields = noise_fields };

static const SandProperty game_properties[] = {
  { "hunting", N_ ("Mobs"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .initial = "false" },
  /* Secret, since a noise may be an accident's. */
  { "noises", N_ ("Noises"), N_ ("What the mobs have heard this turn."), SAND_VALUE_LIST,
    .flags = SAND_INTERNAL, .item = &noise_item },
  {},
};

int
delhi_mob_figure (SandAnyEntity entity, const SandIntKey *key)
{
  return sand_figure_int (sand_get_game (entity), &delhi_mob_table, 0, key);
}

gboolean
delhi_is_hunting (SandResolution *r)
{
  return sand_get_boolean (sand_resolution_get_game (r), KEY_HUNTING);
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
    sand_dup (source, KEY_AT),
    sand_value_new_boolean (!sand_deed_is_secret (r) && sand_is_known_to_all (source)),
  };

  sand_append (r, game, KEY_NOISES, sand_value_new_record (noise_fields, values));
}

static DelhiOutcome
roll_attack (SandResolution *r, SandPiece *mob, SandPiece *target, const char *citation, int need)
{
  if (!sand_roll_test (r, mob, citation, N_ ("To hit"), need))
    return DELHI_MISS;

  return delhi_roll_to_wound (r, mob, target) ? DELHI_WOUND : DELHI_HIT;
}

SandAudience
delhi_find_witnesses (SandPiece *mob)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (mob, KIND_MOB);
  SandAudience witnesses = sand_get_audience (mob);

  for (guint i = 0; i < mobs->len; i++)
    if (mobs->pdata[i] != mob && sand_count_cells (mob, mobs->pdata[i]) == 0)
      witnesses &= sand_get_property_audience (mobs->pdata[i], sand_find_property (mob, KEY_FIGURES));

  return witnesses;
}

/* D18. The number needed tells how many are in the square, so it is only for the @witnesses of them all. */
DelhiOutcome
delhi_mob_attack (SandResolution *r,
                  DelhiCrowd *crowd,
                  SandPiece *mob,
                  SandPiece *target,
                  SandAudience witnesses)
{
  SandCell square;
  int present = delhi_stands_at (mob, NULL, &square) ? delhi_crowd_count_figures (crowd, square)
                                                     : sand_get_int (mob, KEY_FIGURES);
  int figures = CLAMP (present, 1, crowd->full), need = delhi_mob_figure (mob, COLUMN_NEED) - (figures - 1);
  SandAudience audience = sand_confide (r, SAND_EVERYONE);
  DelhiOutcome outcome;

  sand_confide (r, audience & witnesses);
  sand_explain (r, "D18 T",
                NP_ ("{n} figure in the square needs {need}+", "{n} figures in the square need {need}+"),
                figures, need);
  outcome = roll_attack (r, mob, target, "D18 T", need);
  sand_confide (r, audience);
  if (!delhi_is_hunting (r))
    delhi_tell_attack (r, mob, target, FALSE, outcome);
  if (outcome == DELHI_WOUND)
    delhi_wound (r, target);
  return outcome;
}

/* Off the grid, a large mob stands in several squares, and each of them rolls. */
gboolean
delhi_has_attacked (SandPiece *mob)
{
  return sand_get_boolean (mob, KEY_FIRED)
         || sand_get_int (mob, KEY_ATTACKS_MADE) * delhi_mob_figure (mob, COLUMN_SQUARE_HOLDS)
              >= MAX (1, sand_get_int (mob, KEY_FIGURES));
}

DelhiOutcome
delhi_fire_muskets (SandResolution *r, SandPiece *mob, SandPiece *target)
{
  DelhiOutcome outcome = roll_attack (r, mob, target, "D18 S", delhi_mob_figure (mob, COLUMN_MUSKET_NEED));

  sand_set_boolean (r, mob, KEY_LOADED, FALSE);
  sand_set_boolean (r, mob, KEY_FIRED, TRUE);
  if (!delhi_is_hunting (r))
    delhi_tell_attack (r, mob, target, TRUE, outcome);
  if (outcome == DELHI_WOUND)
    delhi_wound (r, target);
  return outcome;
}

static void
read_checklist (SandResolution *r, SandGame *game)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (game, KIND_MOB);
  SandValue *noises = sand_get (game, KEY_NOISES);
  SandAudience audience;

  sand_announce (r, "D16 T",
                 N_ ("Move each mob towards the nearest Briton in sight, or else the loudest noise"));
  sand_announce (r, "D16 S", NP_ ("A mob moves {n} square", "A mob moves {n} squares"),
                 delhi_mob_figure (game, COLUMN_SQUARES));
  sand_explain (r, "D16 R", N_ ("Mobs leave alone those who follow no officer"));
  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  if (sand_value_get_length (noises) == 0)
    sand_announce (r, "D16 R", N_ ("There has been no noise this turn"));
  for (int loudness = DELHI_FIREARM_CANNON; loudness > DELHI_FIREARM_NONE; loudness--)
    for (guint i = 0; i < sand_value_get_length (noises); i++)
      if (sand_value_get_choice (sand_value_get_field (sand_value_get_item (noises, i), FIELD_LOUDNESS))
          == loudness)
        sand_announce (
          r, "D16 T", N_ ("Noise near {place}: {loudness}"),
          sand_value_get_text (sand_value_get_field (sand_value_get_item (noises, i), FIELD_NEAR)),
          &delhi_firearms[loudness]);
  for (guint i = 0; i < mobs->len; i++)
    if (delhi_is_blind (mobs->pdata[i]))
      sand_explain (r, "D15 T", NP_ ("Under {piece}: {n} figure", "Under {piece}: {n} figures"),
                    SAND_PIECE (mobs->pdata[i]), sand_get_int (mobs->pdata[i], KEY_FIGURES));
  sand_confide (r, audience);
  sand_announce (
    r, "D17 T",
    NP_ ("Reveal each counter within {n} square and in sight of an officer; then those in contact attack",
         "Reveal each counter within {n} squares and in sight of an officer; then those in contact attack"),
    delhi_mob_figure (game, COLUMN_REVEALED_WITHIN));
}

static void
play_on_grid (SandResolution *r, SandGame *game)
{
  g_autoptr (GHashTable) goes = NULL;

  sand_set_boolean (r, game, KEY_HUNTING, TRUE);
  goes = delhi_hunt (r);
  delhi_end_turn (r);
  sand_settle (r);
  sand_set (r, game, KEY_HUNTING, NULL);
  delhi_tell_goes (r, goes);
}

void
delhi_play_mobs (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) generators = delhi_dup_in_play (game, KIND_GENERATOR);

  sand_headline (r, N_ ("Turn {turn}: the mobs"), sand_get_int (game, KEY_TURN));
  delhi_bring_to_light (r);
  if (sand_get_boolean (game, KEY_OVER))
    return;

  for (guint i = 0; i < generators->len; i++)
    {
      SandPiece *mob = delhi_place_counter (r, generators->pdata[i]);

      /* On the grid, it is told of once, where it ends up. */
      if (mob != NULL)
        sand_add_line (
          r, sand_has (mob, KEY_AT) ? SAND_LINE_WORKING : SAND_LINE_NEWS, "D15 T",
          SAND_PHRASE (N_ ("{piece} appears at {place}"), mob, SAND_PIECE (generators->pdata[i])));
    }

  if (sand_follows_grid (game))
    play_on_grid (r, game);
  else
    {
      read_checklist (r, game);
      sand_set_choice (r, game, KEY_PHASE, DELHI_PHASE_CHECKLIST);
      sand_set (r, game, KEY_ACTIVE_PIECE, NULL);
    }
}

static void
check_mobs (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *active = sand_get_piece (game, KEY_ACTIVE_PIECE);
  SandPiece *waiting = active != NULL ? delhi_find_next_officer (game, active) : NULL;

  if (waiting != NULL)
    sand_require (r, FALSE, "D15 T", N_ ("The mobs go after all the players, and {piece} has yet to go."),
                  waiting);
  sand_require (r, sand_get_choice (game, KEY_PHASE) != DELHI_PHASE_CHECKLIST, "D15 T",
                N_ ("This turn’s counters have been placed."));
}

static void
check_mob_attack (SandResolution *r, SandPiece *mob)
{
  delhi_require_present (r, mob);
  sand_require (r, sand_get_choice (sand_get_game (mob), KEY_PHASE) != DELHI_PHASE_OFFICERS, "D18 T",
                N_ ("Mobs attack after all the players have gone."));
  sand_require (r, !delhi_has_attacked (mob), "D18 R", N_ ("There has been an attack by {piece} this turn."),
                mob);
}

static DelhiOutcome
volley (SandResolution *r, SandPiece *mob, SandPiece *target)
{
  int range = sand_count_cells (mob, target), longest = delhi_get_range (mob, DELHI_FIREARM_MUSKET);

  sand_require (r, sand_get_boolean (mob, KEY_MUTINEERS) && sand_get_boolean (mob, KEY_LOADED), "D18 S",
                N_ ("There are no loaded muskets in {piece}."), mob);
  sand_require (r, range == SAND_NO_ROUTE || range <= longest, "D6 T",
                NP_ ("{n} square is out of range. {firearm}: {longest}.",
                     "{n} squares is out of range. {firearm}: {longest}."),
                range, &delhi_firearms[DELHI_FIREARM_MUSKET], longest);
  sand_require (r, delhi_may_see (mob, target), "D3 T", N_ ("{piece} cannot see {target}."), mob, target);
  return delhi_fire_muskets (r, mob, target);
}

/* The one roll is made for every mob in the square. */
static DelhiOutcome
close_in (SandResolution *r, SandPiece *mob, SandPiece *target)
{
  g_autoptr (DelhiCrowd) crowd = delhi_crowd_new (sand_get_game (mob));
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (mob, KIND_MOB);

  sand_require (r, sand_may_touch (mob, target), "D18 T", N_ ("{target} is not next to {piece}."), target,
                mob);
  for (guint i = 0; i < mobs->len; i++)
    if (mobs->pdata[i] == mob || sand_count_cells (mob, mobs->pdata[i]) == 0)
      sand_add_int (r, mobs->pdata[i], KEY_ATTACKS_MADE, 1);
  return delhi_mob_attack (r, crowd, mob, target, delhi_find_witnesses (mob));
}

static void
mob_attack (SandResolution *r)
{
  SandPiece *mob = sand_argument_piece (r, ARG_PIECE), *target = sand_argument_piece (r, ARG_TARGET);
  DelhiOutcome outcome;

  delhi_require_present (r, target);
  sand_attack_openly (r, mob, target);
  if (delhi_is_blind (mob))
    delhi_reveal (r, mob);
  outcome = sand_argument_boolean (r, ARG_MUSKETS) ? volley (r, mob, target) : close_in (r, mob, target);
  sand_outcome (r, &delhi_outcomes[outcome]);
  sand_headline (r, N_ ("Attack by {piece} on {target}: {outcome}"), mob, target, &delhi_outcomes[outcome]);
}

static gboolean
matters_for_mutineers (SandRequest *request)
{
  SandPiece *mob = sand_request_get_piece (request, ARG_PIECE);

  return mob != NULL && sand_get_boolean (mob, KEY_MUTINEERS);
}

static gboolean
suits_briton (SandRequest *request, SandPiece *candidate)
{
  return delhi_is_in_play (candidate)
         && (sand_is_kind (candidate, KIND_OFFICER) || sand_has (candidate, KEY_WITH));
}

static const SandArgument attack_arguments[] = {
  { { "piece", N_ ("Mob"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = SAND_KINDS (KIND_MOB) },
    .suits = delhi_suits_in_play },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (DELHI_PEOPLE) },
    .suits = suits_briton },
  { { "muskets", N_ ("With Muskets"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .matters = matters_for_mutineers },
  SAND_REVEAL_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "mobs", N_ ("Run the Mobs"), N_ ("Place new counters, move the mobs and roll their attacks."), 'b',
    SAND_ACTION_BRISK, .check = check_mobs, .run = delhi_play_mobs },
  { "mob-attack", N_ ("Attack"), N_ ("Roll one mob’s attack."), 'a', SAND_ACTION_DECIDES,
    .arguments = attack_arguments, .outcomes = delhi_outcomes, .check = check_mob_attack, .run = mob_attack,
    .taker = SAND_TAKER_UMPIRE },
};

void
delhi_add_mobs (SandRules *rules)
{
  sand_rules_add_table (rules, &delhi_mob_table);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
