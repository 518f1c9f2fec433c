/* The ways into the editor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-open-in-editor.h"

#include "sand-compat.h"
#include "sand-encoding-dialog.h"
#include "sand-field.h"
#include "sand-registry.h"

typedef struct
{
  char *source;
  const char *encoding;
} Offer;

static void edit_source (GtkWindow *window, const char *source, const char *encoding);

static void
new_scenario_cb (GSimpleAction *action, GVariant *rules, gpointer window)
{
  g_autofree char *text = sand_scenario_dup_template (g_variant_get_string (rules, NULL));
  g_autoptr (SandDocument) document = text != NULL ? sand_document_new (text, NULL) : NULL;

  if (document != NULL)
    sand_window_edit (window, document);
}

static void
finish_opening (GAsyncResult *result, SandWait *wait, const char *source, const char *failure)
{
  SandWindow *window = sand_wait_end (wait);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandDocument) document = window != NULL ? sand_document_open_finish (result, &error) : NULL;

  if (document != NULL)
    sand_window_edit (window, document);
  else if (window != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
           && !sand_ask_for_encoding (GTK_WINDOW (window), error, source, edit_source))
    sand_show_alert (GTK_WINDOW (window), failure, error->message);
}

static void
on_opened (GObject *object, GAsyncResult *result, gpointer wait)
{
  finish_opening (result, wait, sand_document_open_get_source (result), _ ("The File Could Not Be Opened"));
}

static SandWait *
wait_for_editor (SandWindow *window)
{
  return sand_window_wait (window, _ ("Opening the scenario…"));
}

static void
edit_source (GtkWindow *window, const char *source, const char *encoding)
{
  if (source != NULL)
    sand_document_open_async (source, encoding, sand_window_expect_document (SAND_WINDOW (window)), on_opened,
                              wait_for_editor (SAND_WINDOW (window)));
}

static void
edit_source_cb (GSimpleAction *action, GVariant *source, gpointer window)
{
  edit_source (window, g_variant_get_bytestring (source), NULL);
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  edit_source (window, sand_file_get_local_path (window, file), NULL);
}

static void
edit_file_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  sand_choose_file (window, _ ("Edit a Scenario"), _ ("Scenarios"), "sandscenario yaml yml", on_file_chosen);
}

static void
on_game_opened (GObject *object, GAsyncResult *result, gpointer wait)
{
  finish_opening (result, wait, NULL, _ ("The Game Could Not Be Made into a Scenario"));
}

static void
edit_game_cb (GSimpleAction *action, GVariant *as_it_stands, gpointer window)
{
  SandPlayPage *page = sand_window_get_play_page (window);

  sand_fields_flush (window);
  if (page != NULL)
    sand_document_open_game_async (sand_play_page_get_save (page), g_variant_get_boolean (as_it_stands),
                                   sand_window_expect_document (window), on_game_opened,
                                   wait_for_editor (window));
}

static void
on_offer_answered (GtkWindow *window, const char *response, gpointer data)
{
  g_autofree Offer *offer = data;

  if (g_str_equal (response, "edit"))
    edit_source (window, offer->source, offer->encoding);
  g_free (offer->source);
}

void
sand_window_offer_to_edit (SandWindow *window, const char *source, const char *encoding, const GError *error)
{
  const SandResponse responses[] = { { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT },
                                     { "edit", _ ("_Edit Scenario"), ADW_RESPONSE_SUGGESTED },
                                     { 0 } };

  if (g_error_matches (error, SAND_ERROR, SAND_ERROR_INVALID) && !g_str_has_suffix (source, SAND_SAVE_SUFFIX))
    sand_ask (GTK_WINDOW (window), _ ("The File Could Not Be Opened"), error->message, responses,
              on_offer_answered,
              g_memdup2 (&(Offer){ g_strdup (source), g_intern_string (encoding) }, sizeof (Offer)));
  else
    sand_show_alert (GTK_WINDOW (window), _ ("The File Could Not Be Opened"), error->message);
}

void
sand_window_add_editor_actions (SandWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "edit-file", .activate = edit_file_cb },
    { .name = "edit-game", .activate = edit_game_cb, .parameter_type = "b" },
    { .name = "edit-source", .activate = edit_source_cb, .parameter_type = "ay" },
    { .name = "new-scenario", .activate = new_scenario_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
