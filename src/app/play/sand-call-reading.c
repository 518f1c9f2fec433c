/* The reading of a typed line.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-call-reading.h"

#include "sand-recall.h"
#include "sand-together.h"
#include "sand-widgets.h"

/* Of the rolls that have been typed, the latest are shown. */
#define MOST_ROLLS 2

struct _SandCallReading
{
  GtkBox parent_instance;

  GtkBox *cells; /* kept from key to key, and hidden while there is no use for them */
  GtkLabel *working;
  GtkWidget *next_cell;
};

G_DEFINE_FINAL_TYPE (SandCallReading, sand_call_reading, GTK_TYPE_BOX)

/* With no @value, it is still to be typed. */
static void
add_cell (SandCallReading *self, const char *title, const char *value, const char *style)
{
  GtkWidget *cell = self->next_cell;

  if (cell == NULL)
    {
      cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      gtk_box_append (GTK_BOX (cell), sand_caption_new (NULL, "column-title"));
      gtk_box_append (GTK_BOX (cell), sand_paragraph_new (NULL, "value"));
      gtk_box_append (self->cells, cell);
    }

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (cell)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (cell)), value != NULL ? value : "…");
  gtk_widget_set_css_classes (cell, (const char *[]){ "vertical", value != NULL ? style : "missing", NULL });
  gtk_widget_set_visible (cell, TRUE);
  self->next_cell = gtk_widget_get_next_sibling (cell);
}

static void
add_pieces (SandCallReading *self, const char *title, GPtrArray *pieces)
{
  g_autofree char *first = pieces->len > 0 ? sand_piece_dup_numbered_name (pieces->pdata[0]) : NULL;
  g_autofree char *all =
    pieces->len > 1
      ? sand_format (NP_ ("{piece} and {n} other", "{piece} and {n} others"), first, pieces->len - 1)
      : NULL;

  add_cell (self, title, all != NULL ? all : first, NULL);
}

static char *
dup_value (SandRequest *request, const SandProperty *property)
{
  SandValue *value = sand_request_get (request, sand_key_named (property->name));

  if (value == NULL)
    return NULL;
  if (property->type == SAND_VALUE_PIECE)
    return sand_piece_dup_numbered_name (sand_request_get_piece (request, sand_key_named (property->name)));
  return sand_property_display (property, value, sand_request_get_game (request));
}

/* Those that are called out, and any other that is out of the ordinary. */
static gboolean
is_worth_showing (SandRequest *request, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  g_autoptr (SandValue) initial = sand_property_dup_initial (property);

  if (argument->suits == sand_suits_together || sand_key_has_name (ARG_PIECES, property->name)
      || (argument->matters != NULL && !argument->matters (request)))
    return FALSE;
  return sand_argument_is_called (argument)
         || (sand_request_was_given (request, sand_key_named (property->name))
             && !(
               sand_request_was_recalled (request, sand_key_named (property->name))
               && sand_value_equal (initial, sand_request_get (request, sand_key_named (property->name)))));
}

static void
add_facts (SandCallReading *self, SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);

  for (guint i = 1; i < sand_action_count_arguments (action); i++)
    if (is_worth_showing (request, &action->arguments[i]))
      {
        const SandProperty *property = &action->arguments[i].property;
        g_autofree char *value = dup_value (request, property);

        add_cell (self, _ (property->label), value,
                  sand_request_was_recalled (request, sand_key_named (property->name)) ? "recalled" : NULL);
      }
}

static gboolean
is_lone_die (const SandDice *dice)
{
  return sand_dice_is_pool (dice) && dice->count == 1 && dice->explodes == 0;
}

/* A lone die's face is named, since it could have been meant for a count. */
static char *
describe_typed (const SandRoll *roll)
{
  g_autofree char *described = sand_roll_describe (roll);

  return is_lone_die (&roll->dice) && roll->faces != NULL
           ? sand_format (N_ ("{roll} (it rolled a {face})"), described, (int) roll->faces[0])
           : g_steal_pointer (&described);
}

static void
add_rolls (SandCallReading *self, const SandVerdict *verdict)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new ();

  for (guint i = 0; i < verdict->n_settled; i++)
    if (g_array_index (verdict->step->lines, SandLine, i).roll != NULL)
      g_ptr_array_add (rolls, g_array_index (verdict->step->lines, SandLine, i).roll);
  if (verdict->next_roll != NULL)
    g_ptr_array_add (rolls, (gpointer) verdict->next_roll);

  for (guint i = rolls->len - MIN (rolls->len, MOST_ROLLS); i < rolls->len; i++)
    {
      const SandRoll *roll = rolls->pdata[i];
      g_autofree char *text =
        roll == verdict->next_roll ? sand_dice_describe (&roll->dice) : describe_typed (roll);

      add_cell (self, _ (roll->purpose), text, "dice");
    }
}

static char *
dup_working (const SandVerdict *verdict)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; verdict != NULL && i < verdict->n_settled; i++)
    {
      const SandLine *line = &g_array_index (verdict->step->lines, SandLine, i);
      g_autofree char *words =
        line->roll == NULL && line->type != SAND_LINE_OBJECTION ? sand_line_translate (line) : NULL;

      if (words != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", words);
    }
  return g_string_free (text, text->len == 0);
}

static void
sand_call_reading_class_init (SandCallReadingClass *klass)
{
}

static void
sand_call_reading_init (SandCallReading *self)
{
  self->cells = g_object_new (GTK_TYPE_BOX, "spacing", 20, NULL);
  self->working = GTK_LABEL (sand_paragraph_new (NULL, "aside"));
  g_object_set (self->working, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->cells));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->working));
}

void
sand_call_reading_show (SandCallReading *self, const SandCall *call, const SandVerdict *verdict)
{
  SandRequest *request = call->request;
  g_autoptr (GPtrArray) pieces =
    request != NULL && !call->only_names ? sand_request_dup_actors (request) : g_ptr_array_ref (call->pieces);
  g_autofree char *working = dup_working (verdict);

  self->next_cell = gtk_widget_get_first_child (GTK_WIDGET (self->cells));
  add_pieces (self,
              request != NULL ? _ (sand_request_get_action (request)->arguments->property.label) : _ ("Unit"),
              pieces);
  if (request != NULL)
    add_facts (self, request);
  if (verdict != NULL)
    add_rolls (self, verdict);
  for (; self->next_cell != NULL; self->next_cell = gtk_widget_get_next_sibling (self->next_cell))
    gtk_widget_set_visible (self->next_cell, FALSE);
  sand_label_show (self->working, working);
}

static char *
dup_choices (const SandChoice *choices)
{
  GString *words = g_string_new (NULL);

  for (const SandChoice *choice = choices; choice->name != NULL; choice++)
    g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "", choice->name);
  return g_string_free (words, FALSE);
}

static char *
dup_question (const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  g_autofree char *choices = property->type == SAND_VALUE_CHOICE ? dup_choices (property->choices) : NULL;

  if (property->type == SAND_VALUE_BOOLEAN)
    return sand_format (N_ ("{question} Type y or n."), sand_term (property->label));
  if (property->type == SAND_VALUE_PIECE)
    return sand_format (N_ ("{fact}: type its number."), sand_term (property->label));
  if (argument->reach != NULL)
    return sand_format (N_ ("{fact}: type it, or “close” or “long”."), sand_term (property->label));
  if (choices != NULL)
    return sand_format (N_ ("{fact}: {choices}."), sand_term (property->label), choices);
  return sand_format (N_ ("{fact}: type it."), sand_term (property->label));
}

char *
sand_call_dup_hint (const SandCall *call, const SandVerdict *verdict)
{
  g_autofree char *roll = NULL;

  if (call->pieces->len == 0)
    return g_strdup (_ ("Type a unit’s number."));
  if (call->choices != NULL && (call->n_words == 0 || (call->n_words == 1 && call->error != NULL)))
    return sand_format (N_ ("Go on with a target, dice or an order: {orders}. A first letter will do."),
                        call->choices);
  if (verdict == NULL)
    return g_strdup (_ ("Go on after a space, with a target, dice or an order."));
  if (verdict->question != NULL)
    return dup_question (verdict->question);
  if (verdict->next_roll == NULL)
    return verdict->type == SAND_VERDICT_READY ? sand_step_dup_headline (verdict->step) : g_strdup ("");

  roll = sand_roll_dup_name (verdict->next_roll);
  if (is_lone_die (&verdict->next_roll->dice))
    return sand_format (N_ ("{roll}: one die, so type its face and not a count."), roll);
  return sand_format (verdict->type == SAND_VERDICT_ROLL ? N_ ("{roll}: {question} Or Enter rolls.")
                                                         : N_ ("{roll}: {question}"),
                      roll, sand_dice_get_prompt (&verdict->next_roll->dice));
}
