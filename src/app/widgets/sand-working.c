/* The lines of a step's working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-working.h"

#include "sand-citation-tag.h"
#include "sand-news.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

/* An army's sheet runs to thousands of lines, so they are shown this many at a time. */
#define PAGE 40

/* A longer list of news is grouped. */
#define FEW_NEWS 8

typedef struct
{
  const SandLine *line;
  char *heading; /* that goes before it, or NULL */
} Item;

struct _SandWorking
{
  GtkBox parent_instance;

  SandStep *step;
  SandView *view; /* of a list of news, whose lines begin with their units' numbers */
  GArray *items;  /* of Item */
  guint next;
  gboolean bare;
};

G_DEFINE_FINAL_TYPE (SandWorking, sand_working, GTK_TYPE_BOX)

static void
append_number (SandWorking *self, GtkBox *row, const SandLine *line)
{
  const char *id = line->message != NULL ? sand_message_get_piece (line->message, 0) : NULL;
  SandPiece *piece = self->view != NULL && id != NULL ? sand_view_lookup_piece (self->view, id) : NULL;
  g_autofree char *number = NULL;
  g_autofree char *name = piece != NULL ? sand_piece_dup_numbered_name (piece) : NULL;

  /* It has none, or its name says it. */
  if (piece == NULL || g_str_equal (name, sand_get_name (piece)))
    return;

  number = g_strdup_printf ("%d", sand_piece_get_number (piece));
  gtk_box_append (row,
                  g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, "css-classes",
                                (const char *[]){ "numeric", "news", "aside", NULL }, NULL));
}

static void
append_line (SandWorking *self, const SandLine *line)
{
  static const char *const styles[] = { [SAND_LINE_NEWS] = "news", [SAND_LINE_OBJECTION] = "warning" };
  g_autofree char *text = sand_line_translate (line);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sand_paragraph_new (text, styles[line->type]);
  GtkWidget *tag = sand_citation_tag_new (self->bare ? NULL : line->citation);
  GtkWidget *dice = line->roll != NULL ? sand_dice_picture_new (line->roll, 17, 0, 15) : NULL;

  gtk_widget_set_hexpand (label, TRUE);
  append_number (self, GTK_BOX (row), line);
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
  for (guint shown = 0; self->next < self->items->len; self->next++)
    {
      const Item *item = &g_array_index (self->items, Item, self->next);

      if (shown++ == PAGE)
        {
          GtkWidget *more = gtk_button_new_with_label (_ ("Show More"));

          gtk_widget_set_halign (more, GTK_ALIGN_START);
          g_signal_connect_object (more, "clicked", G_CALLBACK (on_more_clicked), self, G_CONNECT_SWAPPED);
          gtk_box_append (GTK_BOX (self), more);
          return;
        }
      if (item->heading != NULL)
        gtk_box_append (GTK_BOX (self), sand_paragraph_new (item->heading, "seat"));
      append_line (self, item->line);
    }
}

static void
sand_working_dispose (GObject *object)
{
  SandWorking *self = SAND_WORKING (object);

  g_clear_object (&self->step);
  g_clear_object (&self->view);
  g_clear_pointer (&self->items, g_array_unref);

  G_OBJECT_CLASS (sand_working_parent_class)->dispose (object);
}

static void
sand_working_class_init (SandWorkingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_working_dispose;
}

static void
clear_item (gpointer item)
{
  g_free (((Item *) item)->heading);
}

static void
sand_working_init (SandWorking *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 3);
  gtk_widget_add_css_class (GTK_WIDGET (self), "working");
}

GtkWidget *
sand_working_new (void)
{
  return g_object_new (SAND_TYPE_WORKING, NULL);
}

static void
begin (SandWorking *self, SandStep *step, guint types)
{
  g_array_set_size (self->items, 0);
  g_set_object (&self->step, step);
  g_clear_object (&self->view);
  self->next = 0;
  self->bare = (types & SAND_LINES_BARE) != 0;
}

static void
add_item (SandWorking *self, const SandLine *line, const char *heading)
{
  Item item = { line, g_strdup (heading) };

  g_array_append_val (self->items, item);
}

static void
finish (SandWorking *self)
{
  sand_box_clear (GTK_BOX (self));
  append_page (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->items->len > 0);
}

static void
add_lines (SandWorking *self, guint n_lines, guint types)
{
  for (guint i = 0; self->step != NULL && i < MIN (n_lines, self->step->lines->len); i++)
    if (types & SAND_LINES (g_array_index (self->step->lines, SandLine, i).type))
      add_item (self, &g_array_index (self->step->lines, SandLine, i), NULL);
}

void
sand_working_show (SandWorking *self, SandStep *step, guint n_lines, guint types)
{
  begin (self, step, types);
  add_lines (self, n_lines, types);
  finish (self);
}

void
sand_working_show_news (SandWorking *self, SandView *view, SandStep *step, guint types)
{
  g_autoptr (GPtrArray) news = step != NULL ? sand_view_dup_news (view, step, SAND_WEIGHT_ROUTINE) : NULL;
  g_autoptr (GArray) groups = NULL;

  begin (self, step, types);
  self->view = g_object_ref (view);
  if (news == NULL || news->len <= FEW_NEWS)
    {
      add_lines (self, G_MAXUINT, types);
      finish (self);
      return;
    }

  groups = sand_news_group (view, news);
  for (guint i = 0; i < groups->len; i++)
    {
      const SandNewsGroup *group = &g_array_index (groups, SandNewsGroup, i);

      for (guint j = 0; j < group->lines->len; j++)
        add_item (self, group->lines->pdata[j], j == 0 ? group->title : NULL);
    }
  finish (self);
}

gboolean
sand_line_is_worth_telling (const SandLine *line)
{
  return line->type == SAND_LINE_NEWS || (line->roll != NULL && line->roll->dice.type != SAND_DICE_CARD);
}
