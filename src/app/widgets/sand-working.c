/* The lines of a step's working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-working.h"

#include "sand-citation-tag.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

/* An army's sheet runs to thousands of lines, so they are shown this many at a time. */
#define PAGE 40

struct _SandWorking
{
  GtkBox parent_instance;

  SandStep *step;
  guint next, n_lines, types;
};

G_DEFINE_FINAL_TYPE (SandWorking, sand_working, GTK_TYPE_BOX)

static void
append_line (SandWorking *self, const SandLine *line)
{
  static const char *const styles[] = { [SAND_LINE_NEWS] = "news", [SAND_LINE_OBJECTION] = "warning" };
  g_autofree char *text = sand_line_translate (line);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sand_paragraph_new (text, styles[line->type]);
  GtkWidget *tag = sand_citation_tag_new (self->types & SAND_LINES_BARE ? NULL : line->citation);
  GtkWidget *dice = line->roll != NULL ? sand_dice_picture_new (line->roll, 17, 15) : NULL;

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), label);
  if (tag != NULL)
    gtk_box_append (GTK_BOX (row), tag);
  gtk_box_append (GTK_BOX (self), row);
  if (dice != NULL)
    gtk_box_append (GTK_BOX (self), dice);
}

static void append_page (SandWorking *self);

static void
on_more_clicked (SandWorking *self, GtkWidget *button)
{
  gtk_box_remove (GTK_BOX (self), button);
  append_page (self);
}

static void
append_page (SandWorking *self)
{
  for (guint shown = 0; self->next < self->n_lines; self->next++)
    {
      const SandLine *line = &g_array_index (self->step->lines, SandLine, self->next);

      if (!(self->types & SAND_LINES (line->type)))
        continue;
      if (shown++ == PAGE)
        {
          GtkWidget *more = gtk_button_new_with_label (_ ("Show More"));

          gtk_widget_set_halign (more, GTK_ALIGN_START);
          g_signal_connect_object (more, "clicked", G_CALLBACK (on_more_clicked), self, G_CONNECT_SWAPPED);
          gtk_box_append (GTK_BOX (self), more);
          return;
        }
      append_line (self, line);
    }
}

static void
sand_working_dispose (GObject *object)
{
  SandWorking *self = SAND_WORKING (object);

  g_clear_object (&self->step);

  G_OBJECT_CLASS (sand_working_parent_class)->dispose (object);
}

static void
sand_working_class_init (SandWorkingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_working_dispose;
}

static void
sand_working_init (SandWorking *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 3);
  gtk_widget_add_css_class (GTK_WIDGET (self), "working");
}

GtkWidget *
sand_working_new (void)
{
  return g_object_new (SAND_TYPE_WORKING, NULL);
}

void
sand_working_show (SandWorking *self, SandStep *step, guint n_lines, guint types)
{
  g_set_object (&self->step, step);
  self->next = 0;
  self->n_lines = step != NULL ? MIN (n_lines, step->lines->len) : 0;
  self->types = types;

  sand_box_clear (GTK_BOX (self));
  append_page (self);
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL);
}

gboolean
sand_line_is_worth_telling (const SandLine *line)
{
  return line->type == SAND_LINE_NEWS || (line->roll != NULL && line->roll->dice.type != SAND_DICE_CARD);
}
