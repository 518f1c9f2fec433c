/* The ground where there is no terrain: drifts of sand or snow, or meadow.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-country-art.h"
#include "sand-terrain-art.h"

#define TEXTURE_SIZE 128
#define N_TEXELS (TEXTURE_SIZE * TEXTURE_SIZE)

/* Noise that varies smoothly over @period texels, and wraps round at the texture's edges. */
static double
smooth_noise (int x, int y, int period)
{
  int cells = TEXTURE_SIZE / period, column = x / period, row = y / period;
  double across = (double) (x % period) / period, down = (double) (y % period) / period;
  double sum = 0;

  across = across * across * (3 - 2 * across);
  down = down * down * (3 - 2 * down);
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++)
      sum += sand_noise (period, (column + i) % cells, (row + j) % cells) * (i ? across : 1 - across)
             * (j ? down : 1 - down);

  return sum;
}

static guint32
drift_texel (int x, int y, SandColour low, SandColour high)
{
  double height = 0.45 * smooth_noise (x, y, 32) + 0.3 * smooth_noise (x, y, 16)
                  + 0.15 * smooth_noise (x, y, 4) + 0.1 * smooth_noise (x, y, 2);

  return 0xff000000 | sand_colour_mix (low, high, height);
}

static guint32
grain_texel (int x, int y)
{
  double grain = sand_noise (1, x, y) - 0.5;
  guint32 alpha = (guint32) (grain * grain * (grain > 0 ? 110 : 50));

  /* Premultiplied white, or black. */
  return grain > 0 ? alpha * 0x01010101 : alpha << 24;
}

static void
paint_texture (cairo_t *cr, guint32 *texels, double texel_size, cairo_filter_t filter)
{
  cairo_surface_t *image = cairo_image_surface_create_for_data ((guchar *) texels, CAIRO_FORMAT_ARGB32,
                                                                TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_SIZE * 4);

  cairo_save (cr);
  cairo_scale (cr, texel_size, texel_size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* Each is made when it is first wanted, and then kept. */
static guint32 *
get_drifts (guint32 **kept, SandColour low, SandColour high)
{
  if (g_once_init_enter (kept))
    {
      guint32 *texels = g_new (guint32, (gsize) N_TEXELS);

      for (int i = 0; i < N_TEXELS; i++)
        texels[i] = drift_texel (i % TEXTURE_SIZE, i / TEXTURE_SIZE, low, high);
      g_once_init_leave (kept, texels);
    }
  return *kept;
}

void
sand_paint_bare_table (const SandCanvas *canvas)
{
  static guint32 *drifts[SAND_N_LANDS];
  const SandLandColours *land = sand_land_get_colours (canvas->land);

  sand_set_colour (canvas->cr, land->paper, 1);
  if (canvas->paper)
    cairo_paint (canvas->cr);
  else
    paint_texture (canvas->cr, get_drifts (&drifts[canvas->land], land->low, land->high),
                   MAX (0.55, 2 * canvas->pixel), CAIRO_FILTER_BILINEAR);
}

void
sand_paint_bare_country (const SandCanvas *canvas, const SandBoard *board)
{
  static guint32 *meadows[SAND_N_LANDS];
  SandSceneryColours clear = sand_scenery_get_colours (board, SAND_SCENERY_CLEAR);
  SandColour high =
    canvas->land == SAND_LAND_SNOW ? clear.ground : sand_colour_mix (clear.ground, SAND_PAPER, 0.35);

  sand_set_colour (canvas->cr, clear.ground, 1);
  if (canvas->paper)
    cairo_paint (canvas->cr);
  else
    paint_texture (canvas->cr, get_drifts (&meadows[canvas->land], clear.detail, high),
                   MAX (0.09, 2 * canvas->pixel), CAIRO_FILTER_BILINEAR);
}

void
sand_paint_grain (const SandCanvas *canvas)
{
  static guint32 grains[N_TEXELS];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (int i = 0; i < N_TEXELS; i++)
        grains[i] = grain_texel (i % TEXTURE_SIZE, i / TEXTURE_SIZE);
      g_once_init_leave (&ready, 1);
    }
  paint_texture (canvas->cr, grains, canvas->pixel, CAIRO_FILTER_NEAREST);
}
