/* Naming a new scenario's sides after the armies that are imported into them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define MOST_ARMIES 8

/* As a template leaves it: with no pieces, and called "Red Army" or the like after its id. */
static gboolean
is_untouched (SandSide *side)
{
  SandGame *game = sand_get_game (side);
  g_autofree char *words = sand_import_dup_words (sand_get_name (side));
  g_autofree char *stock = g_strconcat (sand_get_id (side), "-army", NULL);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_piece_get_side (sand_game_get_piece (game, i)) == side)
      return FALSE;

  return sand_words_include ("red-army blue-army", words) && g_str_equal (words, stock);
}

/* "French" is an army, but not "Sheet1", "Units" or "II Corps". */
static gboolean
could_be_army (const char *sheet)
{
  g_autofree char *words = sand_import_dup_words (sheet);
  guint rank = sand_import_get_rank (sheet);

  return *words != '\0' && strpbrk (words, "0123456789") == NULL && (rank == 0 || rank == SAND_RANK_ARMY)
         && !sand_words_include (
           "sheet data list units roster army armies forces troops oob orbat order-of-battle "
           "infantry cavalry artillery reserves reinforcements",
           words);
}

/* What the column of sides, the headings or else the sheet call @side. NULL for several allies. */
static const char *
find_army (SandImport *self, SandSide *side)
{
  int column = sand_import_get_column (self, self->targets->side);
  g_autoptr (GPtrArray) armies = column >= 0 ? sand_import_dup_cells (self, column, MOST_ARMIES)
                                             : sand_import_dup_armies (self, MOST_ARMIES);
  const char *sheet = sand_workbook_get_sheet (self->book, self->sheet)->name, *army = NULL;
  guint n_found = 0;

  if (armies->len == 0)
    return sand_workbook_get_n_sheets (self->book) > 1 && could_be_army (sheet) ? sheet : NULL;
  for (guint i = 0; i < armies->len; i++)
    if (g_strcmp0 (sand_import_find_side (self, armies->pdata[i]), sand_get_id (side)) == 0)
      {
        army = armies->pdata[i];
        n_found++;
      }
  return n_found == 1 ? army : NULL;
}

static gboolean
is_taken (SandGame *game, const char *name)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_import_is_term (name, sand_get_id (sand_game_get_side (game, i)),
                             sand_get_name (sand_game_get_side (game, i))))
      return TRUE;

  return FALSE;
}

static void
name_side (SandImportResult *result, SandSide *side, const char *army)
{
  gboolean any = FALSE;

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportRow *row = result->rows->pdata[i];

      if (g_strcmp0 (sand_node_lookup_text (row->piece, "side"), sand_get_id (side)) == 0)
        {
          row->army = army;
          any = TRUE;
        }
    }
  if (any)
    sand_import_warn (result, NULL, 0,
                      sand_format (N_ ("“{side}” will be renamed “{army}”."), sand_get_name (side), army));
}

void
sand_import_name_sides (SandImport *self, SandImportResult *result)
{
  for (guint i = 0; self->proposed && i < sand_game_get_n_sides (self->game); i++)
    {
      SandSide *side = sand_game_get_side (self->game, i);
      const char *army = is_untouched (side) ? find_army (self, side) : NULL;

      if (army != NULL && !is_taken (self->game, army))
        name_side (result, side, sand_import_keep (result, g_strdup (army)));
    }
}
