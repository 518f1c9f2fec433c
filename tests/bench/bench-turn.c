/* The shots, declarations and charges of a large turn, typed on the sheets of the umpire's window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "keyboard.h"
#include "sand-application.h"
#include "sand-recall.h"
#include "sand-sheet-list.h"
#include "sand-unit-sheet.h"
#include "sand-window.h"
#include "turn.h"

#define KEYS_ROW "turn 6 of grand-battle, keys"
#define WAIT_ROW "turn 6 of grand-battle, 95th-percentile key"
#define MOST_KEYS 2000

typedef struct
{
  BenchKeyboard keyboard;
  SandGame *game;
  GtkWidget *sheet;
  SandPiece *last_target;
} Umpire;

static gpointer
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

/* How many presses of Down would select the unit's row, or -1. */
static int
count_rows_down_to (Umpire *self, SandPiece *unit)
{
  GtkSelectionModel *rows = gtk_list_view_get_model (find_widget (self->sheet, GTK_TYPE_LIST_VIEW));
  int count = 0;

  for (guint i = gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (rows));
       i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (rows), i);

      if (SAND_IS_SHEET_ROW (item) && sand_sheet_row_get_piece (SAND_SHEET_ROW (item)) == unit)
        return count;
      count += SAND_IS_SHEET_ROW (item);
    }
  return -1;
}

/* Whether the row, with the words so far, has an argument other than as it is @called. */
static gboolean
differs (SandRequest *row, SandRequest *called, const char *name)
{
  if (sand_action_find_argument (sand_request_get_action (row), sand_key_named (name)) < 0
      || sand_value_equal (sand_request_get (row, sand_key_named (name)),
                           sand_request_get (called, sand_key_named (name))))
    return FALSE;

  sand_request_set (row, sand_key_named (name),
                    sand_value_ref (sand_request_get (called, sand_key_named (name))));
  sand_request_recall (row);
  return TRUE;
}

/* The words that follow the target: only what the row does not have already. */
static char *
dup_facts (SandRequest *row, SandRequest *called, const BenchCommand *command)
{
  GString *text = g_string_new (NULL);

  if (differs (row, called, "range"))
    g_string_append_printf (text, " %g",
                            sand_value_get_number (sand_request_get (row, sand_key_named ("range"))));
  if (differs (row, called, "aim"))
    g_string_append_printf (text, " %.2s",
                            sand_value_get_text (sand_request_get (row, sand_key_named ("aim"))));
  if (differs (row, called, "cover"))
    g_string_append_printf (text, " %.3s",
                            sand_value_get_text (sand_request_get (row, sand_key_named ("cover"))));
  if (differs (row, called, "obstacle"))
    g_string_append_printf (
      text, " obstacle=%s",
      sand_value_get_boolean (sand_request_get (row, sand_key_named ("obstacle"))) ? "yes" : "no");
  for (guint i = 0; command->dice[i] != NULL; i++)
    g_string_append_printf (text, " %.*s", (int) strcspn (command->dice[i], "/"), command->dice[i]);

  return g_string_free (text, FALSE);
}

/* The unit is reached by Down if that is no longer than its number. */
static void
key_in (Umpire *self, const BenchCommand *command)
{
  g_autoptr (SandRequest) called = bench_command_dup_request (command, self->game);
  g_autoptr (SandRequest) row = sand_request_new (self->game, sand_request_get_action (called));
  SandPiece *unit = sand_request_get_piece (called, ARG_PIECE),
            *target = sand_request_get_piece (called, ARG_TARGET);
  int down = count_rows_down_to (self, unit);
  gboolean by_number = down < 0 || down > 3, new_target, has_target;
  g_autofree char *facts = NULL;

  sand_request_set_piece (row, ARG_PIECE, unit);
  sand_request_recall (row);
  has_target = sand_request_get_piece (row, ARG_TARGET) != NULL;
  new_target = differs (row, called, "target");
  facts = dup_facts (row, called, command);

  if (by_number)
    bench_keyboard_type (&self->keyboard, "%d ", sand_piece_get_number (unit));
  for (int i = 0; i < down && !by_number; i++)
    bench_keyboard_press (&self->keyboard, "Down");

  if (!has_target && target == self->last_target)
    bench_keyboard_type (&self->keyboard, "=%s", facts + (*facts == ' '));
  else if (new_target)
    bench_keyboard_type (&self->keyboard, "%s%d%s", by_number ? "" : " ", sand_piece_get_number (target),
                         facts);
  else
    bench_keyboard_type (&self->keyboard, "%s", facts + (*facts == ' '));
  self->last_target = target;
}

static void
play (Umpire *self, const BenchCommand *command)
{
  SandHistory *history = sand_game_get_history (self->game);
  guint n_steps = sand_history_get_length (history);

  if (!command->keyed)
    {
      g_autoptr (SandRequest) request = bench_command_dup_request (command, self->game);

      bench_perform (request);
      return;
    }

  if (!gtk_widget_get_visible (self->sheet))
    bench_keyboard_press (&self->keyboard, "F2");
  key_in (self, command);
  if (command->forced)
    bench_keyboard_press (&self->keyboard, "alt+a");
  /* After a charge's distance, a second Enter leaves its dice to the program. */
  for (int i = 0; i < 2 && sand_history_get_length (history) == n_steps; i++)
    bench_keyboard_press (&self->keyboard, "Return");
  if (sand_history_get_length (history) != n_steps + 1)
    g_error ("The keys for “%s” took no step", g_strjoinv (" ", command->words));
}

/* Gives the wait of each key. */
static GArray *
play_in_window (BenchTurn *turn, const char *path)
{
  g_autoptr (GApplication) application = sand_application_new ();
  g_autoptr (SandSave) save = bench_turn_begin (turn, path);
  Umpire umpire = { .game = sand_save_get_game (save) };
  SandWindow *window;

  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, NULL);
  window = sand_window_new (GTK_APPLICATION (application));
  gtk_window_set_default_size (GTK_WINDOW (window), BENCH_WIDTH, BENCH_HEIGHT);
  sand_window_play (window, save);
  gtk_window_present (GTK_WINDOW (window));
  /* The floor's window has no frame, and nor has one that is maximised on a desktop. A bare X server gets
   * libadwaita's stand-in for a frame: three shadows, each as large as the window. */
  gtk_widget_remove_css_class (GTK_WIDGET (window), "solid-csd");
  bench_rest (1000);

  umpire.sheet = find_widget (GTK_WIDGET (window), SAND_TYPE_UNIT_SHEET);
  bench_keyboard_init (&umpire.keyboard, GTK_WIDGET (window));
  for (guint i = 0; i < turn->commands->len; i++)
    play (&umpire, &g_array_index (turn->commands, BenchCommand, i));

  sand_save_flush (save, NULL);
  gtk_window_destroy (GTK_WINDOW (window));
  return umpire.keyboard.waits;
}

static void
play_by_commands (BenchTurn *turn, const char *path)
{
  g_object_unref (bench_turn_begin (turn, path));
  for (guint i = 0; i < turn->commands->len; i++)
    {
      const BenchCommand *command = &g_array_index (turn->commands, BenchCommand, i);
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_autofree char *dice = g_strjoinv (",", command->dice);
      g_auto (GStrv) argv = NULL;

      g_strv_builder_add_many (builder, CLI_PROGRAM, "do", path, NULL);
      g_strv_builder_addv (builder, (const char **) command->words);
      if (*dice != '\0')
        g_strv_builder_add_many (builder, "--dice", dice, NULL);
      if (command->forced)
        g_strv_builder_add (builder, "--force");
      argv = g_strv_builder_end (builder);
      g_free (bench_run ((const char *const *) argv));
    }
}

static void
check_states (const char *by_keys, const char *by_commands)
{
  g_autofree char *keyed = bench_run ((const char *[]){ CLI_PROGRAM, "show", by_keys, "--json", NULL });
  g_autofree char *commanded =
    bench_run ((const char *[]){ CLI_PROGRAM, "show", by_commands, "--json", NULL });

  if (!g_str_equal (keyed, commanded))
    g_error ("The keys did not reach the state that the commands gave");
}

static guint
count_commands (BenchTurn *turn, const char *action)
{
  guint count = 0;

  for (guint i = 0; i < turn->commands->len; i++)
    count += g_str_equal (g_array_index (turn->commands, BenchCommand, i).words[0], action);
  return count;
}

static double
get_slow_wait (gpointer waits)
{
  return bench_percentile (waits, 0.95);
}

int
main (int argc, char **argv)
{
  g_autofree char *by_keys = g_build_filename (g_get_home_dir (), "by-keys" SAND_SAVE_SUFFIX, NULL);
  g_autofree char *by_commands = g_build_filename (g_get_home_dir (), "by-commands" SAND_SAVE_SUFFIX, NULL);
  g_autoptr (BenchTurn) turn = NULL;
  g_autoptr (GArray) waits = NULL;

  bench_init (argc, argv);
  if (!bench_wants (KEYS_ROW) && !bench_wants (WAIT_ROW))
    return 0;

  turn = bench_turn_new ();
  waits = play_in_window (turn, by_keys);
  bench_compare ((BenchRow){ WAIT_ROW, "ms", 2 }, (BenchProbe){ get_slow_wait, waits }, bench_floor_frame);
  if (!bench_wants (KEYS_ROW))
    return 0;

  play_by_commands (turn, by_commands);
  check_states (by_keys, by_commands);
  g_print ("%-50s %8u for %u declarations, %u shots and %u charges, as through “do”  target %d: %s\n",
           KEYS_ROW, waits->len, count_commands (turn, "declare"), count_commands (turn, "fire"),
           count_commands (turn, "charge"), MOST_KEYS, waits->len <= MOST_KEYS ? "met" : "MISSED");
  return 0;
}
