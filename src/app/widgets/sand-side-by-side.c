/* Words beside their controls, or above them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-side-by-side.h"

#define GAP_BESIDE 18
#define GAP_BELOW 4
/* The least room that the words may be left with, in multiples of the font's size. */
#define EMS_FOR_WORDS 30

struct _SandSideBySide
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SandSideBySide, sand_side_by_side, GTK_TYPE_WIDGET)

typedef struct
{
  GtkAllocation words, controls;
  gboolean stacked;
} Plan;

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { .data = child };

  gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static int
get_em (GtkWidget *widget)
{
  return PANGO_PIXELS (pango_font_description_get_size (
    pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

static Plan
make_plan (GtkWidget *self, int width)
{
  GtkRequestedSize words = measure (gtk_widget_get_first_child (self), GTK_ORIENTATION_HORIZONTAL, -1);
  GtkRequestedSize controls = measure (gtk_widget_get_last_child (self), GTK_ORIENTATION_HORIZONTAL, -1);
  int room = width - controls.natural_size - GAP_BESIDE;
  Plan plan = { .stacked =
                  room < CLAMP (EMS_FOR_WORDS * get_em (self), words.minimum_size, words.natural_size) };

  plan.words.width = plan.stacked ? MAX (width, words.minimum_size) : room;
  plan.words.height = measure (words.data, GTK_ORIENTATION_VERTICAL, plan.words.width).natural_size;
  plan.controls.width = CLAMP (width, controls.minimum_size, controls.natural_size);
  plan.controls.height = measure (controls.data, GTK_ORIENTATION_VERTICAL, plan.controls.width).natural_size;
  plan.controls.y = plan.stacked ? plan.words.height + GAP_BELOW : 0;
  if (gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL)
    plan.words.x = width - plan.words.width;
  else
    plan.controls.x = width - plan.controls.width;
  return plan;
}

static GtkSizeRequestMode
sand_side_by_side_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sand_side_by_side_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  GtkRequestedSize words = measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);
  GtkRequestedSize controls = measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);
  int widest = words.natural_size + GAP_BESIDE + controls.natural_size;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (words.minimum_size, controls.minimum_size);
      *natural = widest;
    }
  else
    {
      Plan plan = make_plan (widget, for_size < 0 ? widest : for_size);

      *minimum = *natural = MAX (plan.words.height, plan.controls.y + plan.controls.height);
    }
}

static void
sand_side_by_side_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = make_plan (widget, width);

  if (!plan.stacked)
    plan.words.height = plan.controls.height = height;
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &plan.words, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &plan.controls, -1);
}

static void
sand_side_by_side_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sand_side_by_side_parent_class)->dispose (object);
}

static void
sand_side_by_side_class_init (SandSideBySideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_side_by_side_dispose;
  widget_class->get_request_mode = sand_side_by_side_get_request_mode;
  widget_class->measure = sand_side_by_side_measure;
  widget_class->size_allocate = sand_side_by_side_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sand_side_by_side_init (SandSideBySide *self)
{
}
