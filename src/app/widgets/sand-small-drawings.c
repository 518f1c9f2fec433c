/* The small drawings that panels show.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-small-drawings.h"

#include "sand-widgets.h"

#define DIE_GAP 2

SandTheme
sand_theme_get (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? SAND_THEME_DARK : SAND_THEME_LIGHT;
}

void
sand_theme_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static GtkWidget *
picture_new (int width, int height, GtkAccessibleRole role)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height, "halign",
                       GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, "accessible-role", role, NULL);
}

static void
draw_card (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card)
{
  sand_render_card (cr, GPOINTER_TO_INT (card), width, height);
}

GtkWidget *
sand_card_picture_new (int height)
{
  return picture_new (height * 5 / 7, height, GTK_ACCESSIBLE_ROLE_IMG);
}

void
sand_card_picture_set (GtkWidget *picture, SandCard card)
{
  g_autofree char *name = card == SAND_NO_CARD ? g_strdup (_ ("The pack")) : sand_card_dup_name (card);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_card, GINT_TO_POINTER (card), NULL);
  sand_widget_set_name (picture, name);
}

typedef struct
{
  gboolean judged; /* each die passes or fails */
  guint count;
  SandRealDie dice[];
} Throw;

static void
draw_dice (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Throw *throw = data;

  for (guint i = 0; i < throw->count; i++)
    {
      const SandRealDie *die = &throw->dice[i];
      SandDieStyle style = !die->counts ? SAND_DIE_FAILED : throw->judged ? SAND_DIE_PASSED : SAND_DIE_PLAIN;

      sand_render_die (cr, die->face, die->sides, style, sand_theme_get (), height);
      cairo_translate (cr, height + DIE_GAP, 0);
    }
}

GtkWidget *
sand_dice_picture_new (const SandRoll *roll, int size, int first, int most)
{
  if (roll->faces == NULL || sand_dice_is_draw (&roll->dice) || roll->dice.names != NULL)
    return NULL;

  g_autoptr (GArray) real = sand_dice_list_real (&roll->dice, roll->faces);
  int digits = sand_dice_count_digits (&roll->dice);
  int count = MIN ((int) real->len - first, MAX (1, most / digits) * digits);
  GtkWidget *picture = picture_new (count * (size + DIE_GAP), size, GTK_ACCESSIBLE_ROLE_IMG);
  Throw *throw = g_malloc (sizeof (Throw) + count * sizeof (SandRealDie));
  g_autoptr (GString) name = g_string_new (NULL);

  throw->judged = roll->dice.type != SAND_DICE_SUM;
  throw->count = count;
  for (int i = 0; i < count; i++)
    {
      throw->dice[i] = g_array_index (real, SandRealDie, first + i);
      g_string_append_printf (name, i % digits == 0 && i > 0 ? ", %d" : "%d", throw->dice[i].face);
    }

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_dice, throw, g_free);
  sand_widget_set_name (picture, name->str);
  sand_theme_follow (picture);
  return picture;
}

typedef struct
{
  SandView *view;
  SandEntity *entity;
} Badge;

static void
badge_free (gpointer data)
{
  Badge *badge = data;

  g_object_unref (badge->entity);
  g_object_unref (badge->view);
  g_free (badge);
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Badge *badge = data;
  GdkRGBA colour;

  if (SAND_IS_PIECE (badge->entity))
    {
      if (sand_piece_is_in_game (SAND_PIECE (badge->entity)))
        sand_render_badge (cr, badge->view, SAND_PIECE (badge->entity), width, height);
    }
  else if (gdk_rgba_parse (&colour, sand_side_get_colour (SAND_SIDE (badge->entity))))
    {
      gdk_cairo_set_source_rgba (cr, &colour);
      cairo_arc (cr, width / 2.0, height / 2.0, height * 0.38, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

GtkWidget *
sand_badge_new (int height)
{
  return picture_new (height * 4 / 3, height, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

void
sand_badge_set (GtkWidget *badge, SandView *view, SandAnyEntity entity)
{
  Badge *data;

  gtk_widget_set_visible (badge, entity.base != NULL);
  if (entity.base == NULL)
    {
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), NULL, NULL, NULL);
      return;
    }

  data = g_new (Badge, 1);
  *data = (Badge){ g_object_ref (view), g_object_ref (entity.base) };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_badge, data, badge_free);
}
