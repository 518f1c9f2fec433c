/* A layout for a column of wrapping text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-column-layout.h"

struct _SandColumnLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (SandColumnLayout, sand_column_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkSizeRequestMode
sand_column_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sand_column_layout_measure (GtkLayoutManager *layout,
                            GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural, NULL, NULL);
}

static void
sand_column_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
sand_column_layout_class_init (SandColumnLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = sand_column_layout_get_request_mode;
  layout_class->measure = sand_column_layout_measure;
  layout_class->allocate = sand_column_layout_allocate;
}

static void
sand_column_layout_init (SandColumnLayout *self)
{
}

GtkWidget *
sand_column_new (GtkWidget *child)
{
  GtkWidget *column = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  gtk_widget_set_layout_manager (column, g_object_new (SAND_TYPE_COLUMN_LAYOUT, NULL));
  return column;
}
