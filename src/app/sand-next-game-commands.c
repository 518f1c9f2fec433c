/* Going from one game to another in a window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-next-game-commands.h"

#include <glib/gi18n.h>

#include "sand-carry-over.h"
#include "sand-compat.h"
#include "sand-encoding-dialog.h"
#include "sand-field.h"
#include "sand-location.h"
#include "sand-shelf.h"

/* A new game that waits, on its window, for the umpire to find a file that its scenario names. */
#define WAITING "waiting-for-file"

typedef struct
{
  SandScenario *scenario;
  SandGame *earlier; /* may be NULL */
  char *missing;
} Start;

static void
start_free (gpointer data)
{
  Start *start = data;

  sand_scenario_free (start->scenario);
  g_clear_object (&start->earlier);
  g_free (start->missing);
  g_free (start);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Start, start_free)

static SandSave *
get_save (gpointer window)
{
  SandPlayPage *page = sand_window_get_play_page (window);

  return page != NULL ? sand_play_page_get_save (page) : NULL;
}

/* The open game is left only once it is safely on the disk. */
static gboolean
go_to (gpointer window, SandSave *save, SandSequel sequel, GError **error)
{
  sand_fields_flush (window);
  if (save == NULL || (get_save (window) != NULL && !sand_save_flush (get_save (window), error)))
    return FALSE;

  sand_window_play_on (window, save, sequel);

  return TRUE;
}

static void
ask_to_find (gpointer window, const char *heading, const char *body, SandAnswered answered)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "find", _ ("_Find It…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  sand_ask (window, heading, body, responses, answered, NULL);
}

static void
fight_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) battle =
    sand_save_flush (get_save (window), &error) ? sand_stage_battle (get_save (window), &error) : NULL;

  if (!go_to (window, battle, SAND_SEQUEL_NEXT, &error))
    sand_show_alert (GTK_WINDOW (window), _ ("The Battle Could Not Be Set Up"), error->message);
}

static void
bring_back_to (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) campaign = NULL;
  g_autoptr (SandRequest) request = NULL;

  if (get_save (window) == NULL || g_file_peek_path (file) == NULL)
    return;

  campaign = sand_save_open (g_file_peek_path (file), SAND_SAVE_PLAY, &error);
  if (campaign != NULL)
    request =
      sand_recall_battle (sand_save_get_game (campaign), sand_save_get_game (get_save (window)), &error);

  if (request != NULL && go_to (window, campaign, SAND_SEQUEL_RETURN, &error))
    sand_session_unfold (sand_play_page_get_session (sand_window_get_play_page (SAND_WINDOW (window))),
                         request);
  else
    sand_show_alert (window, _ ("The Result Cannot Be Brought Back"), error->message);
}

static void
on_campaign_missing (GtkWindow *window, const char *response, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *folder = sand_save_dup_games_folder ();

  gtk_file_filter_set_name (filter, _ ("Saved Games"));
  gtk_file_filter_add_pattern (filter, "*" SAND_SAVE_SUFFIX);
  if (g_str_equal (response, "find"))
    sand_choose_file_to_open (window, filter, folder, bring_back_to);
}

/* A saved game is not trusted to name a file, unless it is one that has been played here. */
static const char *
find_campaign (gpointer window)
{
  const char *path = sand_get_campaign_path (sand_save_get_game (get_save (window)));

  return path != NULL && sand_shelf_knows (path) && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? path : NULL;
}

gboolean
sand_window_return_to_campaign (SandWindow *window)
{
  const char *path = get_save (window) != NULL ? find_campaign (window) : NULL;
  g_autoptr (SandSave) campaign = path != NULL ? sand_save_open (path, SAND_SAVE_PLAY, NULL) : NULL;

  return campaign != NULL && go_to (window, campaign, SAND_SEQUEL_RETURN, NULL);
}

static void
bring_back_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *path = find_campaign (window);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    bring_back_to (GTK_WINDOW (window), file);
  else
    ask_to_find (window, _ ("Where Is the Campaign?"),
                 _ ("Its file has moved, or has not been opened here lately."), on_campaign_missing);
}

static void
begin (GtkWindow *window, const Start *start)
{
  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (start->scenario));
  g_autoptr (SandGame) game = sand_scenario_start (start->scenario, sand_seed_new (), problems);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) save =
    sand_problems_propagate (problems, &error) ? sand_save_new (game, start->scenario) : NULL;

  if (save == NULL || (start->earlier != NULL && !sand_game_carry_over (game, start->earlier, &error))
      || !go_to (window, save, start->earlier != NULL ? SAND_SEQUEL_NEXT : SAND_SEQUEL_NONE, &error))
    sand_show_alert (window, _ ("The Game Could Not Be Started"), error->message);
}

static void start_next_game (GtkWindow *window, const char *source, const char *encoding);
static void start_afresh (GtkWindow *window, const char *source, const char *encoding);

static void
on_missing_file_chosen (GtkWindow *window, GFile *file)
{
  g_autoptr (Start) start = g_object_steal_data (G_OBJECT (window), WAITING);
  const char *found = sand_file_get_local_path (window, file), *path, *encoding;
  g_autoptr (GError) error = NULL;

  if (start == NULL || found == NULL)
    return;

  path = sand_scenario_get_path (start->scenario);
  encoding = sand_scenario_get_encoding (start->scenario);
  if (!sand_file_remember_neighbour (path, start->missing, found, &error))
    sand_show_alert (window, _ ("The Game Could Not Be Started"), error->message);
  else if (start->earlier != NULL)
    start_next_game (window, path, encoding);
  else
    {
      g_autoptr (SandGameLoader) loader = sand_game_loader_new (path, encoding);

      sand_window_await (SAND_WINDOW (window), loader);
    }
}

static void
on_rule_set_missing (GtkWindow *window, const char *response, gpointer data)
{
  if (g_str_equal (response, "find"))
    sand_choose_file (window, _ ("Where Is the Rule Set?"), _ ("Rule Sets"), "yaml yml",
                      on_missing_file_chosen);
}

static void
on_picture_missing (GtkWindow *window, const char *response, gpointer data)
{
  if (g_str_equal (response, "find"))
    sand_choose_file (window, _ ("Where Is the Picture?"), _ ("Pictures"), "png jpg jpeg svg webp",
                      on_missing_file_chosen);
  else if (g_str_equal (response, "go-without"))
    {
      g_autoptr (Start) start = g_object_steal_data (G_OBJECT (window), WAITING);

      if (start != NULL)
        begin (window, start);
    }
}

static void
ask_for_rule_set (GtkWindow *window, const char *name)
{
  g_autofree char *body =
    sand_format (N_ ("This scenario keeps its rules in “{file}”, which cannot be read from here."), name);

  ask_to_find (window, _ ("Where Is the Rule Set?"), body, on_rule_set_missing);
}

static void
ask_for_picture (GtkWindow *window, const char *name)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "go-without", _ ("_Play Without It"), ADW_RESPONSE_DEFAULT },
    { "find", _ ("_Find It…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *body = sand_format (
    N_ ("This scenario keeps its map’s picture in “{file}”, which cannot be read from here."), name);

  sand_ask (window, _ ("Where Is the Picture?"), body, responses, on_picture_missing, NULL);
}

/* With no @source, it is the open game's own scenario. */
static void
start_scenario (GtkWindow *window, const char *source, const char *encoding, SandGame *earlier)
{
  g_autoptr (GError) error = NULL;
  SandScenario *scenario = source != NULL ? sand_scenario_load (source, encoding, &error)
                                          : sand_save_dup_scenario (get_save (window));
  g_autoptr (Start) start = NULL;

  if (scenario == NULL || !sand_scenario_check_encoding (scenario, &error))
    {
      g_clear_pointer (&scenario, sand_scenario_free);
      if (!sand_ask_for_encoding (window, error, source, earlier != NULL ? start_next_game : start_afresh))
        sand_show_alert (window, _ ("The File Could Not Be Opened"), error->message);
      return;
    }

  start =
    g_memdup2 (&(Start){ scenario, earlier != NULL ? g_object_ref (earlier) : NULL, NULL }, sizeof *start);
  if (sand_scenario_get_path (scenario) != NULL
      && (start->missing = sand_scenario_dup_missing_rule_set (scenario)) != NULL)
    ask_for_rule_set (window, start->missing);
  else if ((start->missing = sand_scenario_dup_unreached_picture (scenario)) != NULL)
    ask_for_picture (window, start->missing);
  else
    begin (window, start);

  if (start->missing != NULL)
    g_object_set_data_full (G_OBJECT (window), WAITING, g_steal_pointer (&start), start_free);
}

static void
start_next_game (GtkWindow *window, const char *source, const char *encoding)
{
  if (get_save (window) != NULL)
    start_scenario (window, source, encoding, sand_save_get_game (get_save (window)));
}

static void
start_afresh (GtkWindow *window, const char *source, const char *encoding)
{
  start_scenario (window, source, encoding, NULL);
}

static void
on_next_game_chosen (GtkWindow *window, GFile *file)
{
  if (g_file_peek_path (file) != NULL)
    start_next_game (window, g_file_peek_path (file), NULL);
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *source = parameter != NULL ? g_variant_get_string (parameter, NULL) : NULL;

  if (g_strcmp0 (source, "") == 0)
    sand_choose_file (window, _ ("Open a Game or a Scenario"), _ ("Scenarios"), "sandscenario yaml yml",
                      on_next_game_chosen);
  else
    start_next_game (window, source, NULL);
}

void
sand_window_add_next_game_actions (SandWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "bring-back", .activate = bring_back_cb },
    { .name = "fight", .activate = fight_cb },
    { .name = "play-again", .activate = play_on_cb },
    { .name = "play-on", .activate = play_on_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}

void
sand_window_ask_for_files (SandWindow *window, const char *source, const char *encoding)
{
  start_afresh (GTK_WINDOW (window), source, encoding);
}
