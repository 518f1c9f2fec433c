/* The banner for leading news.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-news-banner.h"

#include "sand-engine.h"
#include "sand-news.h"
#include "sand-widgets.h"

#define LEAST_SECONDS 8
#define LETTERS_A_SECOND 15
/* More letters than this are set smaller, so as not to hide the map. */
#define LENGTHY 80
/* News is replaced by the next, unless that comes too soon for it to have been seen, as the rows of a sheet
 * do. It then stays underneath, so long as the two come to no more lines than this. */
#define TOO_SOON G_TIME_SPAN_SECOND
#define MOST_LINES 4

struct _SandNewsBanner
{
  AdwBin parent_instance;

  GtkLabel *label;

  GStrv lines;
  gint64 told_at;
  guint n_steps; /* in the history, up to the one that they tell of */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (SandNewsBanner, sand_news_banner, ADW_TYPE_BIN)

static void
put_away (SandNewsBanner *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->lines, g_strfreev);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_read (gpointer data)
{
  SandNewsBanner *self = data;

  self->timeout = 0;
  put_away (self);
}

static void
tell (SandNewsBanner *self, GStrv news, gboolean grave)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *text = NULL;

  if (g_get_monotonic_time () - self->told_at >= TOO_SOON)
    put_away (self);
  self->told_at = g_get_monotonic_time ();

  g_strv_builder_addv (lines, (const char **) news);
  for (guint i = 0; self->lines != NULL && self->lines[i] != NULL && g_strv_length (news) + i < MOST_LINES;
       i++)
    if (!g_strv_contains ((const char *const *) news, self->lines[i]))
      g_strv_builder_add (lines, self->lines[i]);
  put_away (self);

  self->lines = g_strv_builder_end (lines);
  text = g_strjoinv ("\n", self->lines);
  gtk_label_set_text (self->label, text);
  sand_widget_set_style (self, "grave", grave);
  sand_widget_set_style (self, "lengthy", g_utf8_strlen (text, -1) > LENGTHY);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->timeout =
    g_timeout_add_once (1000 * (LEAST_SECONDS + g_utf8_strlen (text, -1) / LETTERS_A_SECOND), on_read, self);
}

/* News that has been undone or corrected may be true no longer. The changes of a secret step also come as a
 * jump in the history, and those must not disturb it. */
static void
on_stepped (SandNewsBanner *self, SandStep *step, SandMotion motion, SandView *view)
{
  guint n_steps = sand_history_get_length (sand_game_get_history (sand_view_get_game (view)));
  gboolean grave;
  g_auto (GStrv) news = motion == SAND_MOTION_DO || motion == SAND_MOTION_REDO
                          ? sand_view_summarise_news (view, step, &grave)
                          : NULL;

  /* The whole result has a place of its own. */
  for (guint i = news != NULL ? g_strv_length (news) : 0;
       i > 1 && sand_get_boolean (sand_view_get_game (view), KEY_OVER); i--)
    g_clear_pointer (&news[i - 1], g_free);

  if (news != NULL)
    {
      tell (self, news, grave);
      self->n_steps = n_steps;
    }
  else if (n_steps < self->n_steps || motion == SAND_MOTION_CORRECT || motion == SAND_MOTION_RESTORE)
    put_away (self);
}

static void
sand_news_banner_dispose (GObject *object)
{
  SandNewsBanner *self = SAND_NEWS_BANNER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->lines, g_strfreev);

  G_OBJECT_CLASS (sand_news_banner_parent_class)->dispose (object);
}

static void
sand_news_banner_class_init (SandNewsBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_news_banner_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/news-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, SandNewsBanner, label);
}

static void
sand_news_banner_init (SandNewsBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_news_banner_watch (SandNewsBanner *self, SandView *view)
{
  g_signal_connect_object (view, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
}
