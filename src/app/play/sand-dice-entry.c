/* Where real dice are typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-dice-entry.h"

#include "sand-widgets.h"

struct _SandDiceEntry
{
  GtkBox parent_instance;

  GtkLabel *purpose;
  GtkLabel *dice;
  GtkEntry *entry;
  GtkLabel *advice;
  GtkLabel *fault;

  SandPendingAction *pending;
  char *key;
};

G_DEFINE_FINAL_TYPE (SandDiceEntry, sand_dice_entry, GTK_TYPE_BOX)

enum
{
  ENTERED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
clear (SandDiceEntry *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  sand_text_forget_undo (GTK_WIDGET (self->entry));
}

static gboolean
is_empty (SandDiceEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  return self->key == NULL || text[strspn (text, " ")] == '\0';
}

gboolean
sand_dice_entry_hand_in (SandDiceEntry *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  g_autofree char *key = g_strdup (self->key), *result = g_strdelimit (g_strdup (text), " ", '/');
  g_autoptr (GError) error = NULL;

  if (is_empty (self))
    return TRUE;

  clear (self);
  if (sand_pending_action_type_roll (self->pending, key, result, &error))
    return TRUE;

  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  sand_label_show (self->fault, error->message);
  return FALSE;
}

gboolean
sand_dice_entry_flush (SandDiceEntry *self)
{
  if (is_empty (self))
    return TRUE;

  if (sand_dice_entry_hand_in (self))
    g_signal_emit (self, signals[ENTERED], 0);
  return FALSE;
}

static void
on_activate (SandDiceEntry *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "form.confirm", NULL);
}

static void
on_changed (SandDiceEntry *self)
{
  sand_label_show (self->fault, NULL);
}

static gboolean
sand_dice_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SAND_DICE_ENTRY (widget)->entry));
}

static void
sand_dice_entry_finalize (GObject *object)
{
  SandDiceEntry *self = SAND_DICE_ENTRY (object);

  g_clear_object (&self->pending);
  g_free (self->key);

  G_OBJECT_CLASS (sand_dice_entry_parent_class)->finalize (object);
}

static void
sand_dice_entry_class_init (SandDiceEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_dice_entry_finalize;

  widget_class->grab_focus = sand_dice_entry_grab_focus;

  signals[ENTERED] = g_signal_new ("entered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/dice-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, purpose);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, dice);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, advice);
  gtk_widget_class_bind_template_child (widget_class, SandDiceEntry, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sand_dice_entry_init (SandDiceEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* What can be typed for dice with faces of their own, each once. */
static char *
dup_face_names (const SandDice *dice)
{
  g_auto (GStrv) names = g_strsplit (dice->names, "/", -1);
  GString *text = g_string_new (NULL);

  for (int i = 0; names[i] != NULL; i++)
    if (sand_dice_get_first_alike (dice, i + 1) == i + 1)
      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", names[i]);
  return g_string_free (text, FALSE);
}

/* One die is typed as its face and several as a count, so a pool says which. */
static char *
dup_advice (const SandDice *dice)
{
  if (dice->names != NULL)
    return dup_face_names (dice);
  if (!sand_dice_is_pool (dice) || dice->wants_faces)
    return NULL;
  return g_strdup (dice->count == 1 && dice->explodes == 0 ? _ ("One die: type its face, not a count.")
                                                           : _ ("Type how many succeeded, or every face."));
}

void
sand_dice_entry_ask (SandDiceEntry *self, SandPendingAction *pending, const SandRoll *roll)
{
  const char *key = roll != NULL ? roll->key : NULL;

  if (pending != self->pending || g_strcmp0 (key, self->key) != 0)
    clear (self);
  g_set_object (&self->pending, pending);
  g_free (self->key);
  self->key = g_strdup (key);
  gtk_widget_set_visible (GTK_WIDGET (self), roll != NULL);
  if (roll == NULL)
    return;

  SandPiece *actor = sand_pending_action_get_actor (pending);
  gboolean own =
    roll->piece_name == NULL || (actor != NULL && g_strcmp0 (roll->piece, sand_get_id (actor)) == 0);
  g_autofree char *purpose =
    own ? g_strdup (_ (roll->purpose))
        : sand_format (N_ ("{piece}: {purpose}"), roll->piece_name, sand_term (roll->purpose));
  g_autofree char *dice = sand_dice_is_draw (&roll->dice) ? NULL : sand_dice_describe (&roll->dice);
  g_autofree char *advice = dup_advice (&roll->dice);

  sand_label_show (self->purpose, purpose);
  sand_label_show (self->advice, advice);
  sand_label_show (self->dice, dice);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self->entry), roll->dice.names != NULL ? 20 : 10);
  gtk_entry_set_placeholder_text (self->entry, sand_dice_get_prompt (&roll->dice));
}
