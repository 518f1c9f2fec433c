/* Deciding what the columns of a sheet stand for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define WORDS_SAMPLED 40
#define LONGEST_HEADING 60
/* A typical unit larger than this is counted in men. */
#define MOST_FIGURES 60

/* What army lists call things, as sand_import_dup_words() spells it. A row outranks those below it. */
typedef struct
{
  const char *headings;
  gsize target; /* its offset in SandTargets */
} Usual;

#define KIND_HEADINGS                                                                                        \
  "type arm class unit-type troop-type troops-type branch role category gattung waffengattung typ arme tipo"
#define FORMATION_HEADINGS                                                                                   \
  "brigade bde brig division div divn corps korps wing column command formation parent battlegroup detachment"
#define NUMBER_HEADINGS "# no nr num n unit-no unit-number ref number nummer"
#define BATTALION_HEADINGS "battalion bn btn batt bataillon squadron sqn"

static const Usual usual[] = {
  { "unit unit-name units einheit unite unidad nom nombre designation", G_STRUCT_OFFSET (SandTargets, name) },
  { "regiment regt regimiento title ship", G_STRUCT_OFFSET (SandTargets, name) },
  { BATTALION_HEADINGS, G_STRUCT_OFFSET (SandTargets, name) },
  { BATTALION_HEADINGS, G_STRUCT_OFFSET (SandTargets, name_end) },
  { "figs figures models miniatures castings figuren", G_STRUCT_OFFSET (SandTargets, figures) },
  { "all-ranks total-men total-strength", G_STRUCT_OFFSET (SandTargets, men) },
  { "men no-of-men number-of-men strength-men effectives manpower rank-and-file other-ranks present mann hommes "
    "effectif effectifs hombres",
    G_STRUCT_OFFSET (SandTargets, men) },
  { "strength str size starke qty quantity", G_STRUCT_OFFSET (SandTargets, figures) },
  { "army faction force seite armee", G_STRUCT_OFFSET (SandTargets, side) },
  { "player played-by spieler", G_STRUCT_OFFSET (SandTargets, seat) },
  { "weapons arms armament bewaffnung", G_STRUCT_OFFSET (SandTargets, weapon) },
  { "note remarks comments comment bemerkungen", G_STRUCT_OFFSET (SandTargets, notes) },
};

/* "Strength (16 June)" is a strength, and "Strength (men)" is men. */
static gboolean
is_among (const char *heading, const char *words)
{
  g_autofree char *whole = sand_import_dup_words (heading);
  g_autofree char *start = g_strndup (heading, strcspn (heading, "([/"));
  g_autofree char *stem = sand_import_dup_words (start);

  return sand_words_include (words, *whole != '\0' ? whole : heading)
         || (*stem != '\0' && sand_words_include (words, stem));
}

gboolean
sand_import_is_heading (SandImport *self, const char *cell)
{
  for (guint i = 0; self->hints != NULL && self->hints[i] != NULL; i++)
    if (sand_import_is_term (cell, self->hints[i], NULL))
      return TRUE;
  if (strlen (cell) > LONGEST_HEADING || g_str_has_suffix (cell, ":"))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (is_among (cell, usual[i].headings))
      return TRUE;

  return is_among (cell, KIND_HEADINGS " " FORMATION_HEADINGS)
         || sand_import_find_target (self, cell, NULL) != NULL;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static GArray *
dup_numbers (SandImport *self, int column)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean marked;
  double number;

  for (guint i = self->first_row; column >= 0 && i < self->rows->len; i++)
    {
      const SandSheetCell *cell = sand_row_get_cell (self->rows->pdata[i], column);

      if (sand_import_parse_number (cell->text, !cell->exact, &number, &marked))
        g_array_append_val (numbers, number);
    }
  return numbers;
}

double
sand_import_get_median (SandImport *self, int column)
{
  g_autoptr (GArray) numbers = dup_numbers (self, column);

  g_array_sort (numbers, compare_numbers);
  return numbers->len > 0 ? g_array_index (numbers, double, numbers->len / 2) : 0;
}

static gboolean
are_distinct (GArray *numbers, gboolean rising)
{
  if (!rising)
    g_array_sort (numbers, compare_numbers);
  for (guint i = 1; i < numbers->len; i++)
    if (g_array_index (numbers, double, i) <= g_array_index (numbers, double, i - 1))
      return FALSE;

  return numbers->len > 0;
}

/* Whether at least a share of the different cells in a column can be read as @target. */
static gboolean
suits (SandImport *self, guint column, const SandProperty *target, double share)
{
  g_autoptr (GPtrArray) cells = sand_import_dup_cells (self, column, WORDS_SAMPLED);
  guint n_read = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self, target, cells->pdata[i]);
      g_autoptr (SandValue) value = NULL;
      gboolean marked;
      double number;

      n_read += sand_property_is_number (target) ? sand_import_parse_number (meaning, TRUE, &number, &marked)
                                                 : sand_property_parse (target, meaning, NULL, &value, NULL);
    }
  return n_read >= share * cells->len;
}

static void
offer (SandImport *self, guint column, const SandProperty *target)
{
  if (target != NULL && self->columns->pdata[column] == NULL
      && (target == self->targets->group || sand_import_get_column (self, target) < 0))
    self->columns->pdata[column] = (gpointer) target;
}

static const char *
get_heading (SandImport *self, guint column)
{
  return self->header != NULL && strlen (self->headings->pdata[column]) <= LONGEST_HEADING
           ? self->headings->pdata[column]
           : "";
}

/* "Type" is more often the kind than a boat's type, and "Formation" a brigade than a line or a square. */
static void
map_by_name (SandImport *self, guint column)
{
  const char *heading = get_heading (self, column);
  const SandProperty *target = *heading != '\0' ? sand_import_find_target (self, heading, NULL) : NULL;

  /* A leader may have a player of his own, which only a roster that Sandtable wrote would mean. */
  if (is_among (heading, "player") && sand_import_get_column (self, self->targets->id) < 0)
    return;
  if (target != NULL && target != self->targets->number
      && (target == &self->targets->kind || !is_among (heading, KIND_HEADINGS " " FORMATION_HEADINGS)
          || suits (self, column, target, 0.5)))
    offer (self, column, target);
}

static void
map_usual (SandImport *self, const Usual *row)
{
  const SandProperty *target = G_STRUCT_MEMBER (const SandProperty *, self->targets, row->target);
  gboolean counted = sand_import_get_column (self, self->targets->men) >= 0
                     || sand_import_get_column (self, self->targets->figures) >= 0;

  for (guint column = 0; target != NULL && column < self->columns->len; column++)
    if (is_among (get_heading (self, column), row->headings) && !(counted && sand_property_is_number (target))
        && suits (self, column, target, 0.5))
      offer (self, column, target);
}

/* In an army list, "Number" may also be how many there are. */
static void
map_number (SandImport *self, guint column)
{
  g_autoptr (GArray) numbers = dup_numbers (self, (int) column);
  gboolean counted = sand_import_get_column (self, self->targets->men) >= 0
                     || sand_import_get_column (self, self->targets->figures) >= 0;
  gboolean doubtful = !counted && is_among (get_heading (self, column), "number no");

  if (self->targets->number != NULL && are_distinct (numbers, doubtful)
      && suits (self, column, self->targets->number, 0.8))
    offer (self, column, self->targets->number);
  else if (doubtful && numbers->len > 0)
    offer (self, column, self->targets->figures);
}

/* The column with the most different words. */
static void
map_name (SandImport *self)
{
  guint best = 0, most = 0;

  for (guint column = 0; column < self->columns->len; column++)
    {
      g_autoptr (GPtrArray) cells = sand_import_dup_cells (self, column, WORDS_SAMPLED);
      guint n_words = 0;
      double number;

      for (guint i = 0; self->columns->pdata[column] == NULL && i < cells->len; i++)
        n_words += !sand_number_parse (cells->pdata[i], &number, NULL);
      if (2 * n_words > 3 * most)
        {
          best = column;
          most = n_words;
        }
    }
  if (most > 0)
    offer (self, best, self->targets->name);
}

void
sand_import_map_columns (SandImport *self)
{
  guint n_columns = self->headings->len;
  int men;

  self->columns_settled = FALSE;
  g_ptr_array_set_size (self->columns, 0);
  g_ptr_array_set_size (self->columns, (int) n_columns);
  for (guint column = 0; column < n_columns; column++)
    map_by_name (self, column);

  /* Figures that are given need not be worked out. */
  men = sand_import_get_column (self, self->targets->men);
  if (men >= 0)
    self->columns->pdata[men] = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    map_usual (self, &usual[i]);

  for (guint column = 0; column < n_columns; column++)
    if (is_among (get_heading (self, column), KIND_HEADINGS)
        && suits (self, column, &self->targets->kind, 0.5))
      offer (self, column, &self->targets->kind);
    else if (is_among (get_heading (self, column), FORMATION_HEADINGS))
      offer (self, column, self->targets->group);
    else if (is_among (get_heading (self, column), NUMBER_HEADINGS))
      map_number (self, column);
  if (sand_import_get_column (self, self->targets->id) < 0)
    map_name (self);
  sand_import_look_for_men (self, FALSE);
}

gboolean
sand_import_counts_men (SandImport *self)
{
  return sand_import_get_column (self, self->targets->men) >= 0;
}

void
sand_import_look_for_men (SandImport *self, gboolean regardless)
{
  int column = sand_import_get_column (self, self->targets->figures);

  if (column >= 0 && !sand_import_counts_men (self)
      && (regardless
          || (sand_import_get_median (self, column) > MOST_FIGURES
              && !is_among (get_heading (self, column), "figures figs models"))))
    self->columns->pdata[column] = (gpointer) self->targets->men;
}
