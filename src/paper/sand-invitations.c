/* The players’ codes on paper.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-invitations.h"

#include <glib/gi18n.h>

#include "sand-paint.h"
#include "sand-qr-code.h"

#define COLUMNS 2
#define ROWS (SAND_INVITATIONS_A_PAGE / COLUMNS)
#define MARGIN 36
#define PADDING 12
#define ABOVE_CODE 46
#define BELOW_CODE 40

static void
show_line (cairo_t *cr, const char *words, SandFont font, double size, double width, double y)
{
  g_autoptr (PangoLayout) text = sand_text_new (words, font, size, width - 2 * PADDING);

  sand_set_colour (cr, SAND_BLACK, 1);
  sand_text_show (cr, text, (SandPoint){ width / 2, y }, 0.5);
}

static void
draw_invitation (cairo_t *cr, const SandInvitation *invitation, const char *title, SandPoint size)
{
  double code = MIN (size.x - 2 * PADDING, size.y - ABOVE_CODE - BELOW_CODE);

  cairo_rectangle (cr, 0, 0, size.x, size.y);
  sand_stroke (cr, SAND_BLACK, 0.3, 0.5);
  show_line (cr, invitation->name, SAND_FONT_BOLD, 15, size.x, 21);
  show_line (cr, title, SAND_FONT_PLAIN, 9, size.x, 38);
  show_line (cr, _ ("Scan it with your phone, and show it to nobody."), SAND_FONT_PLAIN, 8.5, size.x,
             size.y - 30);
  show_line (cr, invitation->url, SAND_FONT_PLAIN, 6, size.x, size.y - 16);

  cairo_translate (cr, (size.x - code) / 2, ABOVE_CODE);
  sand_render_qr_code (cr, invitation->url, code);
}

void
sand_invitations_draw (GArray *invitations, const char *title, guint page, SandPoint size, cairo_t *cr)
{
  SandPoint each = { (size.x - 2 * MARGIN) / COLUMNS, (size.y - 2 * MARGIN) / (int) ROWS };
  guint first = page * SAND_INVITATIONS_A_PAGE;

  for (guint i = 0; i < SAND_INVITATIONS_A_PAGE && first + i < invitations->len; i++)
    {
      guint row = i / COLUMNS, column = i % COLUMNS;

      cairo_save (cr);
      cairo_translate (cr, MARGIN + column * each.x, MARGIN + row * each.y);
      draw_invitation (cr, &g_array_index (invitations, SandInvitation, first + i), title, each);
      cairo_restore (cr);
    }
}
