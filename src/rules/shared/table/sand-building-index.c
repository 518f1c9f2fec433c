/* Where the buildings stand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-building-index.h"

/* Every shot looks for buildings in its way, so a game keeps their bounds until one of them changes. It keeps
 * nothing that a rule can change, because a playtest emits no signals. */
typedef struct
{
  SandBounds bounds;
  SandPiece *building;
} Plot;

static GQuark plots_quark (void);
G_DEFINE_QUARK (SandPlots, plots)

static void
forget_plots (SandGame *game)
{
  g_object_set_qdata (G_OBJECT (game), plots_quark (), NULL);
}

static void
clear_plot (gpointer data)
{
  Plot *plot = data;

  g_signal_handlers_disconnect_matched (plot->building, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, forget_plots, NULL);
  g_object_unref (plot->building);
}

static GArray *
get_plots (SandGame *game)
{
  GPtrArray *buildings = sand_game_get_pieces_of_kind (game, KIND_BUILDING);
  GArray *plots = g_object_get_qdata (G_OBJECT (game), plots_quark ());

  if (plots != NULL && plots->len == buildings->len)
    return plots;

  forget_plots (game);
  plots = g_array_sized_new (FALSE, FALSE, sizeof (Plot), buildings->len);
  g_array_set_clear_func (plots, clear_plot);
  for (guint i = 0; i < buildings->len; i++)
    {
      Plot plot = { .building = g_object_ref (g_ptr_array_index (buildings, i)) };
      SandBox box;

      if (sand_piece_get_box (plot.building, &box))
        plot.bounds = sand_box_get_bounds (&box);

      g_signal_connect_swapped (plot.building, "touched", G_CALLBACK (forget_plots), game);
      g_array_append_val (plots, plot);
    }

  g_object_set_qdata_full (G_OBJECT (game), plots_quark (), plots, (GDestroyNotify) g_array_unref);
  return plots;
}

static gboolean
get_box_if_near (const Plot *plot, SandPoint a, SandPoint b, SandBox *box)
{
  return plot->bounds.left <= MAX (a.x, b.x) && plot->bounds.right >= MIN (a.x, b.x)
         && plot->bounds.top <= MAX (a.y, b.y) && plot->bounds.bottom >= MIN (a.y, b.y)
         && sand_piece_is_in_game (plot->building) && sand_piece_get_box (plot->building, box);
}

SandPiece *
sand_find_ruin_at (SandGame *game, SandPoint point)
{
  GArray *plots = get_plots (game);
  SandBox box;

  for (guint i = 0; i < plots->len; i++)
    {
      const Plot *plot = &g_array_index (plots, Plot, i);

      if (get_box_if_near (plot, point, point, &box) && sand_box_contains (&box, point)
          && sand_is_lost (plot->building))
        return plot->building;
    }

  return NULL;
}

SandPiece *
sand_find_building_between (SandGame *game, SandPoint from, SandPoint to)
{
  GArray *plots = get_plots (game);
  SandBox box;

  for (guint i = 0; i < plots->len; i++)
    {
      const Plot *plot = &g_array_index (plots, Plot, i);

      if (get_box_if_near (plot, from, to, &box) && sand_box_crosses (&box, from, to)
          && !sand_box_contains (&box, from) && !sand_box_contains (&box, to)
          && !sand_is_lost (plot->building))
        return plot->building;
    }

  return NULL;
}
