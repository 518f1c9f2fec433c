/* The sides' colours stay distinct to colour-blind players.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-test.h"

/* In CIELAB, where about 2 is the least difference that can be seen. */
#define LEAST_DIFFERENCE 20

typedef double Matrix[3][3];

/* In linear RGB: full sight, and Machado, Oliveira and Fernandes's (2009) protanopia, deuteranopia and
 * tritanopia. */
static const Matrix eyes[] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

/* To XYZ, as a share of white's. */
static const Matrix to_xyz = { { 0.4339, 0.3762, 0.1899 },
                               { 0.2126, 0.7152, 0.0722 },
                               { 0.0177, 0.1095, 0.8728 } };

static void
transform (const Matrix matrix, double colour[3])
{
  double a = colour[0], b = colour[1], c = colour[2];

  for (int i = 0; i < 3; i++)
    colour[i] = CLAMP (matrix[i][0] * a + matrix[i][1] * b + matrix[i][2] * c, 0, 1);
}

static void
perceive (const char *hex, const Matrix eye, double lab[3])
{
  double c[3];

  for (int i = 0; i < 3; i++)
    {
      double level =
        (g_ascii_xdigit_value (hex[1 + 2 * i]) * 16 + g_ascii_xdigit_value (hex[2 + 2 * i])) / 255.0;

      c[i] = level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
    }
  transform (eye, c);
  transform (to_xyz, c);
  for (int i = 0; i < 3; i++)
    c[i] = c[i] > 0.008856 ? cbrt (c[i]) : 7.787 * c[i] + 16.0 / 116;

  lab[0] = 116 * c[1] - 16;
  lab[1] = 500 * (c[0] - c[1]);
  lab[2] = 200 * (c[1] - c[2]);
}

static gboolean
are_distinct (const char *first, const char *second)
{
  for (gsize i = 0; i < G_N_ELEMENTS (eyes); i++)
    {
      double a[3], b[3];

      perceive (first, eyes[i], a);
      perceive (second, eyes[i], b);
      if (hypot (a[0] - b[0], hypot (a[1] - b[1], a[2] - b[2])) < LEAST_DIFFERENCE)
        return FALSE;
    }
  return TRUE;
}

static void
check_sides (const char *text)
{
  g_autoptr (SandGame) game = test_game_from_text (text);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    for (guint j = 0; j < i; j++)
      {
        const char *first = sand_side_get_colour (sand_game_get_side (game, i));
        const char *second = sand_side_get_colour (sand_game_get_side (game, j));

        if (!are_distinct (first, second))
          g_test_fail_printf ("%s and %s are too alike in “%s”", first, second, sand_game_get_title (game));
      }
}

static void
test_red_and_olive_are_confused (void)
{
  g_assert_false (are_distinct ("#b03020", "#607010"));
  g_assert_true (are_distinct ("#000000", "#ffffff"));
}

static void
test_the_default_colours_are_distinct (void)
{
  check_sides (
    "title: Eight\nrules: rebellion\nsides: [{id: a}, {id: b}, {id: c}, {id: d}, {id: e}, {id: f}, {id: g}, {id: h}]\n");
}

static void
test_the_shipped_colours_are_distinct (void)
{
  static const char *const folders[] = { "scenarios", "templates" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) names = sand_text_list_shipped (folders[i]);

      g_assert_nonnull (names[0]);
      for (char **name = names; *name != NULL; name++)
        {
          g_autofree char *path = g_build_filename (folders[i], *name, NULL);
          g_autofree char *text = sand_text_load_shipped (path);

          check_sides (text);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/colours/red-and-olive-are-confused", test_red_and_olive_are_confused);
  g_test_add_func ("/colours/the-default-colours-are-distinct", test_the_default_colours_are_distinct);
  g_test_add_func ("/colours/the-shipped-colours-are-distinct", test_the_shipped_colours_are_distinct);
  return g_test_run ();
}
