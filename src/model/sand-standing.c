/* How each seat's units stand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-standing.h"

#include "sand-numbers.h"

static char *
describe_status (const SandLook *look)
{
  g_autofree char *hits = look->pending > 0 ? sand_format (NP_ ("{n} hit", "{n} hits"), look->pending) : NULL;
  const char *state = look->state != NULL ? _ (look->state) : NULL;

  return hits != NULL ? g_strjoin (" · ", hits, state, NULL) : g_strdup (state != NULL ? state : "");
}

static char *
describe_strength (const SandLook *look)
{
  if (look->full_strength > 0)
    return g_strdup_printf ("%d/%d", look->strength, look->full_strength);

  return look->strength > 0 ? g_strdup_printf ("%d", look->strength) : g_strdup ("");
}

SandStanding
sand_view_read_standing (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);
  double move = look.move != 0 ? look.move : sand_view_get_reach (view, piece).allowance;

  return (SandStanding){
    .piece = piece,
    .look = look,
    .number = g_strdup_printf ("%d", sand_piece_get_number (piece)),
    .move = move != 0 ? sand_format_distance (move) : g_strdup (""),
    .strength = describe_strength (&look),
    .markers = look.markers > 0 ? sand_format (look.tally, look.markers) : g_strdup (""),
    .status = describe_status (&look),
  };
}

void
sand_standing_clear (SandStanding *standing)
{
  g_free (standing->number);
  g_free (standing->move);
  g_free (standing->strength);
  g_free (standing->markers);
  g_free (standing->status);
}

static void
clear_seat (gpointer data)
{
  g_array_unref (((SandSeatStanding *) data)->units);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return sand_piece_get_number (*(SandPiece *const *) a) - sand_piece_get_number (*(SandPiece *const *) b);
}

GArray *
sand_view_dup_standings (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  g_autoptr (GPtrArray) seats = sand_view_dup_seats (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (GHashTable) units_by_seat = g_hash_table_new (NULL, NULL);
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (SandSeatStanding));

  g_array_set_clear_func (standings, clear_seat);
  for (guint i = 0; i < seats->len; i++)
    {
      SandSeatStanding seat = { seats->pdata[i], g_array_new (FALSE, FALSE, sizeof (SandStanding)) };

      g_array_set_clear_func (seat.units, (GDestroyNotify) sand_standing_clear);
      g_array_append_val (standings, seat);
      g_hash_table_insert (units_by_seat, seats->pdata[i], seat.units);
    }

  g_ptr_array_sort (pieces, compare_numbers);
  for (guint i = 0; i < pieces->len; i++)
    {
      GArray *units = g_hash_table_lookup (units_by_seat, sand_piece_get_seat (pieces->pdata[i]));

      if (units != NULL && sand_piece_get_number (pieces->pdata[i]) > 0)
        {
          SandStanding standing = sand_view_read_standing (view, pieces->pdata[i]);

          g_array_append_val (units, standing);
        }
    }
  return standings;
}
