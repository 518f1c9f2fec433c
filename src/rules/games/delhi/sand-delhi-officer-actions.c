/* What else an officer can do with a point: load, shrug and improvise (D4, D9).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

typedef enum
{
  SHRUG_WORSE,
  SHRUG_SAME,
  SHRUG_HEALED,
} Shrug;

static const SandChoice shrugs[] = {
  { "worse", N_ ("It is worse than he thought") },
  { "same", N_ ("No change") },
  { "healed", N_ ("Only a scratch") },
  {},
};
static const SandChoice shrug_rows[] = {
  { "one", N_ ("One wound") },
  { "two", N_ ("Two wounds") },
  { "three", N_ ("Three wounds") },
  {},
};
static const SandProperty shrug_columns[] = {
  { "worsens", N_ ("Worsens Up To"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "heals", N_ ("Heals From"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  {},
};
static const SandTable shrug_table = { "shrugging", N_ ("Shrugging Off a Wound"), "D9 T", shrug_rows,
                                       shrug_columns };

static const SandChoice noises[] = {
  { "none", N_ ("None") },
  { "pistol", N_ ("As a pistol") },
  { "musket", N_ ("As a musket") },
  { "cannon", N_ ("As a cannon") },
  {},
};
static const DelhiFirearm loudnesses[] = { DELHI_FIREARM_NONE, DELHI_FIREARM_PISTOL, DELHI_FIREARM_MUSKET,
                                           DELHI_FIREARM_CANNON };

typedef enum
{
  RISK_NEVER,
  RISK_IF_IT_FAILS,
  RISK_ALWAYS,
} Risk;

static const SandChoice risks[] = {
  { "never", N_ ("Never") },
  { "failure", N_ ("If it fails") },
  { "always", N_ ("In any case") },
  {},
};

void
delhi_load_gun (SandResolution *r, SandPiece *officer)
{
  sand_set_boolean (r, officer, KEY_LOADED, TRUE);
  sand_set_boolean (r, officer, KEY_SECRETLY_EMPTY, FALSE);
}

static void
check_load (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  if (sand_require (r,
                    sand_get_int (officer, KEY_BULLETS) > 0
                      && sand_get_choice (officer, KEY_FIREARM) != DELHI_FIREARM_NONE,
                    "D6 T", N_ ("{piece} has nothing to load."), officer))
    sand_require (r, !sand_get_boolean (officer, KEY_LOADED), "D6 R",
                  N_ ("The gun that {piece} carries is loaded already."), officer);
}

static void
load (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);

  /* D13: loading a gun that seems loaded would give an accident away. */
  if (sand_is_masked (officer, KEY_LOADED)
      || (!sand_is_withheld (officer, KEY_SECRETLY_EMPTY) && sand_get_boolean (officer, KEY_SECRETLY_EMPTY)))
    sand_keep_deed_secret (r, officer);
  delhi_spend (r, officer, 1);
  delhi_load_gun (r, officer);
  sand_headline (r, N_ ("{piece} loads"), officer);
}

static void
check_shrug (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  sand_require (r, delhi_count_wounds (officer) > 0, "D9 T", N_ ("{piece} has no wound."), officer);
}

/* D9 */
static void
shrug (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  int row = CLAMP (delhi_count_wounds (officer), 1, 3) - 1;
  int worsens = sand_figure_int (sand_get_game (officer), &shrug_table, row, COLUMN_WORSENS);
  int heals = sand_figure_int (sand_get_game (officer), &shrug_table, row, COLUMN_HEALS);
  Shrug result;
  int face;

  delhi_spend (r, officer, 1);
  sand_explain (r, "D9 T", N_ ("{wounds}: {worsens} worsens, {heals}+ heals"), &shrug_rows[row], worsens,
                heals);
  face = sand_roll_sum (r, officer, "D9 T", N_ ("Shrug off a wound"), 1, 6);
  result = face <= worsens ? SHRUG_WORSE : face >= heals ? SHRUG_HEALED : SHRUG_SAME;
  sand_outcome (r, &shrugs[result]);
  sand_add_int (r, officer, KEY_WOUNDS, SHRUG_SAME - (int) result);
  sand_headline (r, N_ ("{piece} looks at his wound: {outcome}"), officer, &shrugs[result]);
}

static void
draw_consequences (SandResolution *r, SandPiece *officer, gboolean done)
{
  DelhiFirearm noise = loudnesses[sand_argument_choice (r, ARG_NOISE)];
  Risk risk = sand_argument_choice (r, ARG_RISK);

  if (noise != DELHI_FIREARM_NONE)
    {
      delhi_make_noise (r, officer, noise);
      sand_announce (r, "D4 R", N_ ("The mobs hear {piece}"), officer);
    }
  if (risk == RISK_ALWAYS || (risk == RISK_IF_IT_FAILS && !done))
    delhi_wound (r, officer);
}

/* D4 */
static void
improvise (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  const char *deed = sand_has_argument (r, ARG_TEXT) ? sand_argument_text (r, ARG_TEXT) : NULL;
  int points = sand_argument_int (r, ARG_POINTS);
  gboolean done = TRUE;

  sand_require (r, points <= sand_get_int (officer, KEY_ACTION_POINTS), "D4 T",
                N_ ("{piece} has too few action points."), officer);
  delhi_spend (r, officer, points);
  if (sand_argument_boolean (r, ARG_CADDISH) && !delhi_test_cad (r, officer))
    {
      sand_headline (
        r, deed != NULL ? N_ ("{piece} thinks better of it: {deed}") : N_ ("{piece} thinks better of it"),
        officer, deed);
      return;
    }

  sand_headline (r, deed != NULL ? N_ ("{piece}: {deed}") : N_ ("{piece} tries something"), officer, deed);
  if (sand_has_argument (r, ARG_NEED))
    {
      done = sand_roll_test (r, officer, "D4 R", N_ ("The attempt"), sand_argument_int (r, ARG_NEED));
      sand_announce (r, "D4 R", done ? N_ ("It works") : N_ ("It does not work"));
    }
  draw_consequences (r, officer, done);
}

static const SandArgument officer_alone[] = {
  DELHI_OFFICER_ARGUMENT,
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument improvise_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { .property = { "text", N_ ("What He Does"), .type = SAND_VALUE_TEXT } },
  { .property = { "points", N_ ("Points Spent"), .type = SAND_VALUE_INTEGER, .initial = "1", .max = 20 } },
  { .property = { "need", N_ ("Number Needed"), N_ ("Leave it empty if it cannot fail."),
                  .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 } },
  { .property = { "noise", N_ ("Noise"), .type = SAND_VALUE_CHOICE, .initial = "none", .choices = noises } },
  { .property = { "risk", N_ ("He Is Wounded"), .type = SAND_VALUE_CHOICE, .initial = "never",
                  .choices = risks } },
  { .property = { "caddish", N_ ("Takes a Cad Test"), .type = SAND_VALUE_BOOLEAN, .initial = "false" } },
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "load", N_ ("Load"), N_ ("Load his gun."), 'l', .arguments = officer_alone, .check = check_load,
    .run = load },
  { "shrug", N_ ("Shrug It Off"), N_ ("Try to shrug off a wound, at the risk of finding it worse."), 'h',
    .arguments = officer_alone, .outcomes = shrugs, .check = check_shrug, .run = shrug },
  { "improvise", N_ ("Improvise"), N_ ("Anything else that the umpire allows, with what comes of it."), 'i',
    SAND_ACTION_DECIDES, .arguments = improvise_arguments, .check = delhi_check_point, .run = improvise },
};

void
delhi_add_deeds (SandRules *rules)
{
  sand_rules_add_table (rules, &shrug_table);
  delhi_add_items (rules);
  delhi_add_party (rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
