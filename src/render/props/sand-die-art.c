/* The face of a die.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paint.h"
#include "sand-render.h"

static void
trace_pips (cairo_t *cr, int face, double size)
{
  /* One bit for each place on a grid of three by three, a row to each octal digit. */
  static const int patterns[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };

  for (int place = 0; place < 9; place++)
    if ((patterns[face] >> place & 1) != 0)
      {
        int column = place % 3, row = place / 3;

        sand_trace_circle (cr, size * (0.27 + 0.23 * column), size * (0.27 + 0.23 * row),
                           size * (face == 1 ? 0.12 : 0.09));
      }
}

void
sand_render_die (cairo_t *cr, int face, int sides, SandDieStyle style, SandTheme theme, double size)
{
  gboolean dark = theme == SAND_THEME_DARK;
  SandColour line = dark ? SAND_WHITE : SAND_INK;
  SandColour ink = style == SAND_DIE_PASSED ? SAND_WHITE : SAND_INK;

  if (size < 2)
    return;

  cairo_save (cr);
  sand_trace_rounded (cr, 0.5, 0.5, size - 1, size - 1, size * 0.2);
  if (style == SAND_DIE_FAILED)
    {
      sand_stroke (cr, line, 0.3, 1);
      ink = dark ? 0xa8a8a8 : 0x7d7872;
    }
  else
    sand_fill_edged (cr, style == SAND_DIE_PASSED ? 0x1f8452 : SAND_PAPER, 1);

  if ((sides == 6 || sides == SAND_AVERAGE_DIE) && face >= 1 && face <= 6)
    {
      trace_pips (cr, face, size);
      sand_fill (cr, ink, 1);
    }
  else
    sand_show_number (cr, face, (SandPoint){ size / 2, size / 2 }, size * (face < 100 ? 0.64 : 0.42), ink);
  cairo_restore (cr);
}
