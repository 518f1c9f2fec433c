/* The rows for a pending action's arguments.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-fact-list.h"

#include "sand-property-row.h"
#include "sand-widgets.h"

/* A choice of more is made from a list. */
#define MOST_ANSWERS 5
/* More switches than this that are off would push the rest of the form out of sight. */
#define FEW_SWITCHES 6

struct _SandFactList
{
  GtkBox parent_instance;

  SandPendingAction *pending;
  const SandKind *kind; /* of the piece that the pending action adds, whose rows follow the arguments' */
  gboolean being_tabbed;
  gboolean unfolded;
  guint n_folded;
};

G_DEFINE_FINAL_TYPE (SandFactList, sand_fact_list, GTK_TYPE_BOX)

static SandPropertyRow *
next_row (SandFactList *self, SandPropertyRow *row)
{
  return SAND_PROPERTY_ROW (row != NULL ? gtk_widget_get_next_sibling (GTK_WIDGET (row))
                                        : gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static const SandArgument *
get_argument (SandPropertyRow *row)
{
  return g_object_get_data (G_OBJECT (row), "argument");
}

static void
on_edited (SandFactList *self, SandValue *value, SandPropertyRow *row)
{
  SandField *field = sand_property_row_get_field (row);

  if (get_argument (row) == NULL)
    sand_field_set_value (field, value);

  self->being_tabbed = sand_field_is_being_left (field);
  sand_pending_action_set (self->pending, sand_property_row_get_property (row)->name,
                           value != NULL ? sand_value_ref (value) : NULL);
  self->being_tabbed = FALSE;
}

static void
on_typed (SandFactList *self, SandValue *value, SandPropertyRow *row)
{
  if (get_argument (row) != NULL)
    sand_pending_action_set_typing (self->pending, get_argument (row), value);
}

static SandPropertyRow *
append_row (SandFactList *self, const SandProperty *property, const SandArgument *argument)
{
  SandRequest *request = sand_pending_action_get_request (self->pending);
  SandPropertyRow *row =
    SAND_PROPERTY_ROW (sand_property_row_new (property, sand_request_get_game (request), TRUE));

  if (argument != NULL)
    sand_field_set_request (sand_property_row_get_field (row), request);
  g_object_set_data (G_OBJECT (row), "argument", (gpointer) argument);
  g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
  return row;
}

static const SandKind *
find_added_kind (SandFactList *self)
{
  SandRequest *request = sand_pending_action_get_request (self->pending);
  const SandAction *action = sand_pending_action_get_action (self->pending);
  const char *name;

  if (!(action->flags & SAND_ACTION_ASSIGNS) || sand_action_find_argument (action, ARG_KIND) < 0)
    return NULL;
  name = sand_value_get_text (sand_request_get (request, ARG_KIND));
  return name != NULL ? sand_schema_lookup_kind (sand_game_get_schema (sand_request_get_game (request)), name)
                      : NULL;
}

/* A new piece is asked for what it must have, and for what places it. The inspector does the rest. */
static void
append_kind (SandFactList *self)
{
  for (guint slot = 0; self->kind != NULL && slot < sand_kind_get_n_properties (self->kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (self->kind, slot);

      if ((property->flags & SAND_REQUIRED) || sand_words_include ("name side figures", property->name))
        sand_property_row_set_value (append_row (self, property, NULL),
                                     sand_kind_get_initial (self->kind, slot));
    }
}

gboolean
sand_verdict_asks_short_choice (const SandVerdict *verdict)
{
  guint count = 0;

  if (verdict->type != SAND_VERDICT_QUESTION || verdict->question->property.type != SAND_VALUE_CHOICE
      || verdict->question->property.choices == NULL)
    return FALSE;

  while (verdict->question->property.choices[count].name != NULL)
    count++;
  return count > 0 && (count <= MOST_ANSWERS || verdict->question->offers_choice != NULL);
}

/* The form asks for a piece, a short choice, or a yes or a no, in its own way. Facts that come after a piece
 * wait for it.
 */
static gboolean
is_shown (SandFactList *self, const SandArgument *argument)
{
  const SandArgument *question = sand_pending_action_get_verdict (self->pending)->question;

  /* A sheet has buttons only for a yes or a no, and each row's facts go with that row. */
  if (sand_pending_action_is_sheet (self->pending))
    return argument == question ? argument->property.type != SAND_VALUE_BOOLEAN
                                : sand_pending_action_shows (self->pending, argument)
                                    && !sand_key_has_name (ARG_ROWS, argument->property.name);
  if (question != NULL && question->property.type == SAND_VALUE_PIECE && argument >= question)
    return FALSE;
  if (argument == question
      && (argument->property.type == SAND_VALUE_BOOLEAN
          || sand_verdict_asks_short_choice (sand_pending_action_get_verdict (self->pending))))
    return FALSE;
  if (self->kind != NULL && sand_words_include ("kind id", argument->property.name))
    return FALSE;
  return sand_pending_action_shows (self->pending, argument);
}

static gboolean
is_number (const SandProperty *property)
{
  return property->type == SAND_VALUE_INTEGER || property->type == SAND_VALUE_NUMBER
         || property->type == SAND_VALUE_DISTANCE;
}

static void
sand_fact_list_dispose (GObject *object)
{
  SandFactList *self = SAND_FACT_LIST (object);

  g_clear_object (&self->pending);

  G_OBJECT_CLASS (sand_fact_list_parent_class)->dispose (object);
}

static void
sand_fact_list_class_init (SandFactListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_fact_list_dispose;
}

static void
sand_fact_list_init (SandFactList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "facts");
}

/* A switch that is off, and that nobody has touched or asked about. */
static gboolean
is_idle_switch (SandFactList *self, const SandArgument *argument)
{
  SandRequest *request = sand_pending_action_get_request (self->pending);

  return argument != NULL && argument->property.type == SAND_VALUE_BOOLEAN && is_shown (self, argument)
         && !sand_request_was_given (request, sand_key_named (argument->property.name))
         && !sand_value_get_boolean (sand_request_get (request, sand_key_named (argument->property.name)));
}

static guint
count_folded (SandFactList *self)
{
  guint count = 0;

  for (SandPropertyRow *row = next_row (self, NULL); row != NULL; row = next_row (self, row))
    count += is_idle_switch (self, get_argument (row));
  if (self->unfolded || count <= FEW_SWITCHES || sand_pending_action_is_sheet (self->pending))
    return 0;

  /* With no map to have set them, they are all for the umpire to look through. */
  return sand_game_follows_map (sand_request_get_game (sand_pending_action_get_request (self->pending)))
           ? count
           : 0;
}

guint
sand_fact_list_get_n_folded (SandFactList *self)
{
  return self->n_folded;
}

void
sand_fact_list_unfold (SandFactList *self)
{
  self->unfolded = TRUE;
  sand_fact_list_show (self, self->pending);
}

static void
show_argument (SandPropertyRow *row, SandRequest *request, const SandArgument *argument)
{
  g_autofree char *hint = argument->describe_choice != NULL && argument->property.type != SAND_VALUE_CHOICE
                            ? argument->describe_choice (request, -1)
                            : NULL;

  sand_field_set_hint (sand_property_row_get_field (row), hint);
  sand_property_row_set_value (row, sand_request_get (request, sand_key_named (argument->property.name)));
}

void
sand_fact_list_show (SandFactList *self, SandPendingAction *pending)
{
  gboolean any = FALSE;

  if (g_set_object (&self->pending, pending))
    {
      sand_fields_discard (GTK_WIDGET (self));
      sand_box_clear (GTK_BOX (self));
      self->kind = NULL;
      self->unfolded = FALSE;
      for (guint i = 0;
           pending != NULL && i < sand_action_count_arguments (sand_pending_action_get_action (pending)); i++)
        {
          const SandArgument *argument = &sand_pending_action_get_action (pending)->arguments[i];

          append_row (self, &argument->property, argument);
        }
      if (pending != NULL)
        self->kind = find_added_kind (self);
      append_kind (self);
    }

  self->n_folded = count_folded (self);
  for (SandPropertyRow *row = next_row (self, NULL); row != NULL; row = next_row (self, row))
    {
      const SandArgument *argument = get_argument (row);
      const SandArgument *question = sand_pending_action_get_verdict (pending)->question;

      gboolean shown =
        argument == NULL
        || (is_shown (self, argument) && !(self->n_folded > 0 && is_idle_switch (self, argument)));

      if (argument != NULL)
        show_argument (row, sand_pending_action_get_request (pending), argument);
      sand_widget_set_style (row, "asked", argument != NULL && argument == question);
      gtk_widget_set_visible (GTK_WIDGET (row), shown);
      any |= shown;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}

void
sand_fact_list_focus (SandFactList *self, const SandArgument *argument)
{
  for (SandPropertyRow *row = next_row (self, NULL); row != NULL; row = next_row (self, row))
    if (get_argument (row) == argument)
      gtk_widget_grab_focus (GTK_WIDGET (sand_property_row_get_field (row)));
}

gboolean
sand_fact_list_focus_words (SandFactList *self)
{
  for (SandPropertyRow *row = next_row (self, NULL); row != NULL; row = next_row (self, row))
    if (gtk_widget_get_visible (GTK_WIDGET (row))
        && sand_property_row_get_property (row)->type == SAND_VALUE_TEXT)
      return gtk_widget_grab_focus (GTK_WIDGET (sand_property_row_get_field (row)));
  return FALSE;
}

gboolean
sand_fact_list_start_number (SandFactList *self, const char *digits)
{
  SandPropertyRow *row = next_row (self, NULL);
  GtkWidget *focus;

  while (row != NULL
         && !(gtk_widget_get_visible (GTK_WIDGET (row)) && is_number (sand_property_row_get_property (row))))
    row = next_row (self, row);
  if (row == NULL || !gtk_widget_grab_focus (GTK_WIDGET (sand_property_row_get_field (row))))
    return FALSE;

  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (GTK_IS_EDITABLE (focus))
    {
      gtk_editable_set_text (GTK_EDITABLE (focus), digits);
      gtk_editable_set_position (GTK_EDITABLE (focus), -1);
    }
  return TRUE;
}

gboolean
sand_fact_list_flush (SandFactList *self)
{
  for (SandPropertyRow *row = next_row (self, NULL); row != NULL; row = next_row (self, row))
    if (!sand_field_flush (sand_property_row_get_field (row)))
      return FALSE;
  return TRUE;
}

gboolean
sand_fact_list_is_being_tabbed (SandFactList *self)
{
  return self->being_tabbed;
}
