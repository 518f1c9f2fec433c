/* Losses by seat and by unit. A piece counts for the seat that it had when it was last seen.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-loss-record.h"

#include "sand-numbers.h"
#include "sand-seats.h"

/* A piece as it was last seen, since it may leave the game or go into hiding. */
typedef struct
{
  char *name, *seat;
  SandSide *side;
  guint seat_index;
  int number;
  const char *state; /* N_() */
  int first, lost, left;
} Unit;

typedef struct
{
  int units, units_lost, strength, lost;
} Total;

struct _SandLossRecord
{
  SandView *view;
  GPtrArray *units;     /* in the order that they were first seen, until they are sorted */
  GHashTable *by_piece; /* borrows those */
  gboolean any;
};

static void
free_unit (gpointer data)
{
  g_autofree Unit *unit = data;

  g_free (unit->name);
  g_free (unit->seat);
}

SandLossRecord *
sand_loss_record_new (SandView *view)
{
  SandLossRecord *self = g_new0 (SandLossRecord, 1);

  self->view = view;
  self->units = g_ptr_array_new_with_free_func (free_unit);
  self->by_piece = g_hash_table_new (NULL, NULL);
  return self;
}

void
sand_loss_record_free (SandLossRecord *self)
{
  g_hash_table_unref (self->by_piece);
  g_ptr_array_unref (self->units);
  g_free (self);
}

void
sand_loss_record_note (SandLossRecord *self, SandPiece *piece, int before, int after)
{
  Unit *unit = g_hash_table_lookup (self->by_piece, piece);
  const SandSeat *seat = sand_piece_get_seat (piece);

  if (seat == NULL || (unit == NULL && before == 0))
    return;
  if (unit == NULL)
    {
      unit = g_new0 (Unit, 1);
      unit->first = before;
      g_ptr_array_add (self->units, unit);
      g_hash_table_insert (self->by_piece, piece, unit);
    }

  g_free (unit->name);
  g_free (unit->seat);
  *unit = (Unit){ .name = g_strdup (sand_get_name (piece)),
                  .seat = g_strdup (seat->name),
                  .side = seat->side,
                  .seat_index = seat->index,
                  .number = sand_piece_get_number (piece),
                  .state = sand_view_get_look (self->view, piece).state,
                  .first = unit->first,
                  .lost = unit->lost + MAX (before - after, 0),
                  .left = after };
  self->any |= unit->lost > 0;
}

static int
compare_seats (const Unit *a, const Unit *b)
{
  return a->seat_index != b->seat_index ? (int) a->seat_index - (int) b->seat_index
                                        : strcmp (a->seat, b->seat);
}

/* By seat, and then the worst hit first. */
static int
compare_units (gconstpointer first, gconstpointer second)
{
  const Unit *a = *(const Unit *const *) first, *b = *(const Unit *const *) second;

  if (compare_seats (a, b) != 0)
    return compare_seats (a, b);
  return a->lost != b->lost ? b->lost - a->lost : a->number - b->number;
}

static void
add_total (SandReport *table, const Unit *last, const Total *total)
{
  g_autofree char *units = sand_format (N_ ("{part} of {whole}"), total->units_lost, total->units);
  g_autofree char *strength = sand_format (N_ ("{part} of {whole}"), total->lost, total->strength);

  sand_report_add_row (table, last->seat, sand_get_name (last->side), units, strength, NULL);
}

void
sand_loss_record_add_seats (SandLossRecord *self, SandPaperContent *paper)
{
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  SandReport *table = sand_reports_add (reports, _ ("Losses by Seat"), _ ("Seat"), _ ("Side"),
                                        _ ("Units Lost"), _ ("Strength Lost"), NULL);
  Total total = { 0 };

  g_ptr_array_sort (self->units, compare_units);
  for (guint i = 0; self->any && i < self->units->len; i++)
    {
      const Unit *unit = self->units->pdata[i];

      total.units++;
      total.units_lost += unit->left == 0;
      total.strength += MAX (unit->first, unit->lost + unit->left);
      total.lost += unit->lost;
      if (i + 1 == self->units->len || compare_seats (unit, self->units->pdata[i + 1]) != 0)
        {
          add_total (table, unit, &total);
          total = (Total){ 0 };
        }
    }
  sand_paper_content_add_report (paper, self->view, table);
}

void
sand_loss_record_add_units (SandLossRecord *self, SandPaperContent *paper)
{
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  SandReport *table = sand_reports_add (reports, _ ("Losses by Unit"), _ ("Seat"), _ ("No."), _ ("Unit"),
                                        _ ("Lost"), _ ("Remaining"), _ ("Status"), NULL);

  g_ptr_array_sort (self->units, compare_units);
  for (guint i = 0; i < self->units->len; i++)
    {
      const Unit *unit = self->units->pdata[i];

      if (unit->lost > 0)
        sand_report_add_row (table, unit->seat, unit->number > 0 ? sand_cell (unit->number) : "", unit->name,
                             sand_cell (unit->lost), sand_cell (unit->left),
                             unit->state != NULL ? _ (unit->state) : "", NULL);
    }
  sand_paper_content_add_report (paper, self->view, table);
}
