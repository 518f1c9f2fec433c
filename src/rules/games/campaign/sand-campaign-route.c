/* The way to an objective (C6).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-campaign-private.h"

/* How far apart two outlines may be drawn, in inches, and still be one boundary. */
#define BOUNDARY_GAP 0.5

const SandProperty campaign_parish_item = { .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_PARISH) };

typedef struct Stop Stop;
struct Stop
{
  SandPiece *parish;
  SandValue *outline;
  SandBounds bounds;
  Stop *next; /* towards the objective, once the search has come here */
};

static SandPoint
get_corner (const Stop *stop, guint index)
{
  return sand_value_get_point (
    sand_value_get_item (stop->outline, index % sand_value_get_length (stop->outline)));
}

static void
stop_init (Stop *self, SandPiece *parish)
{
  SandBounds *bounds = &self->bounds;

  *self = (Stop){ parish, sand_get (parish, KEY_AREA),
                  .bounds = { G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE } };
  for (guint i = 0; i < sand_value_get_length (self->outline); i++)
    {
      SandPoint corner = get_corner (self, i);

      *bounds = (SandBounds){ fmin (bounds->left, corner.x - BOUNDARY_GAP),
                              fmin (bounds->top, corner.y - BOUNDARY_GAP), fmax (bounds->right, corner.x),
                              fmax (bounds->bottom, corner.y) };
    }
}

static gboolean
is_on_boundary (SandPoint point, const Stop *stop)
{
  for (guint i = 0; i < sand_value_get_length (stop->outline); i++)
    {
      SandPoint from = get_corner (stop, i), to = get_corner (stop, i + 1);
      double across = to.x - from.x, down = to.y - from.y;
      double along = ((point.x - from.x) * across + (point.y - from.y) * down)
                     / fmax (across * across + down * down, 1e-9);

      if (sand_point_distance (point, sand_point_between (from, to, CLAMP (along, 0, 1))) <= BOUNDARY_GAP)
        return TRUE;
    }

  return FALSE;
}

/* Whether the middle of one of its edges lies on the other's boundary. To meet at a corner is not enough. */
static gboolean
has_edge_on (const Stop *stop, const Stop *other)
{
  for (guint i = 0; i < sand_value_get_length (stop->outline); i++)
    if (is_on_boundary (sand_point_between (get_corner (stop, i), get_corner (stop, i + 1), 0.5), other))
      return TRUE;

  return FALSE;
}

static gboolean
are_neighbours (const Stop *a, const Stop *b)
{
  return sand_bounds_overlap (&a->bounds, &b->bounds) && (has_edge_on (a, b) || has_edge_on (b, a));
}

/* Searches outwards from @goal, and gives the first parish of @side's that it comes to. */
static Stop *
search (SandSide *side, SandPiece *goal, Stop *stops, gboolean through_rivals)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_PARISH);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  for (guint i = 0; i < parishes->len; i++)
    {
      stop_init (&stops[i], parishes->pdata[i]);
      if (parishes->pdata[i] == goal)
        g_ptr_array_add (reached, &stops[i]);
    }

  for (guint n = 0; n < reached->len; n++)
    for (Stop *stop = stops; stop < stops + parishes->len; stop++)
      {
        SandSide *holder;

        if (stop->next != NULL || stop->parish == goal || !are_neighbours (stop, reached->pdata[n]))
          continue;

        stop->next = reached->pdata[n];
        holder = sand_piece_get_side (stop->parish);
        if (holder == side)
          return stop;
        if (holder == NULL || through_rivals || campaign_are_allies (side, holder))
          g_ptr_array_add (reached, stop);
      }

  return NULL;
}

SandValue *
campaign_find_route (SandSide *side, SandPiece *target)
{
  SandPiece *goal = campaign_get_parish (target);
  g_autofree Stop *stops =
    g_new (Stop, sand_game_get_pieces_of_kind (sand_get_game (side), KIND_PARISH)->len);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  Stop *home;

  if (goal == NULL || sand_piece_get_side (goal) == side)
    return NULL;

  home = search (side, goal, stops, FALSE);
  if (home == NULL)
    home = search (side, goal, stops, TRUE);
  for (Stop *stop = home != NULL ? home->next : NULL; stop != NULL && stop->parish != goal; stop = stop->next)
    g_ptr_array_add (ids, sand_value_new_text (sand_get_id (stop->parish)));

  return ids->len > 0 ? sand_value_new_list ((SandValue **) ids->pdata, ids->len) : NULL;
}

/* C6 */
void
campaign_follow_route (SandResolution *r, SandSide *side, GPtrArray *parishes)
{
  SandAudience earlier = sand_confide (r, campaign_get_alliance (side));

  for (guint i = 0; i < parishes->len; i++)
    {
      SandPiece *parish = parishes->pdata[i];
      SandSide *holder = sand_piece_get_side (parish);

      if (holder == NULL)
        {
          campaign_enter_parish (r, parish, side);
          sand_announce (r, "C6 T",
                         NP_ ("The way lies through {parish}, whose militia has {n} man",
                              "The way lies through {parish}, whose militia has {n} men"),
                         parish, sand_get_int (parish, KEY_FIT));
          campaign_meet_militia (r, parish);
        }
      else if (holder != side && !campaign_are_allies (side, holder))
        sand_remind (r, "C6 R", N_ ("The way lies through {parish}, where {side} may bar it"), parish,
                     holder);
    }
  sand_confide (r, earlier);
}
