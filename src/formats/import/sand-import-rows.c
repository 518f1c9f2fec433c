/* Reading the cells of each unit as the values of a piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-import-private.h"
#include "sand-piece-reader.h"

typedef struct
{
  SandImport *import;
  const SandTargets *targets;
  SandImportResult *result;
  GHashTable *ids, *numbers;
  GString *notes;
  guint n_kinds_from_names, n_crewed;
  SandImportEntry *entry;
  const SandKind *kind;
} Reader;

static SandNode *
place (Reader *reader, int column, SandNode *node)
{
  node->line = reader->entry->row.source->line;
  node->column = MAX (column, 0) + 1;
  return node;
}

static void
keep_note (Reader *reader, const char *heading, const char *cell)
{
  g_string_append (reader->notes, reader->notes->len > 0 ? "; " : "");
  if (heading != NULL)
    g_string_append_printf (reader->notes, "%s: ", heading);
  g_string_append (reader->notes, cell);
}

/* The row's own kind has the last word on a property's type and choices. */
static const SandProperty *
find_own (Reader *reader, const SandProperty *target)
{
  int slot = target != NULL ? sand_kind_find (reader->kind, target->name) : -1;
  const SandProperty *own = slot >= 0 ? sand_kind_get_property (reader->kind, slot) : NULL;

  return own != NULL && !sand_property_is_derived (own) ? own : NULL;
}

static void
store (Reader *reader, SandNode *mapping, const SandProperty *property, int column, const char *text)
{
  g_autoptr (SandNode) typed = place (reader, column, sand_node_new_text (text));
  g_autoptr (SandValue) value = NULL;

  if (*text == '\0' || sand_node_lookup (mapping, property->name) != NULL)
    return;
  value =
    sand_property_read (property, typed, property->type == SAND_VALUE_SIDE ? reader->import->game : NULL,
                        reader->result->problems);
  if (value != NULL)
    sand_node_insert (mapping, property->name, place (reader, column, sand_value_to_node (value)));
}

static void
say (Reader *reader, const SandProperty *property, int column, const char *text)
{
  store (reader, reader->entry->said, property, column, text);
}

static gboolean
is_noted (Reader *reader, int column)
{
  return column >= 0
         && g_hash_table_contains (reader->import->noted,
                                   sand_import_get_place (reader->entry->row.source->line, column));
}

/* Reads "1,200" and "2*", and keeps the second in the notes. */
static gboolean
read_number (Reader *reader, int column, const char *text, gboolean whole, double *number, gboolean *marked)
{
  const SandSheetCell *cell = sand_row_get_cell (reader->entry->row.source, column);
  const char *heading = sand_import_get_heading (reader->import, column);

  if (!sand_import_parse_number (text, whole && !(cell->exact && g_str_equal (cell->text, text)), number,
                                 marked))
    return FALSE;
  if (*marked)
    {
      keep_note (reader, heading, text);
      sand_import_warn (
        reader->result, reader->entry, column,
        sand_format (N_ ("“{cell}” under “{heading}” is read as {number}, and kept in the notes."), text,
                     heading, *number));
    }
  return TRUE;
}

/* A battery's points of strength stand for its guns. Where each figure is one man, they are its crew. */
static gboolean
is_crewed (Reader *reader, const SandProperty *figures)
{
  static const SandSymbol crewed[] = {
    SAND_SYMBOL_ARTILLERY,     SAND_SYMBOL_MACHINE_GUN, SAND_SYMBOL_MORTAR,       SAND_SYMBOL_ANTI_TANK,
    SAND_SYMBOL_ANTI_AIRCRAFT, SAND_SYMBOL_CATAPULT,    SAND_SYMBOL_ELEPHANTS,    SAND_SYMBOL_CHARIOTS,
    SAND_SYMBOL_TRANSPORT,     SAND_SYMBOL_TANK,        SAND_SYMBOL_ARMOURED_CAR, SAND_SYMBOL_HALF_TRACK,
    SAND_SYMBOL_LORRY,         SAND_SYMBOL_AIRCRAFT
  };

  for (gsize i = 0; i < G_N_ELEMENTS (crewed); i++)
    if (crewed[i] == sand_kind_get_info (reader->kind)->symbol)
      return reader->import->men_per_figure > 1 && figures->role != SAND_ROLE_FIGURES;

  return FALSE;
}

static void
read_men (Reader *reader, int column)
{
  const char *heading = sand_import_get_heading (reader->import, column);
  g_autofree char *text = sand_import_dup_meaning (reader->import, reader->targets->men,
                                                   sand_import_entry_get (reader->entry, column));
  const SandProperty *figures = find_own (reader, reader->targets->figures);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean marked = FALSE;
  double men = 0;

  if (*text != '\0' && (!read_number (reader, column, text, TRUE, &men, &marked) || men < 0))
    {
      if (figures == NULL)
        keep_note (reader, heading, text);
      else
        sand_problems_add (
          reader->result->problems, SAND_SEVERITY_ERROR, reader->entry->row.source->line, column + 1,
          sand_format (N_ ("“{cell}” under “{heading}” is not a number of men."), text, heading));
      return;
    }
  if (*text != '\0' && !marked)
    keep_note (reader, heading, sand_number_print (men, buffer));
  if (figures == NULL || sand_node_lookup (reader->entry->said, figures->name) != NULL)
    return;
  if (is_crewed (reader, figures))
    {
      reader->n_crewed++;
      return;
    }

  if (men == 0)
    sand_import_warn (reader->result, reader->entry, column,
                      sand_format (*text != '\0'
                                     ? N_ ("“{name}” has no men, so it comes in with one figure.")
                                     : N_ ("“{name}” has no men, so it comes in at the usual size."),
                                   reader->entry->row.title));
  if (*text != '\0' && reader->import->men_per_figure > 0)
    say (reader, figures, column,
         sand_number_print (MAX (round (men / reader->import->men_per_figure), 1), buffer));
}

/* Each army's list may well start from 1. */
static gboolean
claim_number (Reader *reader, int column, const char *text)
{
  if (g_hash_table_add (reader->numbers, g_strdup (text)))
    return TRUE;
  keep_note (reader, sand_import_get_heading (reader->import, column), text);
  sand_import_warn (
    reader->result, reader->entry, column,
    sand_format (N_ ("The number {number} is taken, so it is kept in the notes and “{name}” gets another."),
                 text, reader->entry->row.title));
  return FALSE;
}

static void
read_value (Reader *reader, const SandProperty *own, int column, const char *cell)
{
  g_autofree char *meaning = sand_import_dup_meaning (reader->import, own, cell);
  g_autoptr (SandValue) measure = NULL;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = meaning;
  gboolean whole = own->type == SAND_VALUE_INTEGER, marked;
  double number;

  /* The mark in 12″ is a unit. */
  if (sand_property_is_number (own) && (whole || !sand_property_parse (own, text, NULL, &measure, NULL))
      && read_number (reader, column, text, whole, &number, &marked))
    text = sand_number_print (number, buffer);
  if (own != sand_kind_get_number_property (reader->kind) || *text == '\0'
      || claim_number (reader, column, text))
    say (reader, own, column, text);
}

/* "Light Dragoons" says more than "cavalry", and "Horse" does not. */
static gboolean
says_more_than_kind (const char *cell, const SandKind *kind)
{
  g_autofree char *words = sand_import_dup_words (cell);

  return !sand_import_is_nothing (cell) && !g_str_has_prefix (sand_kind_get_name (kind), words)
         && !sand_import_is_term (cell, sand_kind_get_name (kind), sand_kind_get_info (kind)->label)
         && !sand_words_include ("infantry foot cavalry horse artillery gun guns", words);
}

static void
read_cell (Reader *reader, int column)
{
  SandImport *import = reader->import;
  const SandTargets *targets = reader->targets;
  const SandProperty *target = is_noted (reader, column) ? NULL : sand_import_get_target (import, column);
  const SandProperty *own = find_own (reader, target);
  const char *cell = sand_import_entry_get (reader->entry, column),
             *heading = sand_import_get_heading (import, column);

  if (*cell == '\0'
      || (target != NULL
          && (target == targets->id || target == targets->name_end || target == targets->group
              || target == targets->seat || target == targets->men)))
    return;
  if (import->header != NULL && import->first_row == import->header_row + 1
      && column >= (int) import->header->cells->len && target == NULL)
    sand_import_warn (
      reader->result, reader->entry, column,
      sand_format (N_ ("This row has more cells than the header, so “{cell}” is kept in the notes."), cell));

  if (target == &targets->kind)
    {
      if (says_more_than_kind (cell, reader->kind))
        keep_note (reader, heading, cell);
    }
  else if (own == NULL || target == targets->notes)
    keep_note (reader, own == NULL ? heading : NULL, cell);
  else if (target == targets->name)
    say (reader, own, column, reader->entry->name);
  else
    read_value (reader, own, column, cell);
}

/* What the row has from the rows above it. */
static void
read_inherited (Reader *reader)
{
  const SandImportEntry *entry = reader->entry;
  const SandTargets *targets = reader->targets;
  int side_column = sand_import_get_column (reader->import, targets->side);
  g_autofree char *side = sand_import_dup_meaning (reader->import, targets->side, entry->side);
  g_autofree char *seat = sand_import_dup_meaning (reader->import, targets->seat, entry->seat);

  say (reader, targets->name, 0, entry->name);
  if (*sand_import_entry_get (entry, side_column) == '\0')
    say (reader, targets->side, side_column, side);
  if (entry->group != NULL)
    say (reader, targets->group, 0, entry->group);
  if (!sand_import_is_nothing (seat))
    say (reader, targets->seat, 0, seat);
  if (*entry->command != '\0')
    keep_note (reader, _ ("Part of"), entry->command);
}

static const SandKind *
read_kind (Reader *reader)
{
  SandImport *import = reader->import;
  SandImportEntry *entry = reader->entry;
  const SandProperty *target = &import->targets->kind;
  int column = sand_import_get_column (import, target);
  g_autofree char *given = sand_import_dup_meaning (
    import, target, is_noted (reader, column) ? "" : sand_import_entry_get (entry, column));
  const char *fallback = sand_import_get_default (import, target), *name = *given != '\0' ? given : NULL;
  g_autofree char *usual = fallback != NULL ? sand_import_dup_meaning (import, target, fallback) : NULL;
  g_autoptr (SandNode) node = NULL;
  const SandKind *kind = NULL;

  if (name == NULL && entry->earlier != NULL)
    name = sand_node_lookup_text (entry->earlier->written, "kind");
  if (name == NULL && import->kinds_from_names)
    reader->n_kinds_from_names += (name = sand_import_find_arm (import, entry->row.title)) != NULL;

  node = place (reader, column, sand_node_new_text (name != NULL ? name : usual));
  if (name != NULL || usual != NULL)
    kind = sand_piece_reader_read_kind (import->game, node, reader->result->problems);
  else
    sand_problems_error (reader->result->problems, node,
                         _ ("The row that starts “%s” does not say what kind of piece it is."),
                         entry->row.title);
  if (kind != NULL && *given != '\0')
    sand_node_insert (entry->said, "kind", sand_node_new_text (sand_kind_get_name (kind)));
  return kind;
}

static const char *
choose_id (Reader *reader)
{
  const SandImportEntry *entry = reader->entry;
  int column = sand_import_get_column (reader->import, reader->targets->id);
  const char *given = sand_import_entry_get (entry, column), *id;

  given = sand_import_is_nothing (given) ? "" : given;
  if (*given != '\0')
    sand_node_insert (entry->said, "id", sand_node_new_text (given));
  if (entry->earlier != NULL)
    return entry->earlier->id;
  if (sand_id_is_valid (given) && !g_hash_table_contains (reader->ids, given))
    {
      g_hash_table_insert (reader->ids, g_strdup (given), NULL);
      return given;
    }

  id = sand_id_claim (reader->ids, *given != '\0'         ? given
                                   : *entry->name != '\0' ? entry->name
                                                          : sand_kind_get_name (reader->kind));
  if (*given != '\0')
    sand_import_warn (
      reader->result, entry, column,
      sand_format (N_ ("The id “{given}” is taken or cannot be used, so this piece is “{id}”."), given, id));
  return id;
}

static void
give_defaults (Reader *reader, SandNode *piece)
{
  for (guint i = 0; i < reader->targets->all->len; i++)
    {
      const SandProperty *target = reader->targets->all->pdata[i];
      const char *fallback = sand_import_get_default (reader->import, target);
      const SandProperty *own = fallback != NULL ? find_own (reader, target) : NULL;
      g_autofree char *meaning = own != NULL ? sand_import_dup_meaning (reader->import, own, fallback) : NULL;

      if (own != NULL && target != reader->targets->notes)
        store (reader, piece, own, 0, meaning);
    }
}

static SandNode *
new_piece (Reader *reader)
{
  SandNode *piece = place (reader, 0, sand_node_new_mapping ()), *said = reader->entry->said;
  const char *seat = sand_node_lookup_text (said, reader->targets->seat->name);

  sand_node_insert (piece, "id", sand_node_new_text (choose_id (reader)));
  sand_node_insert (piece, "kind", sand_node_new_text (sand_kind_get_name (reader->kind)));
  for (guint i = 0; i < sand_node_get_length (said); i++)
    {
      const char *key = sand_node_get_key (said, i)->text;

      if (!sand_words_include ("id kind", key) && !g_str_equal (key, reader->targets->seat->name))
        sand_node_insert (piece, key, sand_node_ref (sand_node_get_item (said, i)));
    }
  give_defaults (reader, piece);
  if (reader->notes->len > 0)
    sand_node_insert (
      piece, "notes",
      sand_node_ref (sand_node_insert (said, "notes", sand_node_new_text (reader->notes->str))));
  if (seat == NULL && reader->entry->earlier == NULL)
    seat = sand_import_get_default (reader->import, reader->targets->seat);
  reader->entry->row.seat = seat != NULL ? sand_import_keep (reader->result, g_strdup (seat)) : NULL;
  return piece;
}

static void
read_row (Reader *reader, SandImportEntry *entry)
{
  int men = sand_import_get_column (reader->import, reader->targets->men);

  reader->entry = entry;
  entry->said = sand_node_new_mapping ();
  if ((reader->kind = read_kind (reader)) == NULL)
    return;

  g_string_truncate (reader->notes, 0);
  for (guint column = 0; column < entry->cells->len; column++)
    read_cell (reader, (int) column);
  if (men >= 0 && !is_noted (reader, men))
    read_men (reader, men);
  read_inherited (reader);
  if (sand_import_get_default (reader->import, reader->targets->notes) != NULL)
    keep_note (reader, NULL, sand_import_get_default (reader->import, reader->targets->notes));
  entry->row.piece = new_piece (reader);
  if (entry->row.source->hidden)
    sand_import_warn (
      reader->result, entry, 0,
      sand_format (N_ ("“{name}” is in a hidden row, and is imported all the same."), entry->row.title));
}

void
sand_import_read_pieces (SandImport *self, SandImportResult *result, GHashTable *numbers)
{
  g_autoptr (GHashTable) ids = sand_game_dup_ids (self->game);
  g_autoptr (GString) notes = g_string_new (NULL);
  Reader reader = { self, self->targets, result, ids, numbers, .notes = notes };

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];

      if (entry->row.role == SAND_ROW_PIECE && !entry->row.skipped)
        read_row (&reader, entry);
    }
  if (reader.n_crewed > 0)
    sand_import_warn (
      result, NULL, 0,
      sand_format (NP_ ("{n} battery or the like keeps its usual strength, with its men in the notes.",
                        "{n} batteries or the like keep their usual strength, with their men in the notes."),
                   reader.n_crewed));
  if (reader.n_kinds_from_names > 0)
    sand_import_warn (result, NULL, 0,
                      sand_format (NP_ ("The kind of {n} piece is told from its name.",
                                        "The kinds of {n} pieces are told from their names."),
                                   reader.n_kinds_from_names));
}
