/* Deciding what a spreadsheet's columns and words stand for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define ROWS_SEARCHED 30

static const SandProperty id_property = { "id", N_ ("Id"), .type = SAND_VALUE_ID };

static gboolean
is_word (const char *typed, const char *word)
{
  g_autofree char *a = g_utf8_casefold (typed, -1), *b = g_utf8_casefold (word, -1);

  return sand_word_matches (a, b);
}

static gboolean
is_term (const char *typed, const char *name, const char *label)
{
  return is_word (typed, name) || (label != NULL && (is_word (typed, label) || is_word (typed, _ (label))));
}

const SandProperty *
sand_import_find_target (SandImport *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *suggestion = NULL;

  for (int by_label = 0; by_label < 2; by_label++)
    for (guint i = 0; i < self->targets->len; i++)
      {
        const SandProperty *target = self->targets->pdata[i];

        if (is_term (name, target->name, by_label ? target->label : NULL))
          return target;
        if (by_label)
          g_ptr_array_add (names, (gpointer) target->name);
      }
  if (error != NULL)
    {
      suggestion = sand_word_suggest (name, names);
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("No piece in this game has a property “%s”. %s"),
                   name, suggestion);
    }
  return NULL;
}

/* In an army list, "Number" is how many men there are, so this one is never guessed. */
static gboolean
is_piece_number (const SandProperty *target)
{
  return target != NULL && target->displaced != NULL;
}

static void
gather_targets (SandImport *self)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (self->game));
  SandChoice *choices = g_new0 (SandChoice, kinds->len + 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  self->kind = (SandProperty){ "kind", N_ ("Kind"), .type = SAND_VALUE_CHOICE, .choices = choices };
  g_ptr_array_add (self->targets, &self->kind);
  for (guint i = 0; i < kinds->len; i++)
    {
      choices[i] =
        (SandChoice){ sand_kind_get_name (kinds->pdata[i]), sand_kind_get_info (kinds->pdata[i])->label };
      for (guint slot = 0; slot < sand_kind_get_n_properties (kinds->pdata[i]); slot++)
        {
          const SandProperty *property = sand_kind_get_property (kinds->pdata[i], slot);

          if (!sand_property_is_derived (property) && !(property->flags & SAND_INTERNAL)
              && g_hash_table_add (seen, (gpointer) property->name))
            g_ptr_array_add (self->targets, (gpointer) property);
        }
    }
  g_ptr_array_add (self->targets, (gpointer) &id_property);
}

/* How much a row looks like a header: by its known headings, and then by its number of words. 0 if it has
 * numbers and no known heading. */
static guint
score_header (SandImport *self, const SandCsvRow *row, const char *const *headings)
{
  guint n_known = 0, n_words = 0, n_numbers = 0;
  double number;

  for (guint i = 0; i < MIN (row->n_cells, 100); i++)
    {
      gboolean known = *row->cells[i] != '\0' && sand_import_find_target (self, row->cells[i], NULL) != NULL;

      for (guint j = 0; headings != NULL && headings[j] != NULL; j++)
        known |= is_word (row->cells[i], headings[j]);
      n_known += known;
      n_words += *row->cells[i] != '\0';
      n_numbers += sand_number_parse (row->cells[i], &number, NULL);
    }
  return n_numbers > 0 && n_known < 2 ? 0 : 3 * n_known + n_words;
}

static guint
find_header (SandImport *self, const char *const *headings)
{
  guint best = 0, line = 0;

  for (guint i = 0; i < MIN (self->rows->len, ROWS_SEARCHED); i++)
    {
      const SandCsvRow *row = self->rows->pdata[i];
      guint score = score_header (self, row, headings);

      /* A full row with numbers in it is data, so any header has been passed. */
      if (score == 0 && *sand_csv_row_get (row, 2) != '\0' && (best > 2 || i == 0))
        break;
      if (score > best + (best > 2 ? 2 : 0))
        {
          best = score;
          line = row->line;
        }
    }
  return line;
}

SandImport *
sand_import_new (const char *text, SandGame *game, const char *const *headings)
{
  SandImport *self = g_new0 (SandImport, 1);

  self->game = g_object_ref (game);
  self->faults = sand_problems_new (NULL);
  self->rows = sand_csv_parse (text, self->faults);
  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->columns = g_ptr_array_new ();
  self->targets = g_ptr_array_new ();
  self->meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->defaults = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gather_targets (self);
  sand_import_set_header (self, find_header (self, headings));
  return self;
}

void
sand_import_free (SandImport *self)
{
  g_hash_table_unref (self->defaults);
  g_hash_table_unref (self->meanings);
  g_free ((gpointer) self->kind.choices);
  g_ptr_array_unref (self->targets);
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->headings);
  g_ptr_array_unref (self->rows);
  sand_problems_free (self->faults);
  g_object_unref (self->game);
  g_free (self);
}

guint
sand_import_get_header (SandImport *self)
{
  return self->header != NULL ? self->header->line : 0;
}

static void
offer (SandImport *self, guint column, const SandProperty *target)
{
  if (target != NULL && self->columns->pdata[column] == NULL
      && !g_ptr_array_find (self->columns, target, NULL))
    self->columns->pdata[column] = (gpointer) target;
}

void
sand_import_set_header (SandImport *self, guint line)
{
  guint n_columns = 0;

  self->header = NULL;
  self->first_row = 0;
  for (guint i = 0; i < self->rows->len; i++)
    {
      const SandCsvRow *row = self->rows->pdata[i];

      if (row->line <= line)
        {
          self->header = row;
          self->first_row = i + 1;
        }
      for (guint column = n_columns; column < row->n_cells; column++)
        if (*row->cells[column] != '\0')
          n_columns = column + 1;
    }

  g_ptr_array_set_size (self->headings, 0);
  g_ptr_array_set_size (self->columns, 0);
  g_ptr_array_set_size (self->columns, (int) n_columns);
  for (guint column = 0; column < n_columns; column++)
    {
      const char *heading = self->header != NULL ? sand_csv_row_get (self->header, column) : "";

      g_ptr_array_add (self->headings,
                       *heading != '\0' ? g_strdup (heading) : g_strdup_printf (_ ("Column %u"), column + 1));
      if (*heading != '\0' && !is_piece_number (sand_import_find_target (self, heading, NULL)))
        offer (self, column, sand_import_find_target (self, heading, NULL));
    }
}

/* What army lists often call a property, which is given by its name or its role. */
typedef struct
{
  const char *headings;
  const char *name;
  SandRole role;
} Usual;

static const SandProperty *
find_usual (SandImport *self, const Usual *usual)
{
  if (usual->name != NULL)
    return sand_import_find_target (self, usual->name, NULL);

  for (guint i = 0; i < self->targets->len; i++)
    if (((const SandProperty *) self->targets->pdata[i])->role == usual->role)
      return self->targets->pdata[i];

  return NULL;
}

void
sand_import_guess (SandImport *self)
{
  static const Usual usual[] = {
    { "type arm class unit-type troop-type", .name = "kind" },
    { "unit unit-name regiment title", .name = "name" },
    { "strength men figs models number", .role = SAND_ROLE_FIGURES },
    { "brigade division command formation", .name = "group" },
    { "army faction force", .name = "side" },
    { "weapons arms armament", .role = SAND_ROLE_WEAPON },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    for (guint column = 0; column < self->columns->len; column++)
      {
        g_autofree char *word = sand_word_normalize (self->headings->pdata[column]);
        const SandProperty *target =
          sand_words_include (usual[i].headings, word) ? find_usual (self, &usual[i]) : NULL;

        /* "Type" is more often the kind than some kind's own property. */
        if (target == &self->kind && !g_ptr_array_find (self->columns, target, NULL))
          self->columns->pdata[column] = NULL;
        offer (self, column, target);
      }
  if (self->columns->len > 0)
    offer (self, 0, sand_import_find_target (self, "name", NULL));
}

guint
sand_import_get_n_columns (SandImport *self)
{
  return self->columns->len;
}

const char *
sand_import_get_heading (SandImport *self, guint column)
{
  return self->headings->pdata[column];
}

int
sand_import_find_column (SandImport *self, const char *heading)
{
  guint64 number;

  for (guint column = 0; column < self->headings->len; column++)
    if (is_word (heading, self->headings->pdata[column]))
      return (int) column;
  return self->columns->len > 0
             && g_ascii_string_to_unsigned (heading, 10, 1, self->columns->len, &number, NULL)
           ? (int) number - 1
           : -1;
}

GPtrArray *
sand_import_dup_cells (SandImport *self, guint column, guint most)
{
  GPtrArray *cells = g_ptr_array_new ();

  for (guint i = self->first_row; i < self->rows->len && cells->len < most; i++)
    {
      const char *cell = sand_csv_row_get (self->rows->pdata[i], column);

      if (*cell != '\0' && !g_ptr_array_find_with_equal_func (cells, cell, g_str_equal, NULL))
        g_ptr_array_add (cells, (gpointer) cell);
    }
  return cells;
}

GPtrArray *
sand_import_get_targets (SandImport *self)
{
  return self->targets;
}

const SandProperty *
sand_import_get_target (SandImport *self, guint column)
{
  return self->columns->pdata[column];
}

void
sand_import_set_target (SandImport *self, guint column, const SandProperty *target)
{
  guint other;

  if (target != NULL && g_ptr_array_find (self->columns, target, &other))
    self->columns->pdata[other] = NULL;
  self->columns->pdata[column] = (gpointer) target;
}

static char *
dup_key (const SandProperty *target, const char *cell)
{
  g_autofree char *folded = g_utf8_casefold (cell, -1);

  return g_strconcat (target->name, "=", folded, NULL);
}

void
sand_import_set_meaning (SandImport *self, const SandProperty *target, const char *cell, const char *value)
{
  g_hash_table_insert (self->meanings, dup_key (target, cell), g_strdup (value));
}

void
sand_import_set_default (SandImport *self, const SandProperty *target, const char *value)
{
  g_hash_table_insert (self->defaults, (gpointer) target, g_strdup (value));
}

/* Rosters have several names for each arm. */
static const char *
find_arm (const SandChoice *kinds, const char *word)
{
  static const char *const arms[] = { "infantry foot inf", "cavalry horse cav",
                                      "artillery gun guns battery art arty" };

  for (gsize i = 0; i < G_N_ELEMENTS (arms); i++)
    for (const SandChoice *kind = kinds; sand_words_include (arms[i], word) && kind->name != NULL; kind++)
      if (sand_words_include (arms[i], kind->name))
        return kind->name;
  return NULL;
}

static const char *
find_term (SandImport *self, const SandProperty *target, const char *cell)
{
  g_autofree char *word = sand_word_normalize (cell);

  if (target->type == SAND_VALUE_BOOLEAN)
    return sand_words_include ("y x 1 ✓ ✔", word) ? "true"
           : sand_words_include ("n 0", word)     ? "false"
                                                  : NULL;
  for (guint i = 0; target->type == SAND_VALUE_SIDE && i < sand_game_get_n_sides (self->game); i++)
    {
      SandSide *side = sand_game_get_side (self->game, i);

      if (is_word (cell, sand_get_id (side)) || is_word (cell, sand_get_name (side)))
        return sand_get_id (side);
    }
  for (const SandChoice *choice = target->choices; choice != NULL && choice->name != NULL; choice++)
    {
      g_autofree char *plural = g_strconcat (choice->name, "s", NULL);

      if (is_term (cell, choice->name, choice->label) || g_str_equal (word, plural))
        return choice->name;
    }
  return target == &self->kind ? find_arm (target->choices, word) : NULL;
}

char *
sand_import_dup_meaning (SandImport *self, const SandProperty *target, const char *cell)
{
  g_autofree char *key = dup_key (target, cell);
  const char *meaning = g_hash_table_lookup (self->meanings, key);

  if (meaning == NULL && target->type != SAND_VALUE_TEXT && sand_words_include ("- -- – — n/a N/A", cell))
    meaning = "";
  if (meaning == NULL && target->type != SAND_VALUE_TEXT)
    meaning = find_term (self, target, cell);
  return g_strdup (meaning != NULL ? meaning : cell);
}
