/* Panels keep the sizes to which they have been dragged.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-panel-sizes.h"

#include "sand-settings.h"

static int
get_length (GtkPaned *paned)
{
  return gtk_widget_get_size (GTK_WIDGET (paned), gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)));
}

/* Turns the handle's position into the panel's size, or back. */
static int
convert (GtkPaned *paned, int pixels)
{
  return gtk_paned_get_resize_start_child (paned) ? get_length (paned) - pixels : pixels;
}

/* Not at each movement, which would be a write for every frame of a drag. */
static void
save (GtkPaned *paned, const char *name)
{
  g_autoptr (GVariant) sizes = g_settings_get_value (sand_settings_get (), "panels");
  g_autoptr (GVariantDict) changed = g_variant_dict_new (sizes);
  gboolean dragged;

  g_object_get (paned, "position-set", &dragged, NULL);
  if (!dragged || get_length (paned) == 0)
    return;

  g_variant_dict_insert (changed, name, "i", convert (paned, gtk_paned_get_position (paned)));
  g_settings_set_value (sand_settings_get (), "panels", g_variant_dict_end (changed));
}

/* A size from the far edge means nothing until the paned has one of its own. */
static gboolean
restore (GtkWidget *widget, GdkFrameClock *clock, gpointer name)
{
  g_autoptr (GVariant) sizes = g_settings_get_value (sand_settings_get (), "panels");
  GtkPaned *paned = GTK_PANED (widget);
  int size;

  if (g_variant_lookup (sizes, name, "i", &size))
    {
      if (get_length (paned) == 0)
        return gtk_widget_get_mapped (widget);
      gtk_paned_set_position (paned, MAX (0, convert (paned, size)));
    }
  return G_SOURCE_REMOVE;
}

static void
on_mapped (GtkWidget *paned, gpointer name)
{
  gtk_widget_add_tick_callback (paned, restore, name, NULL);
}

void
sand_keep_panel_size (GtkPaned *paned, const char *name)
{
  g_signal_connect (paned, "map", G_CALLBACK (on_mapped), (gpointer) name);
  g_signal_connect (paned, "unmap", G_CALLBACK (save), (gpointer) name);
}
