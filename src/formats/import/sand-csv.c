/* Writing CSV.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-csv.h"

#include "sand-arrivals.h"
#include "sand-engine.h"

/* Appends a cell, quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe first,
 * which the reader takes off again. */
static void
append_cell (GString *out, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  const char *first = text + strspn (text, " ");
  double number;

  if (*first != '\0' && strchr (SAND_FORMULA_STARTS, *first) != NULL
      && !sand_number_parse (text, &number, NULL))
    g_string_prepend_c (cell, '\'');
  if (strpbrk (text, ",;\t\"\r\n") == NULL)
    {
      g_string_append (out, cell->str);
      return;
    }
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (out, "\"%s\"", cell->str);
}

void
sand_csv_append_row (GString *out, const char *const *cells)
{
  for (guint i = 0; cells[i] != NULL; i++)
    append_cell (g_string_append (out, i > 0 ? "," : ""), cells[i]);
  g_string_append (out, "\r\n");
}

static char *
dup_cell (SandView *view, SandPiece *piece, const char *name)
{
  g_autoptr (SandValue) value = sand_view_dup (view, piece, sand_key_named (name));

  if (sand_is_left_to_roll (piece, name))
    return g_strdup ("");
  return g_str_equal (name, "name") ? g_strdup (sand_get_name (piece)) : sand_value_to_text (value);
}

/* Adds to @names each property that the piece has a value for, unless it is among those @seen. */
static void
add_columns (GPtrArray *names, GHashTable *seen, SandView *view, SandPiece *piece)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (piece)); slot++)
    {
      const SandProperty *property = sand_kind_get_property (sand_get_kind (piece), slot);
      gboolean wanted = !(property->flags & SAND_INTERNAL) && property->link == NULL
                        && !g_hash_table_contains (seen, property->name);
      g_autofree char *cell = wanted ? dup_cell (view, piece, property->name) : NULL;

      if (cell != NULL && *cell != '\0' && g_hash_table_add (seen, (gpointer) property->name))
        g_ptr_array_add (names, (gpointer) property->name);
    }
}

/* @cue is NULL in a roster that has no column for it. */
static void
append_piece (GString *out, GPtrArray *names, SandView *view, SandPiece *piece, const char *cue)
{
  append_cell (g_string_append (out, "\r\n"), sand_get_id (piece));
  append_cell (g_string_append_c (out, ','), sand_kind_get_name (sand_get_kind (piece)));
  for (guint column = 0; column < names->len; column++)
    {
      g_autofree char *cell = dup_cell (view, piece, names->pdata[column]);

      append_cell (g_string_append_c (out, ','), cell);
    }
  if (cue != NULL)
    append_cell (g_string_append_c (out, ','), cue);
}

char *
sand_csv_dup_roster (SandView *view)
{
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *later = arrivals->pending;
  GString *out = g_string_new (SAND_CSV_START "id,kind");

  for (guint i = 0; i < pieces->len; i++)
    add_columns (names, seen, view, pieces->pdata[i]);
  for (guint i = 0; i < later->len; i++)
    add_columns (names, seen, arrivals->view, g_array_index (later, SandArrival, i).piece);
  for (guint column = 0; column < names->len; column++)
    append_cell (g_string_append_c (out, ','), names->pdata[column]);
  g_string_append (out, later->len > 0 ? ",arrives" : "");

  for (guint i = 0; i < pieces->len; i++)
    append_piece (out, names, view, pieces->pdata[i], later->len > 0 ? "" : NULL);
  for (guint i = 0; i < later->len; i++)
    append_piece (out, names, arrivals->view, g_array_index (later, SandArrival, i).piece,
                  g_array_index (later, SandArrival, i).cue);
  return g_string_free (g_string_append (out, "\r\n"), FALSE);
}
