/* One line of an action's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-cells.h"

#include "sand-recall.h"
#include "sand-sheet-wording.h"
#include "sand-widgets.h"

#define GAP 12

enum
{
  CELL_UNIT,
  CELL_TARGET,
  CELL_FACTS,
  CELL_STATE,
  N_CELLS,
};

/* Where each column begins, in hundredths of the width. */
static const int edges[N_CELLS + 1] = { 0, 24, 48, 66, 100 };

struct _SandSheetCells
{
  GtkWidget parent_instance;

  GtkWidget *cells[N_CELLS];
  GtkWidget *allow; /* only while there is an objection */
  GObject *item;
};

G_DEFINE_FINAL_TYPE (SandSheetCells, sand_sheet_cells, GTK_TYPE_WIDGET)

/* Takes @text. */
static void
set_cell (SandSheetCells *self, guint cell, char *text)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (self->cells[cell]), text);
  g_free (text);
}

/* A name often begins with a number of its own, so the piece's stands out. Takes @text. */
static void
set_piece_cell (SandSheetCells *self, guint cell, char *text)
{
  GtkInscription *inscription = GTK_INSCRIPTION (self->cells[cell]);

  if (g_strcmp0 (text, gtk_inscription_get_text (inscription)) != 0)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->end_index = strspn (text, "0123456789");
      pango_attr_list_insert (attributes, bold);
      gtk_inscription_set_attributes (inscription, attributes);
    }
  set_cell (self, cell, text);
}

static void
offer_to_allow (SandSheetCells *self, SandPiece *piece)
{
  if (piece == NULL)
    {
      g_clear_pointer (&self->allow, gtk_widget_unparent);
      return;
    }

  if (self->allow == NULL)
    {
      self->allow = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Allow Anyway"), "tooltip-text", _ ("Alt+A"),
                                  "focus-on-click", FALSE, NULL);
      gtk_widget_set_parent (self->allow, GTK_WIDGET (self));
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->allow), "s", sand_get_id (piece));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->allow), "sheet.allow");
}

static void
fill_row (SandSheetCells *self, SandSheetRow *row)
{
  gboolean taken = sand_sheet_row_get_taken (row) != NULL;
  gboolean objected = !taken && sand_sheet_row_get_verdict (row)->type == SAND_VERDICT_OBJECTION;
  gboolean remembered = !taken && *sand_sheet_row_get_words (row) == '\0'
                        && sand_action_find_argument (sand_sheet_row_get_action (row), ARG_TARGET) >= 0
                        && sand_request_was_recalled (sand_sheet_row_get_request (row), ARG_TARGET);

  set_piece_cell (self, CELL_UNIT, sand_piece_dup_numbered_name (sand_sheet_row_get_piece (row)));
  set_piece_cell (self, CELL_TARGET, sand_sheet_row_dup_target (row));
  set_cell (self, CELL_FACTS, sand_sheet_row_dup_facts (row));
  set_cell (self, CELL_STATE, sand_sheet_row_dup_state (row));
  sand_widget_set_style (self->cells[CELL_TARGET], "remembered", remembered);
  sand_widget_set_style (self->cells[CELL_FACTS], "remembered", remembered);
  sand_widget_set_style (self->cells[CELL_STATE], "taken", taken);
  sand_widget_set_style (self->cells[CELL_STATE], "warning", objected);
  offer_to_allow (self, objected ? sand_sheet_row_get_piece (row) : NULL);
}

static void
fill (SandSheetCells *self)
{
  if (self->item == NULL)
    return;

  sand_widget_set_style (self, "seat", !SAND_IS_SHEET_ROW (self->item));
  if (SAND_IS_SHEET_ROW (self->item))
    {
      fill_row (self, SAND_SHEET_ROW (self->item));
      return;
    }

  for (guint i = 0; i < N_CELLS; i++)
    set_cell (self, i,
              g_strdup (i == CELL_UNIT ? gtk_string_object_get_string (GTK_STRING_OBJECT (self->item)) : ""));
  offer_to_allow (self, NULL);
}

static void
sand_sheet_cells_map (GtkWidget *widget)
{
  fill (SAND_SHEET_CELLS (widget));

  GTK_WIDGET_CLASS (sand_sheet_cells_parent_class)->map (widget);
}

static void
sand_sheet_cells_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  gtk_widget_measure (SAND_SHEET_CELLS (widget)->cells[CELL_UNIT], orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
place (SandSheetCells *self, GtkWidget *child, int start, int end, int height)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)), least;
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate (
    child,
    &(GtkAllocation){ mirrored ? width - end : start, (height - least) / 2, MAX (0, end - start), least },
    -1);
}

static void
sand_sheet_cells_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SandSheetCells *self = SAND_SHEET_CELLS (widget);
  int button = 0;

  if (self->allow != NULL)
    {
      gtk_widget_measure (self->allow, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &button, NULL, NULL);
      place (self, self->allow, width - button, width, height);
    }
  for (guint i = 0; i < N_CELLS; i++)
    place (self, self->cells[i], width * edges[i] / 100,
           MIN (width * edges[i + 1] / 100, width - button) - GAP, height);
}

static void
sand_sheet_cells_dispose (GObject *object)
{
  SandSheetCells *self = SAND_SHEET_CELLS (object);

  for (guint i = 0; i < N_CELLS; i++)
    g_clear_pointer (&self->cells[i], gtk_widget_unparent);
  g_clear_pointer (&self->allow, gtk_widget_unparent);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (sand_sheet_cells_parent_class)->dispose (object);
}

static void
sand_sheet_cells_class_init (SandSheetCellsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_sheet_cells_dispose;

  widget_class->map = sand_sheet_cells_map;
  widget_class->measure = sand_sheet_cells_measure;
  widget_class->size_allocate = sand_sheet_cells_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "cells");
}

static void
sand_sheet_cells_init (SandSheetCells *self)
{
  for (guint i = 0; i < N_CELLS; i++)
    {
      self->cells[i] = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 0, "text-overflow",
                                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
      gtk_widget_set_parent (self->cells[i], GTK_WIDGET (self));
    }
}

void
sand_sheet_cells_show (SandSheetCells *self, gpointer item)
{
  g_set_object (&self->item, item);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    fill (self);
}

void
sand_sheet_cells_show_titles (SandSheetCells *self, const SandAction *action)
{
  int target = sand_action_find_argument (action, ARG_TARGET),
      range = sand_action_find_argument (action, sand_key_named ("range"));

  set_cell (self, CELL_UNIT, g_strdup (_ (action->arguments->property.label)));
  set_cell (self, CELL_TARGET, g_strdup (target >= 0 ? _ (action->arguments[target].property.label) : ""));
  set_cell (self, CELL_FACTS, g_strdup (range >= 0 ? _ (action->arguments[range].property.label) : ""));
  set_cell (self, CELL_STATE, g_strdup (_ ("Result")));
}
