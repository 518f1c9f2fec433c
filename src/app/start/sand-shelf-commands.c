/* What can be done with a game on the start page. Each command is given the path of the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <glib/gstdio.h>

#include "sand-compat.h"
#include "sand-formats.h"
#include "sand-location.h"
#include "sand-save-file.h"
#include "sand-shelf.h"
#include "sand-spare-copy.h"
#include "sand-start-page-private.h"
#include "sand-widgets.h"
#include "sand-workers.h"

#define LONGEST_NAME 120

static GtkWindow *
get_window (SandStartPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* NULL if the window has gone on to something else. */
static SandStartPage *
get_page (GtkWindow *window)
{
  return (SandStartPage *) sand_widget_find (GTK_WIDGET (window), SAND_TYPE_START_PAGE);
}

static SandShelfItem *
find_game (SandStartPage *self, const char *path)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (SandShelfItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (sand_shelf_item_is_game (item) && g_str_equal (sand_shelf_item_get_source (item), path))
        return item;
    }
  return NULL;
}

static void
show_toast (SandStartPage *self, const char *sentence)
{
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* The focus stays with the game's card, or where that was. */
static void
refresh (SandStartPage *self, SandShelfItem *item)
{
  SandGroup was = sand_shelf_item_get_group (item), is;
  guint former = sand_shelf_section_find (self->sections[was], item), position;

  gtk_root_set_focus (GTK_ROOT (get_window (self)), NULL);
  sand_shelf_item_refresh (item);
  sand_start_page_update (self);
  is = sand_shelf_item_get_group (item);
  position = sand_shelf_section_find (self->sections[is], item);
  sand_start_page_focus (self, position != G_MAXUINT ? is : was, position != G_MAXUINT ? position : former);
}

/* Work on files. The task holds the window, which outlives its pages. */

static void
run_in_thread (SandStartPage *self,
               GTaskThreadFunc work,
               GAsyncReadyCallback done,
               gpointer data,
               GDestroyNotify free_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, g_object_ref (get_window (self)));

  g_task_set_task_data (task, data, free_data);
  sand_workers_run (task, work);
}

static void
return_path (GTask *task, char *path, GError *error)
{
  if (path != NULL)
    g_task_return_pointer (task, path, g_free);
  else
    g_task_return_error (task, error);
}

/* The game's own file, or its copy if that is out of reach. */
static char *
dup_readable_path (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_strdup (path) : sand_spare_copy_dup_path (path);
}

/* Renaming */

static void
on_named (GtkWindow *window, const char *response, gpointer data)
{
  g_autoptr (GtkEditable) entry = data;
  SandShelfItem *item = g_object_get_data (G_OBJECT (entry), "item");
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  if (!g_str_equal (response, "rename"))
    return;

  sand_shelf_set_name (sand_shelf_item_get_source (item), *name != '\0' ? name : NULL);
  if (get_page (window) != NULL)
    refresh (get_page (window), item);
}

static void
rename_game (SandStartPage *self, SandShelfItem *item)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "rename", _ ("_Rename"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", sand_shelf_item_get_title (item),
                                   "placeholder-text", sand_shelf_item_get_summary (item)->title,
                                   "max-length", LONGEST_NAME, "activates-default", TRUE, NULL);
  GtkWindow *dialog =
    sand_ask (get_window (self), _ ("Rename the Game"), NULL, responses, on_named, g_object_ref_sink (entry));

  g_object_set_data_full (G_OBJECT (entry), "item", g_object_ref (item), g_object_unref);
  sand_widget_set_name (entry, _ ("Name"));
  g_object_set (dialog, "extra-child", entry, "default-response", "rename", NULL);
  gtk_widget_grab_focus (entry);
}

/* Duplicating */

typedef struct
{
  char *path, *name;
  SandGameSummary *summary;
} Duplicate;

static void
duplicate_free (gpointer data)
{
  Duplicate *duplicate = data;

  g_free (duplicate->path);
  g_free (duplicate->name);
  g_clear_pointer (&duplicate->summary, sand_game_summary_free);
  g_free (duplicate);
}

static void
duplicate_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Duplicate *duplicate = data;
  g_autofree char *file = dup_readable_path (duplicate->path);
  GError *error = NULL;
  char *path = sand_save_duplicate (file, duplicate->path, &error);

  if (path != NULL)
    duplicate->summary = sand_game_summary_new_for_game (path, TRUE);
  return_path (task, path, error);
}

static void
on_duplicated (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  Duplicate *duplicate = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer (G_TASK (result), &error);
  SandStartPage *self = get_page (window);

  if (path == NULL)
    {
      sand_show_alert (window, _ ("The Game Could Not Be Copied"), error->message);
      return;
    }

  sand_shelf_forget (path, NULL);
  sand_shelf_set_name (path, duplicate->name);
  if (self != NULL && find_game (self, path) == NULL)
    {
      g_autoptr (SandShelfItem) item =
        sand_shelf_item_new_for_game (path, g_steal_pointer (&duplicate->summary), FALSE);
      g_autofree char *sentence = sand_format (N_ ("“{game}” is on the shelf"), duplicate->name);

      g_list_store_insert (self->items, 0, item);
      refresh (self, item);
      show_toast (self, sentence);
    }
}

static void
duplicate_game (SandStartPage *self, SandShelfItem *item)
{
  Duplicate *duplicate = g_new0 (Duplicate, 1);

  duplicate->path = g_strdup (sand_shelf_item_get_source (item));
  duplicate->name = sand_format (N_ ("{game} (copy)"), sand_shelf_item_get_title (item));
  run_in_thread (self, duplicate_in_thread, on_duplicated, duplicate, duplicate_free);
}

/* A game that is out of reach */

static void
adopt_in_thread (GTask *task, gpointer object, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  char *adopted = sand_spare_copy_adopt (path, &error);

  return_path (task, adopted, error);
}

static void
on_adopted (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer (G_TASK (result), &error);

  if (path == NULL)
    {
      sand_show_alert (window, _ ("The Game Could Not Be Copied"), error->message);
      return;
    }

  sand_shelf_forget (path, NULL);
  sand_shelf_forget (g_task_get_task_data (G_TASK (result)), path);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-source", "^ay", path);
}

/* Once the game has been opened where it is now, the shelf knows it by its copy and drops the old card. */
static void
on_whereabouts_answered (GtkWindow *window, const char *response, gpointer data)
{
  g_autofree char *path = data;

  if (g_str_equal (response, "find"))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open", NULL);
  else if (g_str_equal (response, "copy") && get_page (window) != NULL)
    run_in_thread (get_page (window), adopt_in_thread, on_adopted, g_steal_pointer (&path), g_free);
}

static void
find_missing (SandStartPage *self, SandShelfItem *item)
{
  const char *path = sand_shelf_item_get_source (item);
  g_autofree char *copy = sand_spare_copy_dup_path (path), *file = sand_file_dup_display_name (path);
  gboolean copied = g_file_test (copy, G_FILE_TEST_IS_REGULAR);
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "find", _ ("_Find It…"), ADW_RESPONSE_SUGGESTED },
    { copied ? "copy" : NULL, _ ("_Go On in the Copy"), ADW_RESPONSE_DEFAULT },
    { 0 },
  };
  g_autofree char *body = sand_format (
    copied ? N_ ("“{file}” has moved, or can no longer be reached from here. Sandtable has a copy "
                 "with every step that was taken on this computer.")
           : N_ ("“{file}” has moved, or can no longer be reached from here."),
    file);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-source", "^ay", path);
  else
    sand_ask (get_window (self), _ ("Where Is the Game?"), body, responses, on_whereabouts_answered,
              g_strdup (path));
}

static void
show_folder (SandStartPage *self, SandShelfItem *item)
{
  sand_show_folder_of (get_window (self), sand_shelf_item_get_source (item));
}

/* The bin */

static void
bin (SandStartPage *self, SandShelfItem *item)
{
  g_autofree char *sentence = sand_format (N_ ("“{game}” is in the bin"), sand_shelf_item_get_title (item));

  if (sand_shelf_item_get_group (item) == SAND_GROUP_BIN)
    return;

  sand_shelf_set_in_bin (sand_shelf_item_get_source (item), TRUE);
  g_ptr_array_add (self->binned, g_object_ref (item));
  refresh (self, item);
  show_toast (self, sentence);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_action_name (self->toast, "start.undo");
  adw_toast_set_timeout (self->toast, 15);
}

static void
put_back (SandStartPage *self, SandShelfItem *item)
{
  g_autofree char *sentence = sand_format (N_ ("“{game}” is on the shelf"), sand_shelf_item_get_title (item));

  sand_shelf_set_in_bin (sand_shelf_item_get_source (item), FALSE);
  refresh (self, item);
  show_toast (self, sentence);
  g_ptr_array_remove (self->binned, item);
}

static void
undo_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandStartPage *self = SAND_START_PAGE (widget);

  if (self->binned->len > 0)
    put_back (self, self->binned->pdata[self->binned->len - 1]);
}

/* It is held meanwhile, which fails if another program is playing it. */
static gboolean
trash (const char *path, GError **error)
{
  g_autofree char *readable = dup_readable_path (path), *copy = sand_spare_copy_dup_path (path);
  g_autoptr (GFile) file = g_file_new_for_path (readable), spare = g_file_new_for_path (copy);
  g_autoptr (GString) lines = NULL;
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (SandSaveFile) held = sand_save_file_open (readable, 0, &lines, &obstacle);

  if (g_error_matches (obstacle, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return FALSE;
    }
  if (g_file_test (readable, G_FILE_TEST_EXISTS) && !g_file_trash (file, NULL, error))
    return FALSE;

  /* The spare copy may have steps that the file has lost. */
  return !g_file_test (copy, G_FILE_TEST_EXISTS) || g_file_trash (spare, NULL, error);
}

/* It leaves in @data the paths of those that have gone, and reports the first that would not. */
static void
empty_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GPtrArray *paths = data;
  GError *error = NULL;

  for (guint i = paths->len; i-- > 0;)
    if (!trash (paths->pdata[i], error == NULL ? &error : NULL))
      g_ptr_array_remove_index (paths, i);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_emptied (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  GPtrArray *paths = g_task_get_task_data (G_TASK (result));
  SandStartPage *self = get_page (window);
  g_autoptr (GError) error = NULL;

  for (guint i = 0, position; i < paths->len; i++)
    {
      SandShelfItem *item = self != NULL ? find_game (self, paths->pdata[i]) : NULL;

      sand_shelf_forget (paths->pdata[i], NULL);
      if (item != NULL && g_list_store_find (self->items, item, &position))
        g_list_store_remove (self->items, position);
    }
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    sand_show_alert (window, _ ("Some Games Are Still in the Bin"), error->message);
}

static void
on_emptying_answered (GtkWindow *window, const char *response, gpointer data)
{
  g_autoptr (GPtrArray) paths = data;
  SandStartPage *self = get_page (window);

  if (self == NULL || !g_str_equal (response, "empty"))
    return;

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_ptr_array_set_size (self->binned, 0);
  run_in_thread (self, empty_in_thread, on_emptied, g_steal_pointer (&paths),
                 (GDestroyNotify) g_ptr_array_unref);
}

static void
empty_bin_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandStartPage *self = SAND_START_PAGE (widget);
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "empty", _ ("_Empty the Bin"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *body = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (SandShelfItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (sand_shelf_item_get_group (item) == SAND_GROUP_BIN)
        g_ptr_array_add (paths, g_strdup (sand_shelf_item_get_source (item)));
    }
  body = sand_format (NP_ ("The file of {n} game goes to the desktop’s wastebasket.",
                           "The files of {n} games go to the desktop’s wastebasket."),
                      paths->len);
  sand_ask (get_window (self), _ ("Empty the Bin?"), body, responses, on_emptying_answered, paths);
}

static const struct
{
  const char *name;
  void (*run) (SandStartPage *self, SandShelfItem *item);
} commands[] = {
  { "start.bin", bin },           { "start.duplicate", duplicate_game }, { "start.find", find_missing },
  { "start.put-back", put_back }, { "start.rename", rename_game },       { "start.show-folder", show_folder },
};

static void
run_command (GtkWidget *widget, const char *name, GVariant *path)
{
  SandShelfItem *item = find_game (SAND_START_PAGE (widget), g_variant_get_bytestring (path));

  for (guint i = 0; item != NULL && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      commands[i].run (SAND_START_PAGE (widget), item);
}

void
sand_start_page_install_commands (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, "ay", run_command);
  gtk_widget_class_install_action (widget_class, "start.empty-bin", NULL, empty_bin_cb);
  gtk_widget_class_install_action (widget_class, "start.undo", NULL, undo_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "start.undo", NULL);
}
