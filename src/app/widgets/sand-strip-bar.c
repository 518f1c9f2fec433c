/* The strips of a prompt.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-strip-bar.h"

#include "sand-seats.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

#define MOST_STRIPS 8

typedef struct
{
  GtkWidget *button, *badge, *name, *player, *facts;
  SandEntity *entity;
} Strip;

struct _SandStripBar
{
  GtkBox parent_instance;

  Strip strips[MOST_STRIPS]; /* each is made when it is first needed */
};

G_DEFINE_FINAL_TYPE (SandStripBar, sand_strip_bar, GTK_TYPE_BOX)

static guint chosen_signal;

static void
on_clicked (GtkWidget *button, Strip *strip)
{
  g_signal_emit (gtk_widget_get_parent (button), chosen_signal, 0, strip->entity);
}

static void
build_strip (SandStripBar *self, Strip *strip)
{
  gboolean large = gtk_widget_has_css_class (GTK_WIDGET (self), "large");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *who = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

  strip->badge = sand_badge_new (large ? 24 : 14);
  strip->name = sand_caption_new (NULL, "name");
  if (large)
    g_object_set (strip->name, "wrap", TRUE, "lines", 2, "max-width-chars", 1, "hexpand", TRUE, NULL);
  strip->player = sand_caption_new (NULL, "player");
  strip->facts = sand_paragraph_new (NULL, "facts");
  g_object_set (strip->facts, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (who), strip->badge);
  gtk_box_append (GTK_BOX (who), strip->name);
  gtk_box_append (GTK_BOX (box), who);
  gtk_box_append (GTK_BOX (large ? box : who), strip->player);
  gtk_box_append (GTK_BOX (box), strip->facts);

  strip->button =
    g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
  g_signal_connect (strip->button, "clicked", G_CALLBACK (on_clicked), strip);
  gtk_box_append (GTK_BOX (self), strip->button);
}

/* Lines break between facts, and never within one. */
static char *
join_facts (GPtrArray *facts)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < facts->len; i++)
    {
      g_autoptr (GString) fact = g_string_new (facts->pdata[i]);

      g_string_replace (fact, " ", "\u00a0", 0);
      g_string_append_printf (text, "%s%s", i > 0 ? "\u00a0· " : "", fact->str);
    }
  return g_string_free (text, FALSE);
}

/* The name that a figure's own seat has been given, or NULL. */
static const char *
get_player (SandEntity *entity)
{
  const SandSeat *seat = SAND_IS_PIECE (entity) ? sand_piece_get_seat (SAND_PIECE (entity)) : NULL;

  return seat != NULL && seat->piece == SAND_PIECE (entity)
             && !g_str_equal (seat->name, sand_get_name (entity))
           ? seat->name
           : NULL;
}

static void
show_strip (Strip *strip, const SandStrip *shown, SandView *view)
{
  g_autofree char *facts = join_facts (shown->facts);
  g_autofree char *whole = g_strdup_printf ("%s\n%s", sand_get_name (shown->entity), facts);

  g_set_object (&strip->entity, shown->entity);
  sand_badge_set (strip->badge, view, shown->entity);
  sand_label_show (GTK_LABEL (strip->name), sand_get_name (shown->entity));
  sand_label_show (GTK_LABEL (strip->player), get_player (shown->entity));
  sand_label_show (GTK_LABEL (strip->facts), facts);
  sand_widget_set_name (strip->button, sand_get_name (shown->entity));
  sand_widget_set_style (strip->button, "up", shown->up);
  sand_widget_set_style (strip->button, "done", shown->done);
  gtk_widget_set_tooltip_text (strip->button, whole);
}

static void
sand_strip_bar_dispose (GObject *object)
{
  for (int i = 0; i < MOST_STRIPS; i++)
    g_clear_object (&SAND_STRIP_BAR (object)->strips[i].entity);

  G_OBJECT_CLASS (sand_strip_bar_parent_class)->dispose (object);
}

static void
sand_strip_bar_class_init (SandStripBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_strip_bar_dispose;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, SAND_TYPE_ENTITY);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "strips");
}

static void
sand_strip_bar_init (SandStripBar *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 6, NULL);
}

void
sand_strip_bar_show (SandStripBar *self, const SandPrompt *prompt, SandView *view)
{
  guint first = 0, n_shown = 0;

  /* With too many to show, whoever is up is never left out. */
  for (guint i = MOST_STRIPS; i < prompt->strips->len; i++)
    if (g_array_index (prompt->strips, SandStrip, i).up)
      first = i + 1 - MOST_STRIPS;

  for (guint i = first; i < prompt->strips->len && n_shown < MOST_STRIPS; i++)
    {
      const SandStrip *shown = &g_array_index (prompt->strips, SandStrip, i);

      if (!sand_view_shows (view, shown->entity))
        continue;
      if (self->strips[n_shown].button == NULL)
        build_strip (self, &self->strips[n_shown]);
      show_strip (&self->strips[n_shown++], shown, view);
    }
  for (guint i = 0; i < MOST_STRIPS && self->strips[i].button != NULL; i++)
    gtk_widget_set_visible (self->strips[i].button, i < n_shown);
  gtk_widget_set_visible (GTK_WIDGET (self), n_shown > 0);
}
