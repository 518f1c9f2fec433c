/* Finding and reading what the start page lists.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-shelf-reader.h"

#include <glib/gstdio.h>

#include "sand-document.h"
#include "sand-formats.h"
#include "sand-shelf.h"
#include "sand-spare-copy.h"
#include "sand-workers.h"

#define SHORT_MINUTES 59
#define EVENING_MINUTES 120
/* The latest games. The rest are all read first, so that they can be searched, and then drawn. */
#define DRAWN_AT_ONCE 3
/* How long a worker reads before it hands in what it has. */
#define BATCH_TIME (30 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *source;
  gint64 rank;         /* the least comes first */
  SandShelfItem *item; /* if it is on the page already; the main thread's alone */
  GtkRequisition thumbnail;

  gboolean missing;
  char *found_at; /* where a missing game has since been played */
  SandGameSummary *summary;
} Entry;

/* It passes to and fro between the main thread and a worker. */
typedef struct
{
  GListStore *items;
  GStrv outside;   /* NULL for scenarios */
  GArray *entries; /* NULL until the games have been listed */
  guint n_read, n_shown;
} Reading;

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->source);
  g_free (entry->found_at);
  g_clear_object (&entry->item);
  g_clear_pointer (&entry->summary, sand_game_summary_free);
}

static GArray *
entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return first->rank != second->rank ? (first->rank > second->rank ? 1 : -1)
                                     : strcmp (first->source, second->source);
}

/* The worker */

static void
add_game (GArray *entries, const char *path)
{
  Entry entry = { .source = g_strdup (path), .missing = !g_file_test (path, G_FILE_TEST_IS_REGULAR) };
  g_autofree char *copy = entry.missing ? sand_spare_copy_dup_path (path) : NULL;

  entry.rank = -sand_file_get_time (entry.missing ? copy : path);
  g_array_append_val (entries, entry);
}

static GArray *
list_games (GStrv outside)
{
  GArray *entries = entries_new ();
  g_autofree char *folder = sand_save_dup_games_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, SAND_SAVE_SUFFIX))
        add_game (entries, path);
    }
  for (guint i = 0; outside[i] != NULL; i++)
    add_game (entries, outside[i]);
  g_array_sort (entries, compare_entries);
  return entries;
}

static void
read_missing_game (Entry *entry, GStrv outside)
{
  g_autofree char *copy = sand_spare_copy_dup_path (entry->source);

  for (guint i = 0; outside[i] != NULL && entry->found_at == NULL; i++)
    if (!g_str_equal (outside[i], entry->source) && g_file_test (outside[i], G_FILE_TEST_IS_REGULAR)
        && sand_spare_copy_is_within (entry->source, outside[i]))
      entry->found_at = g_strdup (outside[i]);

  if (entry->found_at != NULL)
    g_unlink (copy);
  else
    entry->summary = sand_game_summary_new_for_game (
      g_file_test (copy, G_FILE_TEST_IS_REGULAR) ? copy : entry->source, TRUE);
}

static void
read_batch (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  gint64 deadline = g_get_monotonic_time () + BATCH_TIME;

  if (reading->entries == NULL)
    reading->entries = list_games (reading->outside);
  while (reading->n_read < reading->entries->len && g_get_monotonic_time () < deadline)
    {
      Entry *entry = &g_array_index (reading->entries, Entry, reading->n_read++);

      if (reading->outside == NULL)
        entry->summary = sand_game_summary_new_for_scenario (entry->source, entry->thumbnail);
      else if (entry->missing)
        read_missing_game (entry, reading->outside);
      else
        entry->summary = sand_game_summary_new_for_game (
          entry->source, entry->item != NULL || reading->n_read <= DRAWN_AT_ONCE);
    }
  g_task_return_boolean (task, TRUE);
}

/* The main thread */

static void
refresh_game (GListModel *items, const char *path)
{
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (SandShelfItem) item = g_list_model_get_item (items, i);

      if (sand_shelf_item_is_game (item) && g_str_equal (sand_shelf_item_get_source (item), path))
        sand_shelf_item_refresh (item);
    }
}

/* One that lacks its thumbnail goes to the back of the queue, which leaves @entry dangling. */
static SandShelfItem *
game_new (Reading *reading, Entry *entry)
{
  SandShelfItem *item =
    sand_shelf_item_new_for_game (entry->source, g_steal_pointer (&entry->summary), entry->missing);

  if (sand_game_summary_lacks_thumbnail (sand_shelf_item_get_summary (item)))
    {
      Entry again = { .source = g_strdup (entry->source), .item = g_object_ref (item) };

      g_array_append_val (reading->entries, again);
    }
  return item;
}

static void
hand_in (Reading *reading)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  GListModel *items = G_LIST_MODEL (reading->items);
  guint first = reading->n_shown;

  while (reading->n_shown < reading->n_read)
    {
      Entry *entry = &g_array_index (reading->entries, Entry, reading->n_shown++);

      if (entry->item != NULL)
        sand_shelf_item_take_summary (entry->item, g_steal_pointer (&entry->summary));
      else if (entry->found_at == NULL)
        g_ptr_array_add (games, game_new (reading, entry));
    }
  g_list_store_splice (reading->items, g_list_model_get_n_items (items), 0, games->pdata, games->len);

  for (guint i = first; i < reading->n_read; i++)
    {
      Entry *entry = &g_array_index (reading->entries, Entry, i);

      if (entry->found_at == NULL)
        continue;
      sand_shelf_forget (entry->source, entry->found_at);
      refresh_game (items, entry->found_at);
    }
}

static void read_on (Reading *reading, GCancellable *cancellable);

static void
on_batch_read (GObject *object, GAsyncResult *result, gpointer data)
{
  Reading *reading = data;
  gboolean wanted = g_task_propagate_boolean (G_TASK (result), NULL);

  if (wanted)
    hand_in (reading);
  if (wanted && reading->n_read < reading->entries->len)
    {
      read_on (reading, g_task_get_cancellable (G_TASK (result)));
      return;
    }

  g_object_unref (reading->items);
  g_strfreev (reading->outside);
  g_clear_pointer (&reading->entries, g_array_unref);
  g_free (reading);
}

static void
read_on (Reading *reading, GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_batch_read, reading);

  g_task_set_task_data (task, reading, NULL);
  sand_workers_run (task, read_batch);
}

/* Its card needs a place before the scenario has been read. One that gives no length has no end in sight. */
static gint64
peek_minutes (const char *name)
{
  static const char key[] = "\nminutes:";
  g_autofree char *file = g_strconcat ("scenarios/", name, SAND_SCENARIO_SUFFIX, NULL);
  g_autofree char *text = sand_text_load_shipped (file);
  const char *line = strstr (text, key);

  return line != NULL ? g_ascii_strtoll (line + strlen (key), NULL, 10) : G_MAXINT;
}

static GArray *
list_scenarios (void)
{
  g_auto (GStrv) shipped = sand_scenario_list_shipped ();
  g_autoptr (GPtrArray) own = sand_list_own_scenarios ();
  GArray *entries = entries_new ();

  for (guint i = 0; shipped[i] != NULL; i++)
    {
      gint64 minutes = peek_minutes (shipped[i]);
      SandGroup group = minutes <= SHORT_MINUTES     ? SAND_GROUP_SHORT
                        : minutes <= EVENING_MINUTES ? SAND_GROUP_EVENING
                                                     : SAND_GROUP_LONG;
      Entry entry = { g_strdup (shipped[i]), minutes, sand_shelf_item_new_for_scenario (shipped[i], group),
                      .thumbnail = SAND_LARGE_THUMBNAIL };

      g_array_append_val (entries, entry);
    }
  for (guint i = 0; i < own->len; i++)
    {
      Entry entry = { g_strdup (own->pdata[i]), i,
                      sand_shelf_item_new_for_scenario (own->pdata[i], SAND_GROUP_OWN),
                      .thumbnail = SAND_SMALL_THUMBNAIL };

      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

void
sand_shelf_read (GListStore *items, GCancellable *cancellable)
{
  Reading games = { g_object_ref (items), .outside = sand_shelf_list_outside () };
  Reading scenarios = { g_object_ref (items), .entries = list_scenarios () };

  read_on (g_memdup2 (&games, sizeof games), cancellable);
  for (guint i = 0; i < scenarios.entries->len; i++)
    g_list_store_append (items, g_array_index (scenarios.entries, Entry, i).item);
  read_on (g_memdup2 (&scenarios, sizeof scenarios), cancellable);
}
