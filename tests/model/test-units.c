/* Distances in the user's unit. An inch is 2.54 cm.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static const SandProperty range = { "range", "Range", .type = SAND_VALUE_DISTANCE, .max = 100 };
static const SandProperty place = { "at", "Position", .type = SAND_VALUE_POINT };
static const SandProperty path = { "path", "Path", .type = SAND_VALUE_LIST, .item = &sand_point_item };
static const SandProperty count = { "figures", "Figures", .type = SAND_VALUE_INTEGER };

/* What is @typed is @stored in inches, and @shown in the box again. */
static void
assert_typed (const SandProperty *property,
              SandGame *game,
              const char *typed,
              const char *stored,
              const char *shown)
{
  g_autoptr (SandValue) value = NULL;
  g_autofree char *inches = NULL;
  g_autofree char *text = NULL;

  g_assert_true (sand_property_parse_typed (property, typed, game, &value, NULL));
  inches = sand_value_to_text (value);
  text = sand_units_dup_typed (property, value, game);
  g_assert_cmpstr (inches, ==, stored);
  g_assert_cmpstr (text, ==, shown);
}

static void
test_a_bare_number_is_in_the_users_unit (void)
{
  sand_units_set_metric (FALSE);
  assert_typed (&range, NULL, "10", "10", "10″");
  assert_typed (&range, NULL, "25.4 cm", "10", "10″");

  sand_units_set_metric (TRUE);
  assert_typed (&range, NULL, "25.4", "10", "25.4\u00a0cm");
  assert_typed (&range, NULL, "25.4\u00a0cm", "10", "25.4\u00a0cm");
  assert_typed (&range, NULL, "10 in", "10", "25.4\u00a0cm");
  assert_typed (&place, NULL, "25.4, 127", "10,50", "25.4, 127");
  assert_typed (&path, NULL, "0,0; 25.4,127", "0,0; 10,50", "0, 0; 25.4, 127");
  assert_typed (&count, NULL, "10", "10", "10");
}

static void
test_a_size_is_one_length_by_another (void)
{
  static const SandProperty size = { "size", "Size", .type = SAND_VALUE_POINT, .flags = SAND_EXTENT };

  sand_units_set_metric (FALSE);
  assert_typed (&size, NULL, "72, 48", "72,48", "72 × 48");
  assert_typed (&size, NULL, "72 × 48", "72,48", "72 × 48");
  assert_typed (&size, NULL, "4.25x3", "4.25,3", "4.25 × 3");
}

static void
test_limits_are_given_in_the_users_unit (void)
{
  g_autoptr (GError) error = NULL;
  SandValue *value;

  sand_units_set_metric (TRUE);
  g_assert_false (sand_property_parse_typed (&range, "255", NULL, &value, &error));
  g_assert_nonnull (strstr (error->message, "from 0 to 254,"));
}

static void
test_squares_are_not_scaled (void)
{
  g_autoptr (SandGame) game = test_game ("old-delhi");

  sand_units_set_metric (TRUE);
  assert_typed (&place, game, "3,4", "3,4", "D5");
  assert_typed (&place, game, "d5", "3,4", "D5");
}

static void
test_the_unit_changes_the_working_but_not_the_game (void)
{
  g_autofree char *state = NULL;

  for (int metric = 0; metric < 2; metric++)
    {
      g_autoptr (SandGame) game = NULL;

      sand_units_set_metric (metric);
      game = test_game ("first-patrol");
      g_assert_true (test_says (test_do (game, "move piece=a-company --dice 10 --force"),
                                metric ? "25.4\u00a0cm" : "10″"));
      if (metric)
        test_assert_state (game, state);
      else
        state = test_state (game);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/units/a-bare-number-is-in-the-users-unit", test_a_bare_number_is_in_the_users_unit);
  g_test_add_func ("/units/a-size-is-one-length-by-another", test_a_size_is_one_length_by_another);
  g_test_add_func ("/units/limits-are-given-in-the-users-unit", test_limits_are_given_in_the_users_unit);
  g_test_add_func ("/units/squares-are-not-scaled", test_squares_are_not_scaled);
  g_test_add_func ("/units/the-unit-changes-the-working-but-not-the-game",
                   test_the_unit_changes_the_working_but_not_the_game);
  return g_test_run ();
}
