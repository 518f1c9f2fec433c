/* An action's sheet: what it shows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-unit-sheet-private.h"

#include "sand-sheet-wording.h"
#include "sand-widgets.h"

G_DEFINE_FINAL_TYPE (SandUnitSheet, sand_unit_sheet, GTK_TYPE_BOX)

static const SandAction *
get_action (SandUnitSheet *self)
{
  return sand_sheet_model_get_action (self->model);
}

/* Takes @text. */
static void
inscribe (GtkInscription *inscription, char *text)
{
  gtk_inscription_set_text (inscription, text);
  g_free (text);
}

static void
set_entry (SandUnitSheet *self, const char *text)
{
  if (g_str_equal (text, gtk_editable_get_text (self->entry)))
    return;

  self->following = TRUE;
  gtk_editable_set_text (self->entry, text);
  gtk_editable_set_position (self->entry, -1);
  self->following = FALSE;
}

void
sand_unit_sheet_show_row (SandUnitSheet *self, gboolean insist)
{
  SandSheetRow *row = sand_sheet_list_get_selected (self->list);
  gboolean open = row != NULL && sand_sheet_row_get_taken (row) == NULL;
  const char *fault = open ? sand_sheet_row_get_fault (row) : NULL;
  const SandArgument *question = open ? sand_sheet_row_get_question (row) : NULL;

  set_entry (self, row != NULL ? sand_sheet_row_get_text (row) : "");
  if (fault != NULL && !insist && g_unichar_isalnum (g_utf8_get_char (sand_sheet_row_get_words (row)))
      && !g_str_has_suffix (sand_sheet_row_get_text (row), " "))
    return;

  sand_sheet_list_update_row (self->list, row);
  inscribe (self->working, row != NULL ? sand_sheet_row_dup_working (row) : NULL);
  inscribe (self->hint, fault != NULL ? g_strdup (fault)
                        : row != NULL ? sand_sheet_row_dup_hint (row)
                                      : NULL);
  sand_widget_set_style (self->hint, "error", fault != NULL);
  sand_widget_set_style (self->hint, "warning",
                         open && fault == NULL
                           && sand_sheet_row_get_verdict (row)->type == SAND_VERDICT_OBJECTION);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.yes-to-all",
                                 question != NULL && question->property.type == SAND_VALUE_BOOLEAN);
}

void
sand_unit_sheet_update (SandUnitSheet *self)
{
  guint n_open, n_taken;

  sand_sheet_list_update (self->list);
  sand_sheet_model_count (self->model, &n_open, &n_taken);
  inscribe (self->summary, sand_format (N_ ("{done} done, {left} left"), n_taken, n_open));
  sand_unit_sheet_show_row (self, TRUE);
}

static void
on_selected (SandUnitSheet *self)
{
  if (self->model != NULL && !self->following)
    sand_unit_sheet_show_row (self, TRUE);
}

/* A unit's number takes the text to that unit's row, even if it may not act. */
static void
on_typed (SandUnitSheet *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->entry));
  SandSheetRow *row = sand_sheet_list_get_selected (self->list), *named;

  if (self->following || self->model == NULL)
    return;

  named = sand_sheet_model_get_row (self->model,
                                    sand_sheet_find_numbered (sand_session_get_game (self->session), text));
  if (named != NULL && named != row)
    {
      if (row != NULL)
        sand_sheet_row_set_text (row, "");
      sand_sheet_list_update_row (self->list, row);
      sand_sheet_row_set_text (named, text);
      if (!sand_sheet_list_select (self->list, named))
        {
          self->following = TRUE;
          gtk_editable_set_text (self->search, "");
          sand_sheet_list_update (self->list);
          sand_sheet_list_select (self->list, named);
          self->following = FALSE;
        }
    }
  else if (row != NULL)
    sand_sheet_row_set_text (row, text);

  if (sand_sheet_list_get_selected (self->list) != NULL)
    sand_unit_sheet_show_row (self, FALSE);
}

void
sand_unit_sheet_type (SandUnitSheet *self, const char *word)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autofree char *more = g_strconcat (*text != '\0' && !g_str_has_suffix (text, " ") ? " " : "", word,
                                       *word != '\0' ? " " : "", NULL);
  int end = -1;

  gtk_editable_insert_text (self->entry, more, -1, &end);
  gtk_editable_set_position (self->entry, -1);
}

static void
on_search_changed (SandUnitSheet *self)
{
  if (self->model == NULL)
    return;

  sand_sheet_model_set_search (self->model, gtk_editable_get_text (self->search));
  if (!self->following)
    sand_unit_sheet_update (self);
}

/* One unit is found and the whole sheet shown again. A formation stays listed by itself, to be worked
 * through. */
static void
on_search_activated (SandUnitSheet *self)
{
  if (g_list_model_get_n_items (sand_sheet_model_get_items (self->model)) <= 2)
    {
      gtk_editable_set_text (self->search, "");
      sand_sheet_list_select (self->list, sand_sheet_list_get_selected (self->list));
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_order (SandUnitSheet *self)
{
  gboolean calls_hits =
    gtk_widget_get_visible (GTK_WIDGET (self->calls_hits)) && gtk_check_button_get_active (self->calls_hits);
  g_autofree char *order = sand_sheet_dup_order (get_action (self), calls_hits);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), order);
  sand_sheet_model_set_calls_hits (self->model, calls_hits);
  sand_unit_sheet_update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
has_settled_targets (const SandAction *action)
{
  int target = sand_action_find_argument (action, ARG_TARGET);

  return target < 0 || action->arguments[target].supply != NULL;
}

static void
show_action (SandUnitSheet *self, const SandAction *action)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (self->session));

  sand_unit_sheet_close (self);
  self->called_for = sand_prompt_get_sheet_action (prompt);
  self->model = sand_sheet_model_new (self->session, action);
  sand_sheet_list_set_model (self->list, self->model);

  gtk_label_set_text (self->title, _ (action->label));
  gtk_inscription_set_text (self->news, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->calls_hits), sand_action_find_argument (action, ARG_HITS) >= 0);
  gtk_widget_set_visible (self->together, has_settled_targets (action));
  gtk_widget_set_visible (self->yes_to_all, has_settled_targets (action));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  show_order (self);
}

static void
list_others (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GPtrArray) actions = sand_session_dup_sheet_actions (SAND_UNIT_SHEET (data)->session);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (actions->len == 0)
    g_ptr_array_add (actions, (gpointer) get_action (data));
  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      sand_menu_add (menu, _ (action->label), "sheet.show", g_variant_new_string (action->name));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_cb (GtkWidget *widget, const char *name, GVariant *action)
{
  SandUnitSheet *self = SAND_UNIT_SHEET (widget);

  show_action (self, sand_rules_lookup_action (sand_game_get_rules (sand_session_get_game (self->session)),
                                               g_variant_get_string (action, NULL)));
}

/* The sheet goes with the phase, and back to the row of a step that is undone. */
static void
on_stepped (SandUnitSheet *self, SandStep *step, SandMotion motion)
{
  SandGame *game = sand_session_get_game (self->session);
  g_autoptr (SandPrompt) prompt = NULL;

  if (self->model == NULL || self->busy)
    return;

  prompt = sand_prompt_new (sand_session_get_view (self->session));
  if (sand_prompt_get_sheet_action (prompt) != self->called_for)
    {
      if (sand_prompt_get_sheet_action (prompt) != NULL)
        show_action (self, sand_prompt_get_sheet_action (prompt));
      else
        gtk_widget_activate_action (GTK_WIDGET (self), "sheet.close", NULL);
      return;
    }

  sand_unit_sheet_update (self);
  inscribe (self->news, motion == SAND_MOTION_DO ? sand_sheet_dup_news (step) : NULL);
  if (motion == SAND_MOTION_UNDO && g_strcmp0 (step->action, get_action (self)->name) == 0)
    sand_sheet_list_select (
      self->list,
      sand_sheet_model_get_row (
        self->model, sand_game_lookup_piece (game, sand_node_lookup_text (step->arguments, "piece"))));
}

/* An army's sheet takes this one's place. */
static void
on_pending_changed (SandUnitSheet *self)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);

  if (pending != NULL && sand_pending_action_is_sheet (pending))
    sand_unit_sheet_close (self);
}

static void
focus_entry (SandUnitSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
sand_unit_sheet_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (SAND_UNIT_SHEET (widget)->entry));
}

static void
sand_unit_sheet_dispose (GObject *object)
{
  g_clear_object (&SAND_UNIT_SHEET (object)->model);

  G_OBJECT_CLASS (sand_unit_sheet_parent_class)->dispose (object);
}

static void
sand_unit_sheet_class_init (SandUnitSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_unit_sheet_dispose;

  widget_class->grab_focus = sand_unit_sheet_grab_focus;

  gtk_widget_class_install_action (widget_class, "sheet.show", "s", show_cb);
  sand_unit_sheet_install_commands (widget_class);

  g_type_ensure (SAND_TYPE_SHEET_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/unit-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, title);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, others);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, calls_hits);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, search);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, list);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, news);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, working);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, hint);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, entry);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, yes_to_all);
  gtk_widget_class_bind_template_child (widget_class, SandUnitSheet, together);
  gtk_widget_class_bind_template_callback (widget_class, focus_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, sand_unit_sheet_handle_key);
  gtk_widget_class_bind_template_callback (widget_class, show_order);
}

static void
sand_unit_sheet_init (SandUnitSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->others, list_others, self, NULL);
}

void
sand_unit_sheet_attach (SandUnitSheet *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);
}

void
sand_unit_sheet_open (SandUnitSheet *self)
{
  g_autoptr (GPtrArray) actions = sand_session_dup_sheet_actions (self->session);
  guint index;

  if (actions->len == 0)
    {
      sand_session_notify (self->session, _ ("There is no sheet for what is left in this phase"));
      return;
    }

  sand_session_cancel (self->session);
  index = self->model != NULL && g_ptr_array_find (actions, get_action (self), &index)
            ? (index + 1) % actions->len
            : 0;
  if (self->model == NULL || actions->pdata[index] != get_action (self))
    show_action (self, actions->pdata[index]);
  focus_entry (self);
}

void
sand_unit_sheet_close (SandUnitSheet *self)
{
  if (self->model != NULL)
    sand_sheet_model_forget_refused_repeats (self->model);
  g_clear_object (&self->model);
  sand_sheet_list_set_model (self->list, NULL);
  gtk_editable_set_text (self->search, "");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
sand_unit_sheet_start_search (SandUnitSheet *self)
{
  return self->model != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
