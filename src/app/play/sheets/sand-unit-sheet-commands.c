/* An action's sheet: its commands, and the keys that start them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-unit-sheet-private.h"

#include "sand-latin-key.h"
#include "sand-widgets.h"

static SandSheetRow *
get_selected (SandUnitSheet *self)
{
  return sand_sheet_list_get_selected (self->list);
}

static void
type_number (SandUnitSheet *self, int number)
{
  sand_unit_sheet_type (self, sand_cell (number));
}

/* Begins the line with the selected unit's number, unless it has been begun. */
static gboolean
begin_line (SandUnitSheet *self)
{
  if (get_selected (self) == NULL || *gtk_editable_get_text (self->entry) != '\0')
    return FALSE;

  type_number (self, sand_piece_get_number (sand_sheet_row_get_piece (get_selected (self))));
  return TRUE;
}

static int
get_target_number (SandSheetRow *row)
{
  SandPiece *target = sand_action_find_argument (sand_sheet_row_get_action (row), ARG_TARGET) >= 0
                        ? sand_request_get_piece (sand_sheet_row_get_request (row), ARG_TARGET)
                        : NULL;

  return target != NULL ? sand_piece_get_number (target) : 0;
}

static void
take_row (SandUnitSheet *self, SandSheetRow *row)
{
  g_autoptr (SandSheetRow) held = g_object_ref (row);
  int target = get_target_number (held);

  if (!sand_sheet_row_take (row))
    {
      if (sand_sheet_row_get_question (row) != NULL && sand_sheet_row_get_fault (row) == NULL
          && (sand_sheet_row_get_question (row)->property.type != SAND_VALUE_PIECE || !begin_line (self)))
        sand_unit_sheet_type (self, "");
      sand_unit_sheet_show_row (self, TRUE);
      /* The next call replaces one that was refused. */
      if (sand_sheet_row_get_fault (row) != NULL
          || sand_sheet_row_get_verdict (row)->type == SAND_VERDICT_OBJECTION)
        gtk_editable_select_region (self->entry, 0, -1);
      return;
    }

  self->last_target = target;
  if (self->model != NULL && get_selected (self) == row)
    sand_sheet_list_move_to_open (self->list);
}

/* A piece's id by itself, or words that mean nothing to the row, are a name to look for, if any unit has it.
 */
static gboolean
search_instead (SandUnitSheet *self, SandSheetRow *row)
{
  g_autofree char *text = g_strdup (sand_sheet_row_get_text (row));

  if ((sand_sheet_row_get_fault (row) == NULL
       && sand_game_lookup_piece (sand_session_get_game (self->session), text) == NULL)
      || sand_sheet_row_get_words (row) != sand_sheet_row_get_text (row)
      || text[strspn (text, "0123456789 ./")] == '\0')
    return FALSE;

  sand_sheet_row_set_text (row, "");
  gtk_editable_set_text (self->search, text);
  if (get_selected (self) != NULL)
    {
      g_signal_emit_by_name (self->search, "activate");
      return TRUE;
    }

  sand_sheet_row_set_text (row, text);
  gtk_editable_set_text (self->search, "");
  sand_sheet_list_select (self->list, row);
  return FALSE;
}

/* Whoever types one roll is asked for the next, as in a form. So is whoever types a distance that could have
 * been meant for dice. */
static gboolean
awaits_more_dice (SandSheetRow *row)
{
  const SandProperty *distance = sand_sheet_row_get_optional_distance (row);

  if (sand_sheet_row_get_fault (row) != NULL || sand_sheet_row_get_verdict (row)->type != SAND_VERDICT_ROLL
      || g_str_has_suffix (sand_sheet_row_get_text (row), " "))
    return FALSE;

  return sand_sheet_row_get_typed_roll (row) != NULL
         || (distance != NULL
             && sand_request_was_given (sand_sheet_row_get_request (row), sand_key_named (distance->name)));
}

static void
take (SandUnitSheet *self, GVariant *parameter)
{
  SandSheetRow *row = get_selected (self);
  const char *text = gtk_editable_get_text (self->entry);

  if (row == NULL || search_instead (self, row))
    return;

  /* A number by itself only goes to its row. */
  if ((*text != '\0' && *sand_sheet_row_get_words (row) == '\0' && !g_str_has_suffix (text, " "))
      || awaits_more_dice (row))
    sand_unit_sheet_type (self, "");
  else if (sand_sheet_row_get_taken (row) != NULL)
    {
      gtk_editable_set_text (self->entry, "");
      sand_sheet_list_move_to_open (self->list);
    }
  else
    take_row (self, row);
}

static void
allow_row (SandUnitSheet *self, SandSheetRow *row)
{
  if (row == NULL || !sand_sheet_list_select (self->list, row) || sand_sheet_row_get_taken (row) != NULL
      || sand_sheet_row_get_verdict (row)->type != SAND_VERDICT_OBJECTION)
    return;

  sand_sheet_row_allow (row);
  if (sand_sheet_row_get_verdict (row)->type == SAND_VERDICT_READY)
    take_row (self, row);
  else
    sand_unit_sheet_show_row (self, TRUE);
}

static void
allow (SandUnitSheet *self, GVariant *id)
{
  allow_row (self, sand_sheet_model_get_row (self->model,
                                             sand_game_lookup_piece (sand_session_get_game (self->session),
                                                                     g_variant_get_string (id, NULL))));
}

static void
correct (SandUnitSheet *self, SandStep *step)
{
  SandHistory *history = sand_game_get_history (sand_session_get_game (self->session));
  guint number = sand_history_get_length (history);

  while (number > 0 && sand_history_get_step (history, number - 1) != step)
    number--;
  gtk_widget_activate_action (GTK_WIDGET (self), "play.correct", "u", number);
}

/* The form takes over all that has been typed. For a row that has been taken, it is the form that corrects
 * it. */
static void
unfold (SandUnitSheet *self, GVariant *parameter)
{
  SandSheetRow *row = get_selected (self);
  g_autoptr (SandRequest) request = NULL;

  if (row == NULL)
    return;

  if (sand_sheet_row_get_taken (row) != NULL)
    {
      correct (self, sand_sheet_row_get_taken (row));
      return;
    }

  request = sand_request_ref (sand_sheet_row_get_request (row));
  gtk_editable_set_text (self->entry, "");
  sand_session_unfold (self->session, request);
}

static gboolean
try_with_yes (SandSheetRow *row, const SandArgument *question)
{
  if (sand_sheet_row_get_question (row) != question)
    return FALSE;

  sand_request_set (sand_sheet_row_get_request (row), sand_key_named (question->property.name),
                    sand_value_new_boolean (TRUE));
  return sand_sheet_row_try (row);
}

/* Takes each listed row that needs no decision or, given a @question, that needs only a yes to it. */
static void
take_together (SandUnitSheet *self, const SandArgument *question)
{
  g_autoptr (GPtrArray) rows = sand_sheet_model_dup_open (self->model);
  g_autofree char *sentence = NULL;
  guint n_taken = 0;

  self->busy = TRUE;
  for (guint i = 0; i < rows->len; i++)
    {
      sand_sheet_row_forget_reading (rows->pdata[i]);
      n_taken +=
        question != NULL ? try_with_yes (rows->pdata[i], question) : sand_sheet_row_try (rows->pdata[i]);
    }
  self->busy = FALSE;

  sand_unit_sheet_update (self);
  if (get_selected (self) != NULL && sand_sheet_row_get_taken (get_selected (self)) != NULL)
    sand_sheet_list_move_to_open (self->list);
  sentence = n_taken > 0 ? sand_format (NP_ ("{n} row was settled. Select it for its working.",
                                             "{n} rows were settled together. Select one for its working."),
                                        n_taken)
                         : g_strdup (_ ("Every row that is left needs an answer."));
  gtk_inscription_set_text (self->news, sentence);
}

static void
together (SandUnitSheet *self, GVariant *parameter)
{
  if (gtk_widget_get_visible (self->together))
    take_together (self, NULL);
}

static void
yes_to_all (SandUnitSheet *self, GVariant *parameter)
{
  if (get_selected (self) != NULL && sand_sheet_row_get_question (get_selected (self)) != NULL)
    take_together (self, sand_sheet_row_get_question (get_selected (self)));
}

static void
close_sheet (SandUnitSheet *self, GVariant *parameter)
{
  sand_unit_sheet_close (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
}

static const struct
{
  const char *name;
  const char *parameter_type;
  void (*run) (SandUnitSheet *self, GVariant *parameter);
} commands[] = {
  { "sheet.allow", "s", allow },    { "sheet.close", NULL, close_sheet },
  { "sheet.take", NULL, take },     { "sheet.together", NULL, together },
  { "sheet.unfold", NULL, unfold }, { "sheet.yes-to-all", NULL, yes_to_all },
};

static void
run_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name) && SAND_UNIT_SHEET (widget)->model != NULL)
      commands[i].run (SAND_UNIT_SHEET (widget), parameter);
}

void
sand_unit_sheet_install_commands (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, commands[i].parameter_type, run_command);
}

/* Types the target that the row shows or, if it shows none, that of the line before. */
static gboolean
repeat_target (SandUnitSheet *self)
{
  SandSheetRow *row = get_selected (self);
  int target;

  if (row == NULL || *sand_sheet_row_get_words (row) != '\0')
    return FALSE;

  target = get_target_number (row) != 0 ? get_target_number (row) : self->last_target;
  if (target != 0)
    {
      begin_line (self);
      type_number (self, target);
    }
  return TRUE;
}

static gboolean
handle_typing_key (SandUnitSheet *self, guint key, GdkModifierType modifiers)
{
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (enter)
    (modifiers == GDK_CONTROL_MASK ? together : modifiers == GDK_ALT_MASK ? unfold : take) (self, NULL);
  else if (modifiers == GDK_ALT_MASK && key == GDK_KEY_a && sand_session_get_pending (self->session) == NULL)
    allow_row (self, get_selected (self));
  else if (modifiers == GDK_CONTROL_MASK && key == GDK_KEY_z && *gtk_editable_get_text (self->entry) != '\0')
    gtk_editable_set_text (self->entry, "");
  else if (modifiers == GDK_CONTROL_MASK && (key == GDK_KEY_z || key == GDK_KEY_Z || key == GDK_KEY_y))
    gtk_widget_activate_action (GTK_WIDGET (self), key == GDK_KEY_z ? "play.undo" : "play.redo", NULL);
  else if (modifiers == 0 && key == GDK_KEY_equal)
    return repeat_target (self);
  else
    return modifiers == 0 && key == GDK_KEY_space && begin_line (self);
  return GDK_EVENT_STOP;
}

gboolean
sand_unit_sheet_handle_key (SandUnitSheet *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->model == NULL || !GTK_IS_EDITABLE (focus))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    sand_sheet_list_move (self->list, key == GDK_KEY_Up ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    sand_sheet_list_move_to_seat (self->list, key == GDK_KEY_Page_Up ? -1 : 1);
  else if (key == GDK_KEY_Escape && *gtk_editable_get_text (self->search) != '\0')
    {
      gtk_editable_set_text (self->search, "");
      g_signal_emit_by_name (self->search, "activate");
    }
  else
    return gtk_widget_is_ancestor (focus, GTK_WIDGET (self->entry))
           && handle_typing_key (self, sand_key_to_latin (key, code),
                                 modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK));
  return GDK_EVENT_STOP;
}
