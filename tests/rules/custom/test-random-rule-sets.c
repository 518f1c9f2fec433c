/* Rule sets made at random. Their odds must match how often each outcome comes up in play, and twin games
 * that differ only in a secret must show the enemy the same working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define N_PLAYS 300
#define COMMAND "act piece=a target=z"

typedef struct
{
  GRand *random;
  GString *text;
  int n_steps;   /* above the one in hand, each of which is a number */
  guint32 pools; /* those of them that have faces */
  gboolean reads_secrets;
} Author;

static int
pick (Author *self, int n)
{
  return g_rand_int_range (self->random, 0, n);
}

#define write(self, ...) g_string_append_printf ((self)->text, __VA_ARGS__)

static void write_condition (Author *self, int depth);

static void
write_term (Author *self)
{
  static const char *const names[] = { "men",     "target.men", "skill",     "half", "count(friends)",
                                       "cunning", "guile",      "side.plans" };
  int step = self->n_steps > 0 ? pick (self, self->n_steps) : -1;

  if (step >= 0 && pick (self, 3) > 0)
    write (self, self->pools & 1u << step && pick (self, 3) == 0 ? "count(s%d, 5+)" : "s%d", step);
  else if (pick (self, 2) == 0)
    write (self, "%d", 1 + pick (self, 4));
  else
    write (self, "%s", names[pick (self, self->reads_secrets ? 8 : 5)]);
}

/* In a pattern, # is a number and ? a condition. */
static void
write_pattern (Author *self, const char *pattern, int depth)
{
  static const char *const numbers[] = { "# + #",     "# - #",       "(#) / 2",       "up((#) / 3)",
                                         "min(#, #)", "if(?, #, #)", "table(#, #, #)" };

  for (; *pattern != '\0'; pattern++)
    if (*pattern == '?')
      write_condition (self, depth);
    else if (*pattern != '#')
      g_string_append_c (self->text, *pattern);
    else if (depth <= 0 || pick (self, 2) == 0)
      write_term (self);
    else
      write_pattern (self, numbers[pick (self, G_N_ELEMENTS (numbers))], depth - 1);
}

static void
write_condition (Author *self, int depth)
{
  static const char *const conditions[] = { "# > #", "# <= #", "# != #", "# > 1 and # < 4",
                                            "not # = 2 or # > 3" };

  write_pattern (self, conditions[pick (self, G_N_ELEMENTS (conditions))], depth - 1);
}

/* An amount may change what all can see only if it adds no secret to those already read. */
static void
write_effect (Author *self)
{
  gboolean reads_secrets = self->reads_secrets, is_secret = pick (self, 4) == 0;

  self->reads_secrets &= is_secret;
  write_pattern (self,
                 is_secret            ? ", do: {change: cunning, to: '#'}"
                 : pick (self, 2) > 0 ? ", do: {change: target.men, by: '-min(2, #)'}"
                                      : ", do: {change: skill, to: '#'}",
                 1);
  self->reads_secrets = reads_secrets;
}

static void
write_step (Author *self, gboolean may_run)
{
  static const char *const pools[] = {
    "dice: 'min(4, #)', need: '# + 2'",
    "dice: 3, need: 4, re-roll: failures, modifiers: [{id: m, add: -1, when: '?'}]",
    "dice: 'min(3, #)', need: '#', under: true, re-roll: 6, always-fails: 6, always-succeeds: 1, rolled-by: target",
    "roll: 2d6, modifiers: [{id: m, add: '#'}]",
  };
  static const char *const others[] = {
    "is: '#'",
    "roll: d4, results: [{id: low, up-to: '#'}, {id: odd, when: '?'}, {id: high}]",
    "dice: 2, die: uneven",
    "for-each: '#', at-most: 2, roll: d3",
    "for-each: friends, need: each.skill + 2",
    "run: inner",
    "run: inner, by: target, target: piece",
    "for-each: '#', at-most: 2, run: inner",
  };
  gboolean is_pool = pick (self, 2) == 0;

  write (self, "    - {id: s%d, ", self->n_steps);
  if (pick (self, 4) == 0)
    write_pattern (self, "when: '?', ", 2);
  write_pattern (
    self, is_pool ? pools[pick (self, G_N_ELEMENTS (pools))] : others[pick (self, may_run ? 8 : 5)], 2);
  if (pick (self, 3) == 0)
    write_effect (self);
  write (self, "}\n");
  self->pools |= (guint32) is_pool << self->n_steps++;
}

static void
write_action (Author *self, const char *id, int n_steps, gboolean may_run)
{
  self->n_steps = 0;
  self->pools = 0;
  write (self, "  - id: %s\n    target: enemy\n    outcome: last\n    steps:\n", id);
  while (self->n_steps < n_steps)
    write_step (self, may_run);
  write (self, "    - {id: last, is: 'max(-3, min(8, s%d", n_steps - 1);
  write_pattern (self, " + #))'}\n", 1);
}

static char *
dup_rule_set (guint seed, gboolean reads_secrets)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Author self = { random, g_string_new (NULL), .reads_secrets = reads_secrets };

  write (
    &self,
    "rule-set:\n"
    "  kinds: [{id: foot}]\n"
    "  values: [{id: men, type: track, default: 4}, {id: skill, default: 2}, {id: half, is: men / 2},\n"
    "    {id: cunning, seen-by: owner}, {id: guile, is: cunning + 1}, {id: plans, of: side, seen-by: umpire}]\n"
    "  dice: [{id: uneven, faces: [0, 0, 1, 3]}]\n"
    "  charts: [{id: table, columns: [1 or less, 2-3, 4+], rows: {2 or less: [0, 1, 2], 3+: [1, 3, 4]}}]\n"
    "  actions:\n");
  write_action (&self, "inner", 1 + pick (&self, 2), FALSE);
  write_action (&self, "act", 2 + pick (&self, 3), TRUE);
  return g_string_free (self.text, FALSE);
}

static SandGame *
start (const char *rule_set, int secret)
{
  g_autofree char *text = g_strdup_printf (
    "title: T\nrules: custom\nsides: [{id: red, plans: %d}, {id: blue}]\n"
    "pieces: [{id: a, side: red, kind: foot, cunning: %d}, {id: b, side: red, kind: foot, skill: 3},\n"
    "  {id: z, side: blue, kind: foot, men: 5}]\n%s",
    secret, secret, rule_set);

  return test_game_from_text (text);
}

static void
compare_with_play (SandGame *game, const SandOdds *odds)
{
  g_autofree int *counts = g_new0 (int, odds->chances->len);
  double whole = 0;

  for (int seed = 0; seed < N_PLAYS; seed++)
    {
      g_autoptr (SandGame) copy = sand_game_copy (game, seed);
      const char *outcome = test_do (copy, COMMAND)->outcome;
      guint i = 0;

      while (i < odds->chances->len
             && !g_str_equal (g_array_index (odds->chances, SandChance, i).outcome, outcome))
        i++;
      g_assert_cmpuint (i, <, odds->chances->len);
      counts[i]++;
    }

  for (guint i = 0; i < odds->chances->len; i++)
    {
      double chance = g_array_index (odds->chances, SandChance, i).probability;

      g_assert_cmpfloat (fabs (counts[i] - N_PLAYS * chance), <=,
                         2 + 4.5 * sqrt (N_PLAYS * chance * (1 - chance)));
      whole += chance;
    }
  g_assert_cmpfloat_with_epsilon (whole, 1, 1e-9);
}

static void
test_odds_match_the_frequencies_of_play (void)
{
  guint n_sets = g_test_thorough () ? 1000 : 40, n_exact = 0;

  for (guint seed = 0; seed < n_sets; seed++)
    {
      g_autofree char *rule_set = dup_rule_set (seed, TRUE);
      g_autoptr (SandGame) game = start (rule_set, 2);
      g_autoptr (SandRequest) request = test_request (game, COMMAND);
      g_autoptr (SandOdds) odds = sand_odds_new_promptly (request, NULL);

      g_test_message ("%s", rule_set);
      n_exact += odds->exact;
      if (odds->exact)
        compare_with_play (game, odds);
    }
  g_assert_cmpuint (n_exact, >=, n_sets * 0.8);
}

/* The headline, the working and the dice, but not the news of what changed. */
static char *
dup_enemys_working (const char *rule_set, int secret, guint *n_hidden)
{
  g_autoptr (SandGame) game = start (rule_set, secret);
  g_autoptr (SandView) blue = sand_view_new_by_name (game, "blue", NULL);
  SandStep *step = test_do (game, COMMAND);
  g_autofree char *headline = sand_step_dup_headline (step);
  GString *working = g_string_new (headline);

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = sand_line_translate (line);

      if (!sand_view_is_among (blue, line->audience))
        ++*n_hidden;
      else if (line->type != SAND_LINE_NEWS || strstr (text, "Low") || strstr (text, "Odd")
               || strstr (text, "High"))
        g_string_append_printf (working, "\n%s", text);
    }

  return g_string_free (working, FALSE);
}

static void
test_no_secret_reaches_a_working (void)
{
  guint n_hidden = 0;

  for (guint seed = 0; seed < (g_test_thorough () ? 5000 : 150); seed++)
    {
      g_autofree char *rule_set = dup_rule_set (seed, TRUE);
      g_autofree char *one = dup_enemys_working (rule_set, 0, &n_hidden),
                      *other = dup_enemys_working (rule_set, 5, &n_hidden);

      g_test_message ("%s", rule_set);
      g_assert_cmpstr (one, ==, other);
    }
  g_assert_cmpuint (n_hidden, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/random-rule-sets/odds-match-the-frequencies-of-play",
                   test_odds_match_the_frequencies_of_play);
  g_test_add_func ("/random-rule-sets/no-secret-reaches-a-working", test_no_secret_reaches_a_working);

  return g_test_run ();
}
