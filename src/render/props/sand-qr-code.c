/* A QR code.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-qr-code.h"

#include <qrencode.h>

#include "sand-paint.h"

/* In modules, as the standard asks. */
#define MARGIN 4

void
sand_render_qr_code (cairo_t *cr, const char *text, double size)
{
  QRcode *code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);

  g_return_if_fail (code != NULL);

  double module = size / (code->width + 2 * MARGIN);

  cairo_rectangle (cr, 0, 0, size, size);
  sand_fill (cr, SAND_WHITE, 1);

  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      if (code->data[row * code->width + column] & 1)
        cairo_rectangle (cr, (MARGIN + column) * module, (MARGIN + row) * module, module, module);
  sand_fill (cr, SAND_BLACK, 1);

  QRcode_free (code);
}
