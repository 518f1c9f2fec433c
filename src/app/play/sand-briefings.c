/* The briefings.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-briefings.h"

#include "sand-column-layout.h"
#include "sand-widgets.h"

struct _SandBriefings
{
  GtkBox parent_instance;

  SandEntity *subject;
};

G_DEFINE_FINAL_TYPE (SandBriefings, sand_briefings, GTK_TYPE_BOX)

static void
append (SandBriefings *self, const char *title, SandAnyEntity entity, const char *property, gboolean unfolded)
{
  const char *text =
    sand_has (entity, sand_key_named (property)) ? sand_get_text (entity, sand_key_named (property)) : NULL;

  if (text == NULL)
    return;

  g_autofree char *trimmed = sand_prose_reflow (text);
  GtkWidget *prose = sand_paragraph_new (trimmed, "prose");
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget", sand_caption_new (title, "heading"),
                                      "child", sand_column_new (prose), "expanded", unfolded, NULL);

  /* With no least width, it would be measured at one letter to a line. */
  gtk_label_set_width_chars (GTK_LABEL (prose), 20);
  sand_widget_set_name (expander, title);
  gtk_box_append (GTK_BOX (self), expander);
}

static void
append_all (SandBriefings *self, SandGame *game)
{
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  gboolean is_new = sand_history_get_length (sand_game_get_history (game)) == 0;

  append (self, _ ("The Story"), scenario, "briefing", is_new);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autofree char *title = sand_format (N_ ("Orders for {side}"), side);

      append (self, title, side, "briefing", FALSE);
    }
  append (self, _ ("For the Umpire"), scenario, "umpire-briefing", FALSE);
}

static void
sand_briefings_class_init (SandBriefingsClass *klass)
{
}

static void
sand_briefings_init (SandBriefings *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 8);
}

void
sand_briefings_show (SandBriefings *self, SandEntity *subject)
{
  if (subject != self->subject)
    {
      self->subject = subject;
      sand_box_clear (GTK_BOX (self));
      if (SAND_IS_GAME (subject))
        append_all (self, SAND_GAME (subject));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL);
}

void
sand_briefings_unfold (SandBriefings *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_expander_set_expanded (GTK_EXPANDER (child), TRUE);
}
