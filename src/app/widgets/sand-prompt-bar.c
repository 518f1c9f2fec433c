/* Who is up and what comes next.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-prompt-bar.h"

#include "sand-clock-button.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

struct _SandPromptBar
{
  GtkBox parent_instance;

  GtkBox *who;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkBox *phases;
  GtkWidget *clock;
  GtkBox *gauges;

  GtkWidget *card;
  GtkWidget *badge;
  const SandChoice *shown_phases;
};

G_DEFINE_FINAL_TYPE (SandPromptBar, sand_prompt_bar, GTK_TYPE_BOX)

/* A bar that stands on end lists only the present phase, to leave room for the news below it. */
static void
show_phases (SandPromptBar *self, const SandPrompt *prompt)
{
  gboolean stands = gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_VERTICAL;
  int index = 0;

  if (prompt->phases != self->shown_phases)
    {
      sand_box_clear (self->phases);
      for (const SandChoice *phase = prompt->phases; phase != NULL && phase->name != NULL; phase++)
        gtk_box_append (self->phases, sand_caption_new (_ (phase->label), NULL));
      self->shown_phases = prompt->phases;
    }

  gtk_widget_set_visible (GTK_WIDGET (self->phases), prompt->phases != NULL);
  gtk_widget_set_halign (GTK_WIDGET (self->phases), stands ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->phases)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    {
      gboolean current = index++ == prompt->phase;

      gtk_widget_set_visible (label, current || !stands);
      sand_widget_set_style (label, "current", current);
      gtk_label_set_ellipsize (GTK_LABEL (label), current ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    }
}

static GtkWidget *
append_gauge (SandPromptBar *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  gboolean standing = gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_VERTICAL;

  gtk_box_append (GTK_BOX (box), (standing ? sand_paragraph_new : sand_caption_new) (NULL, "numeric"));
  gtk_box_append (GTK_BOX (box), gtk_progress_bar_new ());
  gtk_box_append (self->gauges, box);
  return box;
}

static void
show_gauges (SandPromptBar *self, GArray *gauges)
{
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self->gauges));

  for (guint i = 0; i < gauges->len; i++)
    {
      const SandGauge *gauge = &g_array_index (gauges, SandGauge, i);
      GtkWidget *bar;

      if (box == NULL)
        box = append_gauge (self);
      bar = gtk_widget_get_last_child (box);
      sand_label_show (GTK_LABEL (gtk_widget_get_first_child (box)), gauge->text);
      sand_widget_set_name (bar, gauge->text);
      sand_widget_set_style (box, "urgent", gauge->urgent);
      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), CLAMP (gauge->fraction, 0, 1));
      gtk_widget_set_visible (bar, gauge->fraction >= 0);
      box = gtk_widget_get_next_sibling (box);
    }

  while (box != NULL)
    {
      GtkWidget *spare = box;

      box = gtk_widget_get_next_sibling (box);
      gtk_box_remove (self->gauges, spare);
    }
}

static void
sand_prompt_bar_class_init (SandPromptBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAND_TYPE_CLOCK_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/prompt-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, who);
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, headline);
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, detail);
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, phases);
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, clock);
  gtk_widget_class_bind_template_child (widget_class, SandPromptBar, gauges);
}

static void
sand_prompt_bar_init (SandPromptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->card = sand_card_picture_new (70);
  self->badge = sand_badge_new (18);
  gtk_box_prepend (GTK_BOX (self), self->card);
  gtk_box_prepend (self->who, self->badge);
}

void
sand_prompt_bar_show (SandPromptBar *self, const SandPrompt *prompt, SandView *view)
{
  gtk_widget_set_visible (self->card, prompt->has_pack);
  sand_card_picture_set (self->card, prompt->has_pack ? prompt->card : SAND_NO_CARD);
  sand_badge_set (self->badge, view, prompt->piece != NULL ? (gpointer) prompt->piece : prompt->side);
  sand_label_show (self->headline, prompt->headline);
  sand_label_show (self->detail, prompt->detail);
  /* Above a map the line is kept, so that the bar's height holds. */
  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_set_visible (GTK_WIDGET (self->detail), TRUE);
  show_phases (self, prompt);
  show_gauges (self, prompt->gauges);
}

static void
move_into (GtkBox *box, GtkWidget *widget)
{
  g_object_ref (widget);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (widget)), widget);
  gtk_box_append (box, widget);
  g_object_unref (widget);
}

void
sand_prompt_bar_stand (SandPromptBar *self)
{
  GtkBox *top = g_object_new (GTK_TYPE_BOX, "spacing", 18, NULL);

  move_into (top, self->card);
  move_into (top, GTK_WIDGET (self->gauges));
  move_into (top, self->clock);
  g_object_set (self->clock, "can-target", FALSE, "can-focus", FALSE, NULL);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (top));
  gtk_widget_set_hexpand (GTK_WIDGET (self->gauges), TRUE);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->phases), GTK_ORIENTATION_VERTICAL);
  g_object_set (self->card, "content-height", 140, "content-width", 100, NULL);
  g_object_set (self->badge, "content-height", 30, "content-width", 40, "valign", GTK_ALIGN_START,
                "margin-top", 8, NULL);
  gtk_label_set_lines (self->headline, 4);
  gtk_label_set_lines (self->detail, 4);
}
