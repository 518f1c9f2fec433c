/* What a piece has begun with its go.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-task.h"

static const SandChoice tasks[] = {
  { "none", N_ ("Nothing") }, { "move", N_ ("Move") },     { "rough-move", N_ ("Move in Rough Ground") },
  { "load", N_ ("Load") },    { "unload", N_ ("Unload") }, {},
};

static const SandProperty properties[] = {
  { "task-begun", N_ ("Task Begun"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .choices = tasks },
  { "task-begun-at", N_ ("When It Was Begun"), .type = SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

/* Where the sequence of play stands, by whichever of these the game has. */
static char *
dup_moment (SandGame *game)
{
  static const gconstpointer names[] = { KEY_TURN, KEY_PHASE, KEY_CARD, KEY_CARDS_LEFT };
  GString *moment = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SandValue) value =
        sand_find_property (game, names[i]) != NULL ? sand_dup (game, names[i]) : NULL;
      g_autofree char *text = sand_value_to_text (value);

      g_string_append_printf (moment, "%s/", text);
    }

  return g_string_free (moment, FALSE);
}

SandTask
sand_get_task (SandPiece *piece)
{
  g_autofree char *now = sand_has (piece, KEY_TASK_BEGUN) ? dup_moment (sand_get_game (piece)) : NULL;

  return now != NULL && g_strcmp0 (now, sand_get_text (piece, KEY_TASK_BEGUN_AT)) == 0
           ? (SandTask) sand_get_choice (piece, KEY_TASK_BEGUN)
           : SAND_TASK_NONE;
}

void
sand_set_task (SandResolution *r, SandPiece *piece, SandTask task)
{
  g_autofree char *now = NULL;

  if (task == SAND_TASK_NONE)
    {
      sand_unset (r, piece, KEY_TASK_BEGUN);
      sand_unset (r, piece, KEY_TASK_BEGUN_AT);
      return;
    }

  now = dup_moment (sand_get_game (piece));
  sand_set_choice (r, piece, KEY_TASK_BEGUN, task);
  sand_set_text (r, piece, KEY_TASK_BEGUN_AT, now);
}

void
sand_carry_on_task (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_get_boolean (game, KEY_OVER))
    sand_unset (r, game, KEY_RESULT);
}

void
sand_add_tasks (SandRules *rules, SandKinds kinds)
{
  sand_extend_kinds (rules, kinds, properties);
}
