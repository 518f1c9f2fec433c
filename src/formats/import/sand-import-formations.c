/* Giving each unit the formation, side and seat that stand above it or beside it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define MOST_LEVELS 12

/* A formation that the rows have come to. */
typedef struct
{
  const char *name;
  const char *side;         /* if it is the heading of a side */
  SandImportEntry *heading; /* NULL for a cell beside a unit */
  guint column, indent, rank;
  guint height;      /* how many headings follow it at once */
  gboolean indented; /* its units are set in from it */
} Level;

typedef struct
{
  SandImport *import;
  SandImportResult *result;
  GArray *levels;       /* from the largest */
  GArray *columns;      /* a Level with no name for each column of formations, from the largest */
  GHashTable *filled;   /* the columns in which a blank stands for what is above it, to that text */
  GHashTable *heading;  /* the entries that have units below them */
  int name, side, seat; /* columns, or -1 */
} Outline;

static Level *
get_level (GArray *levels, guint index)
{
  return &g_array_index (levels, Level, index);
}

static gboolean
is_above (const Level *a, const Level *b)
{
  gboolean headings = a->heading != NULL && b->heading != NULL,
           cells = a->heading == NULL && b->heading == NULL;

  if (a->side != NULL || b->side != NULL)
    return b->side == NULL;
  if (headings && (a->column != b->column || a->indent != b->indent))
    return a->column != b->column ? a->column < b->column : a->indent < b->indent;
  if (a->rank > 0 && b->rank > 0 && (a->rank != b->rank || !cells))
    return a->rank > b->rank;
  if (headings)
    return a->height > b->height;
  return cells ? a->column < b->column : a->heading != NULL;
}

/* Leaves every formation that @level is not within. */
static void
leave (Outline *outline, const Level *level)
{
  while (outline->levels->len > 0 && !is_above (get_level (outline->levels, outline->levels->len - 1), level))
    g_array_set_size (outline->levels, outline->levels->len - 1);
}

static void
enter (Outline *outline, const Level *level)
{
  leave (outline, level);
  g_array_set_size (outline->levels, MIN (outline->levels->len, MOST_LEVELS - 1));
  g_array_append_val (outline->levels, *level);
}

static const Level *
find_cell_level (Outline *outline, guint column)
{
  for (guint i = 0; i < outline->levels->len; i++)
    if (get_level (outline->levels, i)->heading == NULL && get_level (outline->levels, i)->column == column)
      return get_level (outline->levels, i);

  return NULL;
}

static void
read_columns (Outline *outline, const SandImportEntry *entry)
{
  for (guint i = 0; i < outline->columns->len; i++)
    {
      Level level = *get_level (outline->columns, i);
      const Level *present = find_cell_level (outline, level.column);
      const char *cell = sand_import_entry_get (entry, (int) level.column);

      level.name = sand_import_keep (
        outline->result, sand_import_dup_meaning (outline->import, outline->import->targets->group, cell));
      if (!sand_import_is_nothing (level.name))
        {
          if (present == NULL || !g_str_equal (present->name, level.name))
            enter (outline, &level);
        }
      else if (present != NULL
               && (*cell != '\0'
                   || !g_hash_table_contains (outline->filled, GUINT_TO_POINTER (level.column))))
        leave (outline, &level);
    }
}

/* The cell of a column, or the one above if blanks there stand for that. */
static const char *
read_filled (Outline *outline, const SandImportEntry *entry, int column)
{
  const char *cell = sand_import_entry_get (entry, column);

  if (column < 0 || !g_hash_table_contains (outline->filled, GINT_TO_POINTER (column)))
    return cell;
  if (*cell != '\0')
    g_hash_table_insert (outline->filled, GINT_TO_POINTER (column), (gpointer) cell);
  return g_hash_table_lookup (outline->filled, GINT_TO_POINTER (column));
}

/* A formation has no notes to keep its commander in. */
static void
report_rest (Outline *outline, const SandImportEntry *entry)
{
  g_autoptr (GString) rest = g_string_new (NULL);

  for (int column = 0; column < (int) entry->cells->len; column++)
    {
      const char *cell = sand_import_entry_get (entry, column);

      if (!sand_import_is_nothing (cell) && cell != entry->row.title && column != outline->side
          && column != outline->seat
          && sand_import_get_target (outline->import, column) != outline->import->targets->group)
        g_string_append_printf (rest, "%s%s", rest->len > 0 ? "; " : "", cell);
    }
  if (rest->len > 0)
    sand_import_warn (
      outline->result, entry, 0,
      sand_format (N_ ("“{name}” is read as a heading, so the rest of its row is not imported: {cells}"),
                   entry->row.title, rest->str));
}

static void
read_heading (Outline *outline, guint index)
{
  GPtrArray *rows = outline->result->rows;
  SandImportEntry *entry = rows->pdata[index];
  const char *title = entry->row.title;
  Level level = { sand_import_keep (outline->result,
                                    g_strndup (title, strlen (title) - g_str_has_suffix (title, ":"))),
                  .heading = entry };
  guint n_formations = 0;

  for (guint i = 0; i < outline->columns->len; i++)
    n_formations += *sand_import_entry_get (entry, (int) get_level (outline->columns, i)->column) != '\0';
  while (level.column + 1 < entry->cells->len && sand_import_entry_get (entry, (int) level.column) != title)
    level.column++;
  level.indent = sand_row_get_cell (entry->row.source, level.column)->indent;
  level.side = sand_import_find_side (outline->import, level.name);
  level.rank = sand_import_get_rank (title);
  for (guint i = 0; level.rank == 0 && i < outline->columns->len; i++)
    if (get_level (outline->columns, i)->column == level.column)
      level.rank = get_level (outline->columns, i)->rank;
  while (level.height < MOST_LEVELS && index + level.height + 1 < rows->len
         && ((SandImportRow *) rows->pdata[index + level.height + 1])->role == SAND_ROW_FORMATION)
    level.height++;

  report_rest (outline, entry);
  read_filled (outline, entry, outline->side);
  read_filled (outline, entry, outline->seat);
  if (n_formations > 1 || (int) level.column == outline->side)
    {
      read_columns (outline, entry);
      g_hash_table_add (outline->heading, entry);
    }
  else
    {
      enter (outline, &level);
      entry->row.depth = outline->levels->len - 1;
    }
}

/* A unit that is set in no further than its brigade's heading, when the others were, is not of it. */
static void
follow_indent (Outline *outline, const SandImportEntry *entry)
{
  guint indent = outline->name >= 0 ? sand_row_get_cell (entry->row.source, outline->name)->indent : 0;

  while (outline->levels->len > 0)
    {
      Level *level = get_level (outline->levels, outline->levels->len - 1);

      if (level->heading == NULL || (int) level->column != outline->name)
        break;
      if (!level->indented || indent > level->indent)
        break;
      g_array_set_size (outline->levels, outline->levels->len - 1);
    }
  for (guint i = 0; i < outline->levels->len; i++)
    get_level (outline->levels, i)->indented |= indent > get_level (outline->levels, i)->indent;
}

static void
read_name (Outline *outline, SandImportEntry *entry)
{
  const SandTargets *targets = outline->import->targets;
  const char *end =
    sand_import_entry_get (entry, sand_import_get_column (outline->import, targets->name_end));
  g_autofree char *start =
    sand_import_dup_meaning (outline->import, targets->name, read_filled (outline, entry, outline->name));

  end = sand_import_is_nothing (end) ? "" : end;
  entry->name = sand_import_keep (outline->result,
                                  g_strconcat (start, *start != '\0' && *end != '\0' ? ", " : "", end, NULL));
  if (*entry->name != '\0')
    entry->row.title = entry->name;
}

static void
read_unit (Outline *outline, SandImportEntry *entry)
{
  g_autoptr (GString) command = g_string_new (NULL);

  follow_indent (outline, entry);
  read_columns (outline, entry);
  read_name (outline, entry);
  entry->side = read_filled (outline, entry, outline->side);
  entry->seat = read_filled (outline, entry, outline->seat);
  for (guint i = outline->levels->len; i-- > 0;)
    {
      const Level *level = get_level (outline->levels, i);

      if (level->heading != NULL)
        {
          g_hash_table_add (outline->heading, level->heading);
          entry->row.depth++;
          if (*entry->seat == '\0')
            entry->seat = sand_import_entry_get (level->heading, outline->seat);
          if (*entry->side == '\0')
            entry->side =
              level->side != NULL ? level->side : sand_import_entry_get (level->heading, outline->side);
        }
      if (level->side == NULL && entry->group == NULL)
        entry->group = level->name;
      else if (level->side == NULL)
        g_string_append_printf (command, "%s%s", command->len > 0 ? ", " : "", level->name);
    }
  entry->command = sand_import_keep (outline->result, g_strdup (command->str));
}

/* A sheet that names a brigade on its first row only, never names one twice running. The rows of a merged
 * cell share its text, so they do not count. */
static void
consider_filling (Outline *outline, int column)
{
  const char *above = "";
  gboolean named = FALSE, gaps = FALSE;

  for (guint i = 0; column >= 0 && i < outline->result->rows->len; i++)
    {
      const SandImportEntry *entry = outline->result->rows->pdata[i];
      const char *cell = sand_import_entry_get (entry, column);

      if (entry->row.role == SAND_ROW_LEFT_OUT)
        continue;
      if (*cell != '\0' && cell != above && g_str_equal (cell, above) && entry->row.role == SAND_ROW_PIECE)
        return;
      gaps |= *cell == '\0' && named && entry->row.role == SAND_ROW_PIECE;
      named |= *cell != '\0';
      above = entry->row.role == SAND_ROW_PIECE ? cell : "";
    }
  if (gaps)
    g_hash_table_insert (outline->filled, GINT_TO_POINTER (column), "");
}

static void
tell_filling (Outline *outline)
{
  g_autoptr (GString) headings = g_string_new (NULL);

  for (guint column = 0; column < outline->import->columns->len; column++)
    if (g_hash_table_contains (outline->filled, GINT_TO_POINTER (column)))
      {
        g_autofree char *quoted =
          sand_format (N_ ("“{heading}”"), sand_import_get_heading (outline->import, column));

        g_string_append_printf (headings, "%s%s", headings->len > 0 ? ", " : "", quoted);
      }
  if (headings->len > 0)
    sand_import_warn (
      outline->result, NULL, 0,
      sand_format (N_ ("A blank under {headings} is read as the same as above. A dash there means none."),
                   headings->str));
}

static void
gather_columns (Outline *outline)
{
  SandImport *import = outline->import;

  for (guint column = 0; column < import->columns->len; column++)
    if (import->columns->pdata[column] == import->targets->group)
      {
        Level level = { .column = column, .rank = sand_import_get_rank (import->headings->pdata[column]) };
        guint place = 0;

        while (place < outline->columns->len && is_above (get_level (outline->columns, place), &level))
          place++;
        g_array_insert_val (outline->columns, place, level);
      }

  /* A roster with ids is one that Sandtable wrote, whose blanks are blank. */
  if (sand_import_get_column (import, import->targets->id) >= 0)
    return;
  for (guint i = 0; i < outline->columns->len; i++)
    consider_filling (outline, (int) get_level (outline->columns, i)->column);
  if (sand_import_get_default (import, import->targets->seat) == NULL)
    consider_filling (outline, outline->seat);
  consider_filling (outline, outline->side);
  if (sand_import_get_column (import, import->targets->name_end) >= 0)
    consider_filling (outline, outline->name);
}

/* Each division may have a 1st Brigade, and a side can have only one. */
static void
tell_namesakes_apart (SandImportResult *result)
{
  g_autoptr (GHashTable) commands = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int naming = 0; naming < 2; naming++)
    for (guint i = 0; i < result->rows->len; i++)
      {
        SandImportEntry *entry = result->rows->pdata[i];
        char *key = entry->group != NULL ? g_strjoin ("\n", entry->side, entry->group, NULL) : NULL;
        gpointer command = (gpointer) entry->command;

        if (key == NULL)
          continue;
        if (g_hash_table_contains (commands, key))
          command = g_hash_table_lookup (commands, key);
        if (naming && command == NULL && *entry->command != '\0')
          {
            entry->group = sand_import_keep (result, g_strjoin (", ", entry->group, entry->command, NULL));
            entry->command = "";
          }
        g_hash_table_insert (commands, key, g_strcmp0 (command, entry->command) == 0 ? command : NULL);
      }
}

void
sand_import_find_formations (SandImport *self, SandImportResult *result)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (Level));
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Level));
  g_autoptr (GHashTable) filled = g_hash_table_new (NULL, NULL), heading = g_hash_table_new (NULL, NULL);
  Outline outline = { self,
                      result,
                      levels,
                      columns,
                      filled,
                      heading,
                      sand_import_get_column (self, self->targets->name),
                      sand_import_get_column (self, self->targets->side),
                      sand_import_get_column (self, self->targets->seat) };

  gather_columns (&outline);
  tell_filling (&outline);
  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];

      if (entry->row.role == SAND_ROW_PIECE)
        read_unit (&outline, entry);
      else if (entry->row.role == SAND_ROW_FORMATION && !entry->row.skipped)
        read_heading (&outline, i);
    }
  tell_namesakes_apart (result);

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];

      if (entry->row.role != SAND_ROW_FORMATION || g_hash_table_contains (heading, entry))
        continue;
      entry->row.role = SAND_ROW_LEFT_OUT;
      sand_import_warn (
        result, entry, 0,
        sand_format (N_ ("“{cell}” looks like a heading with no units below it, so it is not imported."),
                     entry->row.title));
    }
}
