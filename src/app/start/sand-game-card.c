/* A scenario or a saved game on the start page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <glib/gi18n.h>

#include "sand-game-card.h"

#include "sand-game-summary.h"
#include "sand-widgets.h"

/* Thumbnails have this many pixels to each of the layout's, for sharp screens. */
#define DETAIL 2

struct _SandGameCard
{
  GtkButton parent_instance;

  GtkOrientable *box;
  GtkWidget *frame;
  GtkPicture *thumbnail;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *facts;

  gboolean saved, edits;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (SandGameCard, sand_game_card, GTK_TYPE_BUTTON)

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandGameSummary) summary = sand_game_summary_read_finish (result);
  SandGameCard *self = data;

  if (summary == NULL)
    return; /* cancelled, so the card has gone */

  g_autofree char *name = g_strdup_printf (self->edits   ? _ ("Edit %s")
                                           : self->saved ? _ ("Continue %s")
                                                         : _ ("Start %s"),
                                           summary->title);

  gtk_picture_set_paintable (self->thumbnail, GDK_PAINTABLE (summary->thumbnail));
  sand_label_show (self->title, summary->title);
  sand_label_show (self->summary, summary->summary);
  sand_label_show (self->facts, summary->facts);
  sand_widget_set_name (self, name);
}

static void
sand_game_card_dispose (GObject *object)
{
  SandGameCard *self = SAND_GAME_CARD (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);

  G_OBJECT_CLASS (sand_game_card_parent_class)->dispose (object);
}

static void
sand_game_card_class_init (SandGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_game_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, box);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, frame);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, summary);
  gtk_widget_class_bind_template_child (widget_class, SandGameCard, facts);
}

static void
sand_game_card_init (SandGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->reading = g_cancellable_new ();
}

static GtkWidget *
card_new (const char *source, gboolean saved, gboolean edits)
{
  gboolean small = saved || edits;
  SandGameCard *self = g_object_new (SAND_TYPE_GAME_CARD, NULL);
  int width = small ? 108 : 270;
  int height = small ? 76 : 160;

  self->saved = saved;
  self->edits = edits;
  if (small)
    {
      gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_HORIZONTAL);
      g_object_set (self->summary, "lines", 2, "vexpand", FALSE, NULL);
    }
  gtk_widget_set_size_request (self->frame, small ? width : 220, height);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self), g_variant_new_bytestring (source));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), edits ? "win.edit-source" : "win.open-source");
  sand_game_summary_read_async (source, saved, width * DETAIL, height * DETAIL, self->reading, on_read, self);
  return GTK_WIDGET (self);
}

GtkWidget *
sand_game_card_new (const char *source, gboolean saved)
{
  return card_new (source, saved, FALSE);
}

GtkWidget *
sand_game_card_new_for_editing (const char *path)
{
  return card_new (path, FALSE, TRUE);
}
