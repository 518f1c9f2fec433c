/* Reading a BattleScribe roster as a sheet, with a row for each unit. Options are left out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-workbook-private.h"

enum
{
  COLUMN_NAME,
  COLUMN_FORCE,
  COLUMN_MODELS,
  COLUMN_ENTRY,
  COLUMN_CATEGORY,
  COLUMN_POINTS,
  COLUMN_COMMAND,
  COLUMN_NOTES,
  N_COLUMNS,
};

typedef struct _Selection Selection;

struct _Selection
{
  char *name, *custom_name, *category;
  GString *notes;
  gboolean is_unit, is_model;
  gboolean has_profile; /* of a unit or a model, which some catalogues give to what they call an upgrade */
  guint number;
  double points; /* with those of all that is within it */
  GPtrArray *within;
};

typedef struct
{
  SandWorkbook *book;
  SandXml *xml;
  guint line, n_options;
  GHashTable *forces; /* how many have had each name */
} Reader;

/* A force, or a selection that holds units. */
typedef struct
{
  char *name;
  char *command; /* those that it is within, from the smallest */
} Formation;

static void
clear_formation (Formation *formation)
{
  g_free (formation->name);
  g_free (formation->command);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Formation, clear_formation)

/* A roster may have several of one name, and they must stay apart. */
static Formation
begin_formation (Reader *reader, const char *name, const Formation *above)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (reader->forces, name)) + 1;

  g_hash_table_insert (reader->forces, g_strdup (name), GUINT_TO_POINTER (count));
  return (Formation){ count > 1 ? g_strdup_printf ("%s %u", name, count) : g_strdup (name),
                      above != NULL ? g_strjoin (", ", above->name, above->command, NULL) : NULL };
}

static void
free_selection (gpointer data)
{
  Selection *selection = data;

  g_free (selection->name);
  g_free (selection->custom_name);
  g_free (selection->category);
  g_string_free (selection->notes, TRUE);
  g_ptr_array_unref (selection->within);
  g_free (selection);
}

static gboolean
is_one_of (const char *words, const char *text)
{
  g_autofree char *word = sand_word_normalize (text);

  return sand_words_include (words, g_strstrip (g_strdelimit (word, "-", ' ')));
}

/* libxml2 bounds the depth. */
static Selection *
read_selection (SandXml *xml)
{
  Selection *self = g_new0 (Selection, 1);

  self->name = g_strdup (sand_xml_get (xml, "name"));
  self->custom_name = g_strdup (sand_xml_get (xml, "customName"));
  self->notes = g_string_new (sand_xml_get (xml, "customNotes"));
  self->is_unit = g_str_equal (sand_xml_get (xml, "type"), "unit");
  self->is_model = g_str_equal (sand_xml_get (xml, "type"), "model");
  self->number = sand_xml_get_count (xml, "number", 1);
  self->within = g_ptr_array_new_with_free_func (free_selection);

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "selection"))
    if (sand_xml_opens (xml, "selection"))
      {
        Selection *inner = read_selection (xml);

        self->points += inner->points;
        g_ptr_array_add (self->within, inner);
      }
    else if (sand_xml_opens (xml, "cost") && is_one_of ("pts pt points", sand_xml_get (xml, "name")))
      self->points += g_ascii_strtod (sand_xml_get (xml, "value"), NULL);
    else if (sand_xml_opens (xml, "category") && sand_xml_get_boolean (xml, "primary")
             && self->category == NULL)
      self->category = g_strdup (sand_xml_get (xml, "name"));
    else if (sand_xml_opens (xml, "profile"))
      self->has_profile |= is_one_of ("unit model", sand_xml_get (xml, "typeName"))
                           || is_one_of ("unit model", sand_xml_get (xml, "profileTypeName"));
    else if (sand_xml_opens (xml, "customNotes"))
      sand_xml_read_text (xml, self->notes);
  return self;
}

static double
count_models (const Selection *self)
{
  double count = 0;

  for (guint i = 0; i < self->within->len; i++)
    count += count_models (self->within->pdata[i]);
  if (self->is_model)
    return count + self->number;
  return count == 0 && self->has_profile && !self->is_unit ? self->number : count;
}

static gboolean
holds_units (const Selection *self)
{
  for (guint i = 0; i < self->within->len; i++)
    if (((Selection *) self->within->pdata[i])->is_unit || holds_units (self->within->pdata[i]))
      return TRUE;

  return FALSE;
}

static guint
count_options (const Selection *self)
{
  guint count = !self->is_unit && count_models (self) == 0;

  for (guint i = 0; i < self->within->len; i++)
    count += count_options (self->within->pdata[i]);
  return count;
}

static void
put_row (Reader *reader, const char *const *cells)
{
  reader->line++;
  for (guint column = 0; column < N_COLUMNS; column++)
    if (cells[column] != NULL)
      sand_workbook_put (reader->book, reader->line, column, (SandSheetCell){ cells[column], 0, TRUE });
}

static void
put_unit (Reader *reader, const Selection *unit, const Formation *force)
{
  guint n_copies = unit->is_unit ? MAX (unit->number, 1) : 1;
  double n_models = count_models (unit) / n_copies;
  gboolean renamed = *unit->custom_name != '\0';
  char models[G_ASCII_DTOSTR_BUF_SIZE], points[G_ASCII_DTOSTR_BUF_SIZE];
  const char *cells[N_COLUMNS] = {
    [COLUMN_NAME] = renamed               ? unit->custom_name
                    : *unit->name != '\0' ? unit->name
                                          : "?",
    [COLUMN_FORCE] = force->name,
    [COLUMN_COMMAND] = force->command,
    [COLUMN_MODELS] = n_models > 0 ? g_ascii_formatd (models, sizeof models, "%.0f", n_models) : NULL,
    [COLUMN_ENTRY] = renamed ? unit->name : NULL,
    [COLUMN_CATEGORY] = unit->category,
    [COLUMN_POINTS] =
      unit->points != 0 ? g_ascii_formatd (points, sizeof points, "%g", unit->points / n_copies) : NULL,
    [COLUMN_NOTES] = unit->notes->str,
  };

  for (guint i = 0; i < n_copies && reader->book->error == NULL; i++)
    put_row (reader, cells);
}

/* A selection that holds units and no models of its own, such as a brigade, is their formation. */
static void
put_selection (Reader *reader, Selection *self, const Formation *force)
{
  g_auto (Formation) own = { 0 };
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func (free_selection);
  const char *name = *self->custom_name != '\0' ? self->custom_name : self->name;

  for (guint i = 0; i < self->within->len;)
    if (((Selection *) self->within->pdata[i])->is_unit || holds_units (self->within->pdata[i]))
      {
        self->points -= ((Selection *) self->within->pdata[i])->points;
        g_ptr_array_add (units, g_ptr_array_steal_index (self->within, i));
      }
    else
      i++;

  if (count_models (self) > 0 || (self->is_unit && units->len == 0))
    put_unit (reader, self, force);
  else if (units->len > 0)
    own = begin_formation (reader, name, force);
  else
    sand_workbook_add_problem (
      reader->book, SAND_SEVERITY_WARNING, 0,
      sand_format (N_ ("“{name}” is an option and not a unit, so it is not imported."), name));
  reader->n_options += count_options (self);
  for (guint i = 0; i < units->len; i++)
    put_selection (reader, units->pdata[i], own.name != NULL ? &own : force);
}

static void
read_force (Reader *reader, const Formation *above)
{
  SandXml *xml = reader->xml;
  g_auto (Formation) force = begin_formation (
    reader, sand_xml_get (xml, *sand_xml_get (xml, "customName") != '\0' ? "customName" : "name"), above);

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "force"))
    if (sand_xml_opens (xml, "force"))
      read_force (reader, &force);
    else if (sand_xml_opens (xml, "selection"))
      {
        Selection *selection = read_selection (xml);

        put_selection (reader, selection, &force);
        free_selection (selection);
      }
}

void
sand_battlescribe_read (SandWorkbook *book, SandXml *xml)
{
  static const char *const headings[N_COLUMNS] = { "Name",     "Group",  "Models",  "Entry",
                                                   "Category", "Points", "Part of", "Notes" };
  g_autoptr (GHashTable) forces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { book, xml, .forces = forces };

  sand_workbook_add_sheet (book, "", FALSE);
  put_row (&reader, headings);
  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "force"))
      read_force (&reader, NULL);
  if (reader.n_options > 0)
    sand_workbook_add_problem (
      book, SAND_SEVERITY_WARNING, 0,
      sand_format (NP_ ("{n} option, such as a weapon or an upgrade, is not imported.",
                        "{n} options, such as weapons and upgrades, are not imported."),
                   reader.n_options));
}
