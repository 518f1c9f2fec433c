/* The readers of orders of battle. A sample of an archive is its parts as text, with a form feed after each,
 * since a changed byte of the archive itself would seldom get past its checksums.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <archive.h>
#include <archive_entry.h>

#include "fuzz.h"
#include "sand-import-edit.h"
#include "sand-import.h"
#include "sand-workbook-private.h"

#define SCENARIO                                                                                             \
  "title: Ford\nrules: bundok\nsides: [{id: red, cards: red}, {id: blue, cards: black}]\nmap: {size: [48, 36]}\n"

static const char *const xlsx_parts[] = { "xl/worksheets/sheet1.xml",
                                          "xl/sharedstrings.xml",
                                          "xl/styles.xml",
                                          "xl/workbook.xml",
                                          "xl/_rels/workbook.xml.rels",
                                          "xl/worksheets/sheet2.xml",
                                          "xl/worksheets/sheet3.xml",
                                          NULL };
static const char *const ods_parts[] = { "content.xml", NULL };
static const char *const rosz_parts[] = { "patrol.ros", NULL };

static GBytes *
load (const char *name)
{
  g_autofree char *path = g_build_filename (TEST_SOURCE_DIR, "formats/import/rosters", name, NULL);

  return sand_file_load (path, SAND_MAX_WORKBOOK, NULL);
}

static void
add_file (GPtrArray *samples, const char *name)
{
  g_autoptr (GBytes) bytes = load (name);

  g_ptr_array_add (samples, g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

static void
add_archive (GPtrArray *samples, const char *name, const char *const *names)
{
  g_autoptr (GBytes) bytes = load (name);
  g_autoptr (GHashTable) parts = sand_archive_unpack (&(SandWorkbook){ 0 }, bytes);
  GString *sample = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      GBytes *part = g_hash_table_lookup (parts, names[i]);

      g_string_append_len (sample, g_bytes_get_data (part, NULL), (gssize) g_bytes_get_size (part));
      g_string_append_c (sample, '\f');
    }
  g_ptr_array_add (samples, g_string_free (sample, FALSE));
}

void
fuzz_gather_csv (GPtrArray *samples)
{
  static const char *const rosters[] = {
    "Order of battle\r\n\r\nUnit;Side;Type;Strength;Weapon;At;Remarks\r\n\"1st; \"\"Bn\"\"\";Red;infantry;21;rifle;\"3,5; 4\";\"two\nlines\"\r\n",
    "id,name,kind,figures,regular,facing\nguides,The Guides,cavalry,12,yes,90\nlevy,'=Levy,infantry,8,no,\n",
    "name\tkind\tfigures\tin\nGuns\tartillery\t3\t\nEscort\tinfantry\t4\tguns\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rosters); i++)
    g_ptr_array_add (samples, g_strdup (rosters[i]));
  add_file (samples, "marsh.csv");
}

void
fuzz_gather_xlsx (GPtrArray *samples)
{
  add_archive (samples, "marsh.xlsx", xlsx_parts);
}

void
fuzz_gather_ods (GPtrArray *samples)
{
  add_archive (samples, "marsh.ods", ods_parts);
}

void
fuzz_gather_battlescribe (GPtrArray *samples)
{
  add_file (samples, "patrol.ros");
}

/* Rows that cannot be read are skipped. NULL if the import fails all the same. */
static SandParsedScenario *
import_into (SandParsedScenario *parsed, SandWorkbook *book, guint choices)
{
  g_autoptr (SandImport) import = sand_import_new (book, sand_parsed_scenario_get_game (parsed),
                                                   sand_parsed_scenario_lookup (parsed, ""), NULL);
  g_autoptr (SandImportResult) first = NULL, result = NULL;
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) summary = g_string_new (NULL);
  guint n_before = sand_game_get_n_pieces (sand_parsed_scenario_get_game (parsed));
  SandParsedScenario *revised;

  if (choices % 4 == 0)
    sand_import_set_sheet (import, choices / 4 % sand_workbook_get_n_sheets (book));
  if (choices % 5 == 0)
    sand_import_set_header (import, choices / 5 % 4);
  sand_import_set_earlier (import, sand_import_find_earlier (import, NULL, NULL));
  sand_import_recall (import);
  sand_import_propose (import);
  first = sand_import_read (import);
  for (guint i = 0; i < first->rows->len; i++)
    sand_import_set_skipped (import, ((SandImportRow *) first->rows->pdata[i])->source->line,
                             ((SandImportRow *) first->rows->pdata[i])->faulty);
  result = sand_import_read (import);
  if (sand_problems_count_errors (result->problems) > 0)
    return NULL;

  revised = sand_import_apply (result, parsed, ids, summary, NULL);
  if (revised != NULL)
    g_assert_cmpuint (sand_game_get_n_pieces (sand_parsed_scenario_get_game (revised)), >=,
                      n_before + result->n_new);
  return revised;
}

/* The second time, it updates what the first added. */
void
fuzz_read_roster (const guint8 *bytes, gsize length, GRand *random)
{
  g_autoptr (GBytes) file = g_bytes_new_static (bytes, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandWorkbook) book =
    sand_workbook_new (file, "army", g_rand_boolean (random) ? "windows-1252" : NULL, '\0', &error);
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, SCENARIO, NULL), once = NULL,
                                 twice = NULL;
  guint choices = fuzz_pick (random, 1000);

  g_assert_true ((book == NULL) == (error != NULL));
  once = book != NULL ? import_into (parsed, book, choices) : NULL;
  twice = once != NULL ? import_into (once, book, choices + fuzz_pick (random, 2)) : NULL;
}

/* One time in eight, a byte of the archive is damaged too. */
static void
read_packed (const guint8 *bytes, gsize length, const char *const *names, GRand *random)
{
  gsize room = length + 8192, used = 0, start = 0;
  g_autofree guint8 *packed = g_malloc (room);
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open_memory (archive, packed, room, &used);
  for (guint i = 0; names[i] != NULL && start < length; i++)
    {
      const guint8 *end = memchr (bytes + start, '\f', length - start);
      gsize size = end != NULL ? (gsize) (end - bytes) - start : length - start;
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, names[i]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_write_header (archive, entry);
      archive_write_data (archive, bytes + start, size);
      archive_entry_free (entry);
      start += size + 1;
    }
  archive_write_free (archive);
  if (fuzz_pick (random, 8) == 0)
    packed[used - 1 - fuzz_pick (random, MIN (used, 600))] ^= 1 << fuzz_pick (random, 8);
  fuzz_read_roster (packed, used, random);
}

void
fuzz_read_xlsx (const guint8 *bytes, gsize length, GRand *random)
{
  read_packed (bytes, length, xlsx_parts, random);
}

void
fuzz_read_ods (const guint8 *bytes, gsize length, GRand *random)
{
  read_packed (bytes, length, ods_parts, random);
}

void
fuzz_read_battlescribe (const guint8 *bytes, gsize length, GRand *random)
{
  if (g_rand_boolean (random))
    read_packed (bytes, length, rosz_parts, random);
  else
    fuzz_read_roster (bytes, length, random);
}
