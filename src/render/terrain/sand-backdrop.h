/* The photograph or scanned map that lies under the terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-image.h"
#include "sand-model.h"
#include "sand-paint.h"

G_BEGIN_DECLS

typedef struct _SandBackdrop SandBackdrop;

/* Decodes a picture in base64. That is slow, and may be done on any thread. (transfer full) */
GdkPixbuf *sand_backdrop_decode (const char *data, GError **error);

/* The game's picture, or NULL. The first call decodes it, so a window makes that on a worker thread. */
const SandBackdrop *sand_backdrop_get (SandGame *game);
/* Gives a game a picture from sand_backdrop_decode(). */
void sand_backdrop_lend (SandGame *game, GdkPixbuf *image);
SandBounds sand_backdrop_get_bounds (const SandBackdrop *self);
SandOverlay sand_backdrop_get_overlay (const SandBackdrop *self);

/* Draws the canvas's backdrop, if it has one. */
void sand_backdrop_draw (const SandCanvas *canvas);

G_END_DECLS
