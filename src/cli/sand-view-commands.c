/* show, log and actions: the commands that only look at a game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"

static void
on_set_aside (SandHistory *history, guint id)
{
  g_autofree char *sentence = sand_format (
    N_ ("What could have been redone has been set aside. “restore GAME {id}” brings it back."), id);

  sand_print_error ("%s", sentence);
}

static void
on_notice (SandSave *save, const char *sentence)
{
  sand_print_error ("%s", sentence);
}

SandSave *
sand_cli_open (const char *path, SandSaveMode mode, GError **error)
{
  SandSave *save = sand_save_open (path, mode, error);

  if (save == NULL)
    return NULL;

  if (sand_save_get_damage (save) != NULL)
    sand_print_error ("%s", sand_save_get_damage (save));
  g_signal_connect (save, "replaced", G_CALLBACK (on_notice), NULL);
  g_signal_connect (sand_game_get_history (sand_save_get_game (save)), "set-aside", G_CALLBACK (on_set_aside),
                    NULL);
  return save;
}

SandView *
sand_cli_dup_view (SandGame *game, const SandInvocation *invocation, GError **error)
{
  return invocation->as != NULL ? sand_view_new_by_name (game, invocation->as, error)
                                : sand_view_new_for_umpire (game);
}

static SandView *
open_view (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_READ, error);

  return save != NULL ? sand_cli_dup_view (sand_save_get_game (save), invocation, error) : NULL;
}

static void
print_values (SandView *view, SandAnyEntity entity, const char *indent)
{
  const SandKind *kind = sand_get_kind (entity);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      g_autoptr (SandValue) value = sand_view_dup (view, entity, sand_key_named (property->name));
      g_autofree char *text = sand_value_to_text (value);

      if (*text == '\0' || property->flags & SAND_INTERNAL || sand_words_include ("name side", property->name)
          || (property->type == SAND_VALUE_BOOLEAN && !sand_value_get_boolean (value)))
        continue;

      g_string_append_printf (line, "%s%s=%s", line->len > 0 ? "  " : "", property->name,
                              g_strchomp (g_strdelimit (text, "\n", ' ')));
    }

  if (line->len > 0)
    sand_print ("%s%s", indent, line->str);
}

static void
print_side (SandView *view, SandSide *side, GPtrArray *pieces)
{
  gboolean headed = side != NULL;

  if (side != NULL)
    {
      sand_print ("\n%s (%s)", sand_get_name (side), sand_get_id (side));
      print_values (view, side, "  ");
    }

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];
      g_autofree char *description = NULL;

      if (sand_piece_get_side (piece) != side)
        continue;
      if (!headed)
        sand_print ("\n%s", _ ("On no side"));
      headed = TRUE;

      description = sand_view_describe (view, piece);
      sand_print ("  %s (%s): %s", sand_get_name (piece), sand_get_id (piece), description);
      print_values (view, piece, "      ");
    }
}

static void
print_row (GStrv cells, const glong *widths)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; cells[i] != NULL; i++)
    g_string_append_printf (line, "  %s%*s", cells[i], (int) (widths[i] - g_utf8_strlen (cells[i], -1)), "");

  sand_print ("%s", g_strchomp (line->str));
}

void
sand_print_report (const SandReport *report)
{
  g_autofree glong *widths = g_new0 (glong, g_strv_length (report->columns));

  for (guint row = 0; row <= report->rows->len; row++)
    {
      GStrv cells = row < report->rows->len ? report->rows->pdata[row] : report->columns;

      for (guint i = 0; cells[i] != NULL; i++)
        widths[i] = MAX (widths[i], g_utf8_strlen (cells[i], -1));
    }

  sand_print ("\n%s", report->title);
  print_row (report->columns, widths);
  for (guint row = 0; row < report->rows->len; row++)
    print_row (report->rows->pdata[row], widths);
}

static void
print_state (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);

  sand_print ("%s\n", sand_game_get_title (game));
  sand_print_prompt (view);
  print_values (view, game, "  ");
  print_values (view, sand_game_get_entity (game, SAND_SCOPE_HOUSE_RULES), "  ");

  for (guint i = 0; i <= sand_game_get_n_sides (game); i++)
    print_side (view, sand_game_get_side (game, i), pieces);
  for (guint i = 0; i < reports->len; i++)
    sand_print_report (reports->pdata[i]);
}

SandExit
sand_cli_show (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandView) view = open_view (invocation, error);

  if (view == NULL)
    return SAND_EXIT_FAILED;

  if (invocation->json)
    sand_print_json (sand_json_from_state (view));
  else
    print_state (view);
  return SAND_EXIT_DONE;
}

static void
print_dropped (SandView *view, GPtrArray *dropped)
{
  for (guint i = 0; dropped != NULL && i < dropped->len; i++)
    {
      SandStep *step = dropped->pdata[i];
      g_autofree char *headline = sand_step_dup_headline (step);

      if (sand_view_is_among (view, step->audience))
        sand_print (_ ("Dropped: %s"), headline);
    }
}

SandExit
sand_cli_log (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandView) view = open_view (invocation, error);
  SandHistory *history;

  if (view == NULL)
    return SAND_EXIT_FAILED;

  if (invocation->json)
    {
      sand_print_json (sand_json_from_log (view));
      return SAND_EXIT_DONE;
    }

  history = sand_game_get_history (sand_view_get_game (view));
  for (guint i = 0, n_shown = 0; i < sand_history_get_length (history); i++)
    {
      SandStep *step = sand_history_get_step (history, i);
      g_autofree char *number = g_strdup_printf ("%u. ", n_shown + 1);

      print_dropped (view, step->dropped);
      if (!sand_view_is_among (view, step->audience))
        continue;

      sand_print_step (view, step, number);
      n_shown++;
    }
  print_dropped (view, sand_history_get_dropped_last (history));

  return SAND_EXIT_DONE;
}

static SandNode *
describe_argument (const SandProperty *property)
{
  SandNode *node = sand_node_new_mapping ();
  SandNode *choices;

  sand_node_insert (node, "name", sand_node_new_text (property->name));
  sand_node_insert (node, "required", sand_node_new_boolean (property->flags & SAND_REQUIRED));
  sand_node_insert (node, "default", sand_node_new_text (property->initial));

  choices = property->choices != NULL ? sand_node_insert (node, "choices", sand_node_new_sequence ()) : NULL;
  for (guint i = 0; i < sand_choices_count (property->choices); i++)
    sand_node_append (choices, sand_node_new_text (property->choices[i].name));

  return node;
}

static SandNode *
describe_action (SandView *view, const SandAction *action, gboolean for_game, GPtrArray *pieces)
{
  SandNode *node = sand_node_new_mapping ();
  SandNode *list;

  sand_node_insert (node, "action", sand_node_new_text (action->name));
  sand_node_insert (node, "label", sand_node_new_text (_ (action->label)));
  sand_node_insert (node, "umpire",
                    sand_node_new_boolean (sand_view_is_umpire (view) && action->flags & SAND_ACTION_UMPIRE));
  sand_node_insert (node, "game", sand_node_new_boolean (for_game));

  list = sand_node_insert (node, "pieces", sand_node_new_sequence ());
  for (guint i = 0; i < pieces->len; i++)
    sand_node_append (list, sand_node_new_text (sand_get_id (pieces->pdata[i])));

  list = sand_node_insert (node, "arguments", sand_node_new_sequence ());
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    sand_node_append (list, describe_argument (&action->arguments[i].property));

  return node;
}

static void
print_action (const SandAction *action, GPtrArray *pieces)
{
  g_autoptr (GString) usage = g_string_new (action->name);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandProperty *property = &action->arguments[i].property;
      gboolean optional = !(property->flags & SAND_REQUIRED) || property->initial != NULL;

      g_string_append_printf (usage, " %s%s=", optional ? "[" : "", property->name);
      for (guint j = 0; j < sand_choices_count (property->choices); j++)
        g_string_append_printf (usage, "%s%s", j > 0 ? "|" : "", property->choices[j].name);
      g_string_append (usage, optional ? "]" : "");
    }

  for (guint i = 0; !(action->flags & SAND_ACTION_UMPIRE) && i < pieces->len; i++)
    g_string_append_printf (ids, " %s", sand_get_id (pieces->pdata[i]));

  sand_print ("%s%s", usage->str, action->flags & SAND_ACTION_ASSIGNS ? " PROPERTY=VALUE…" : "");
  if (action->blurb != NULL)
    sand_print ("    %s", _ (action->blurb));
  if (ids->len > 0)
    sand_print ("    piece:%s", ids->str);
}

SandExit
sand_cli_actions (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandView) view = open_view (invocation, error);
  g_autoptr (SandNode) list = sand_node_new_sequence ();
  SandGame *game;
  GPtrArray *actions;

  if (view == NULL)
    return SAND_EXIT_FAILED;

  game = sand_view_get_game (view);
  actions = sand_rules_get_actions (sand_game_get_rules (game));

  for (guint i = 0; i < actions->len; i++)
    {
      g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
      gboolean for_game = sand_view_offers (view, actions->pdata[i], NULL);

      for (guint j = 0; j < sand_game_get_n_pieces (game); j++)
        if (sand_view_offers (view, actions->pdata[i], sand_game_get_piece (game, j)))
          g_ptr_array_add (pieces, sand_game_get_piece (game, j));

      if (!for_game && pieces->len == 0)
        continue;

      if (invocation->json)
        sand_node_append (list, describe_action (view, actions->pdata[i], for_game, pieces));
      else
        print_action (actions->pdata[i], pieces);
    }

  if (invocation->json)
    sand_print_json (g_steal_pointer (&list));
  return SAND_EXIT_DONE;
}
