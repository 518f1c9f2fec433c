/* A row in the preview of an import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-import-line.h"

#include "sand-widgets.h"

#define INDENT 10

struct _SandImportLine
{
  GtkBox parent_instance;

  GtkCheckButton *tick;
  GtkWidget *cells;
  GtkLabel *number, *name, *kind, *side, *group, *size, *outcome, *remarks;

  guint line; /* 0 while it is being filled in */
};

G_DEFINE_FINAL_TYPE (SandImportLine, sand_import_line, GTK_TYPE_BOX)

static guint ticked_signal;

static void
set_text (GtkLabel *label, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text != NULL ? text : ""), "\n", ' ');

  gtk_label_set_text (label, line);
}

static const char *
get_outcome (const SandImportRow *row)
{
  if (row->skipped)
    return _ ("Skipped");
  if (row->role != SAND_ROW_PIECE)
    return row->role == SAND_ROW_FORMATION ? _ ("Heading") : _ ("Left out");
  if (row->faulty)
    return _ ("Unreadable");
  if (row->path == NULL)
    return _ ("New");
  return row->news != NULL ? _ ("Updated") : _ ("Unchanged");
}

/* As it is written, or else the usual one of its kind. */
static char *
dup_size (const SandNode *piece, const SandKind *kind)
{
  const SandProperty *figures = sand_kind_find_role (kind, SAND_ROLE_FIGURES);
  const char *key = figures != NULL ? figures->name : "strength";
  int slot = sand_kind_find (kind, key);

  if (sand_node_lookup_text (piece, key) != NULL || slot < 0)
    return g_strdup (sand_node_lookup_text (piece, key));
  return sand_value_to_text (sand_kind_get_initial (kind, slot));
}

/* A line for each value that the row gives, as the inspector will show it. */
static char *
describe_values (const SandNode *piece, const SandKind *kind, SandGame *game)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < sand_node_get_length (piece); i++)
    {
      int slot = sand_kind_find (kind, sand_node_get_key (piece, i)->text);
      const SandProperty *property = slot >= 0 ? sand_kind_get_property (kind, slot) : NULL;
      const char *written = sand_node_get_item (piece, i)->text;
      g_autoptr (SandValue) value = NULL;
      g_autofree char *shown = NULL;

      if (property == NULL || written == NULL || (property->flags & SAND_INTERNAL))
        continue;
      if (sand_property_parse (property, written, game, &value, NULL))
        shown = sand_property_display (property, value, game);
      g_string_append_printf (lines, "%s%s: %s", lines->len > 0 ? "\n" : "", _ (property->label),
                              shown != NULL ? shown : written);
    }
  return g_string_free (lines, lines->len == 0);
}

static void
show_piece (SandImportLine *self, const SandNode *piece, const char *army, SandGame *game)
{
  const char *name = sand_node_lookup_text (piece, "kind"), *side = sand_node_lookup_text (piece, "side");
  const SandKind *kind = name != NULL ? sand_schema_lookup_kind (sand_game_get_schema (game), name) : NULL;
  g_autofree char *size = kind != NULL ? dup_size (piece, kind) : NULL;
  g_autofree char *values = kind != NULL ? describe_values (piece, kind, game) : NULL;

  set_text (self->kind, kind != NULL ? _ (sand_kind_get_info (kind)->label) : NULL);
  set_text (self->side, army != NULL   ? army
                        : side != NULL ? sand_get_name (sand_game_lookup_side (game, side))
                                       : NULL);
  set_text (self->group, sand_node_lookup_text (piece, "group"));
  set_text (self->size, size);
  gtk_widget_set_tooltip_text (self->cells, values);
}

void
sand_import_line_show (SandImportLine *self,
                       SandImportResult *result,
                       const SandImportRow *row,
                       SandGame *game)
{
  g_autofree char *number = g_strdup_printf ("%u", row->source->line);
  g_autofree char *wanted = sand_format (N_ ("Import line {line}"), row->source->line);
  g_autoptr (GString) remarks = g_string_new (row->news);
  gboolean used = row->role != SAND_ROW_LEFT_OUT && !row->skipped;

  for (guint i = 0; i < row->n_problems; i++)
    g_string_append_printf (remarks, "%s%s", remarks->len > 0 ? "\n" : "",
                            sand_problems_get (result->problems, row->first_problem + i)->message);

  self->line = 0;
  gtk_widget_set_child_visible (GTK_WIDGET (self->tick), TRUE);
  gtk_check_button_set_active (self->tick, used);
  sand_widget_set_name (self->tick, wanted);
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    sand_widget_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), row->title);
  self->line = row->source->line;

  set_text (self->number, number);
  set_text (self->name, row->title);
  gtk_widget_set_margin_start (GTK_WIDGET (self->name), INDENT * (int) MIN (row->depth, 4));
  set_text (self->outcome, get_outcome (row));
  show_piece (self, row->piece, row->army, game);
  sand_label_show (self->remarks, remarks->str);
  sand_widget_set_style (self->name, "heading", row->role == SAND_ROW_FORMATION);
  sand_widget_set_style (self->cells, "dim-label", !used);
  sand_widget_set_style (self->outcome, "error", row->faulty);
  sand_widget_set_style (self->remarks, "error", row->faulty);
  sand_widget_set_style (self->remarks, "warning", !row->faulty && used);
  sand_widget_set_style (self->remarks, "dim-label", !row->faulty && !used);
}

guint
sand_import_line_get_number (SandImportLine *self)
{
  return self->line;
}

static void
on_toggled (SandImportLine *self)
{
  if (self->line > 0)
    g_signal_emit (self, ticked_signal, 0, gtk_check_button_get_active (self->tick));
}

static void
sand_import_line_class_init (SandImportLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ticked_signal = g_signal_new ("ticked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/import-line.ui");
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, tick);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, cells);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, number);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, name);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, kind);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, side);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, group);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, size);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, outcome);
  gtk_widget_class_bind_template_child (widget_class, SandImportLine, remarks);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
sand_import_line_init (SandImportLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_child_visible (GTK_WIDGET (self->tick), FALSE);
}
