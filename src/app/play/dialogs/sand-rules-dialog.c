/* The house rules and the figures, and a club's own actions and charts.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-rules-dialog.h"

#include "sand-citation-tag.h"
#include "sand-property-row.h"
#include "sand-reports-dialog.h"
#include "sand-widgets.h"

struct _SandRulesDialog
{
  AdwWindow parent_instance;

  GtkListBox *contents;
  GtkLabel *title;
  GtkBox *heading;
  GtkWidget *hint;
  GtkLabel *fault;
  AdwBin *page;

  SandSession *session;
  GPtrArray *handouts;
  GtkWidget *citation;
};

G_DEFINE_FINAL_TYPE (SandRulesDialog, sand_rules_dialog, ADW_TYPE_WINDOW)

static SandEntity *
get_entity (SandRulesDialog *self, SandScope scope)
{
  return sand_game_get_entity (sand_session_get_game (self->session), scope);
}

static void
on_edited (SandRulesDialog *self, SandValue *value, SandField *field)
{
  SandEntity *entity = g_object_get_data (G_OBJECT (field), "entity");
  const char *name = g_object_get_data (G_OBJECT (field), "name");

  sand_label_show (self->fault, NULL);
  sand_session_edit (self->session, entity, name, value != NULL ? sand_value_ref (value) : NULL);
  sand_field_set_value (field, sand_get (entity, sand_key_named (name)));
}

static void
on_fault (SandRulesDialog *self, const char *sentence)
{
  sand_label_show (self->fault, sentence);
}

static GtkWidget *
field_new (SandRulesDialog *self, SandEntity *entity, guint slot, const char *label)
{
  const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), slot);
  GtkWidget *field = sand_field_new (property, label, sand_session_get_game (self->session), TRUE);

  sand_field_set_value (SAND_FIELD (field), sand_get (entity, sand_key_named (property->name)));
  g_object_set_data (G_OBJECT (field), "entity", entity);
  g_object_set_data (G_OBJECT (field), "name", (gpointer) property->name);
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  g_signal_connect_object (field, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (field, "rejected", G_CALLBACK (on_fault), self, G_CONNECT_SWAPPED);
  return field;
}

static GtkWidget *
rows_new (void)
{
  return g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                       (const char *[]){ "boxed-list", NULL }, NULL);
}

/* Puts a figure's own citation beside its field, unless the table's heading speaks for them all. */
static GtkWidget *
cite_field (GtkWidget *field, const SandTable *table, int row, int column)
{
  const char *citation = sand_table_cite (table, row, sand_key_named (table->columns[column].name));
  GtkWidget *box, *tag;

  if (citation == NULL || sand_table_cite_all (table) != NULL)
    return field;

  box = gtk_box_new (table->rows != NULL ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 3);
  tag = sand_citation_tag_new (citation);
  g_object_set (tag, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), table->rows != NULL ? field : tag);
  gtk_box_append (GTK_BOX (box), table->rows != NULL ? tag : field);
  return box;
}

static void
append_row (GtkWidget *list, const SandProperty *described, GtkWidget *field)
{
  g_autofree char *blurb = described->blurb != NULL ? g_markup_escape_text (_ (described->blurb), -1) : NULL;
  g_autofree char *label = g_markup_escape_text (_ (described->label), -1);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", label, "subtitle", blurb, "focusable", FALSE, NULL);

  adw_action_row_add_suffix (row, field);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
}

static GtkWidget *
house_rules_new (SandRulesDialog *self)
{
  SandEntity *rules = get_entity (self, SAND_SCOPE_HOUSE_RULES);
  const SandKind *kind = sand_get_kind (rules);
  GtkWidget *list = rows_new ();

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *rule = sand_kind_get_property (kind, slot);

      append_row (list, rule, field_new (self, rules, slot, _ (rule->label)));
    }
  return list;
}

static guint
find_cell (SandRulesDialog *self, const SandTable *table, int row, int column)
{
  return sand_schema_find_cell (sand_game_get_schema (sand_session_get_game (self->session)), table, row,
                                sand_key_named (table->columns[column].name));
}

static GtkWidget *
figure_list_new (SandRulesDialog *self, const SandTable *table)
{
  GtkWidget *list = rows_new ();

  for (int column = 0; table->columns[column].name != NULL; column++)
    {
      GtkWidget *field = field_new (self, get_entity (self, SAND_SCOPE_FIGURES),
                                    find_cell (self, table, 0, column), _ (table->columns[column].label));

      append_row (list, &table->columns[column], cite_field (field, table, 0, column));
    }
  return list;
}

static GtkWidget *
figure_grid_new (SandRulesDialog *self, const SandTable *table)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, "css-classes",
                                (const char *[]){ "card", "table", NULL }, NULL);

  for (int column = 0; table->columns[column].name != NULL; column++)
    {
      GtkWidget *heading = sand_paragraph_new (_ (table->columns[column].label), "caption-heading");

      g_object_set (heading, "xalign", 0.5, "max-width-chars", 12, "wrap-mode", PANGO_WRAP_WORD, "justify",
                    GTK_JUSTIFY_CENTER, "tooltip-text",
                    table->columns[column].blurb != NULL ? _ (table->columns[column].blurb) : NULL, NULL);
      gtk_grid_attach (grid, heading, column + 1, 0, 1, 1);
    }

  for (int row = 0; table->rows[row].name != NULL; row++)
    {
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (table->rows[row].label), "xalign", 0.0,
                                     "hexpand", TRUE, NULL),
                       0, row + 1, 1, 1);
      for (int column = 0; table->columns[column].name != NULL; column++)
        {
          g_autofree char *label =
            sand_format (N_ ("{row}: {column}"), &table->rows[row], sand_term (table->columns[column].label));
          GtkWidget *field = field_new (self, get_entity (self, SAND_SCOPE_FIGURES),
                                        find_cell (self, table, row, column), label);

          gtk_widget_set_halign (field, GTK_ALIGN_CENTER);
          gtk_grid_attach (grid, cite_field (field, table, row, column), column + 1, row + 1, 1, 1);
        }
    }
  return GTK_WIDGET (grid);
}

static void
on_row_selected (SandRulesDialog *self, GtkListBoxRow *row)
{
  const SandReport *report;
  const SandTable *table;

  if (row == NULL || self->session == NULL)
    return;

  table = g_object_get_data (G_OBJECT (row), "table");
  if (self->citation != NULL)
    gtk_box_remove (self->heading, self->citation);
  self->citation = sand_citation_tag_new (table != NULL ? sand_table_cite_all (table) : NULL);
  if (self->citation != NULL)
    {
      gtk_widget_set_valign (self->citation, GTK_ALIGN_CENTER);
      gtk_box_append (self->heading, self->citation);
    }

  sand_label_show (self->fault, NULL);
  report = g_object_get_data (G_OBJECT (row), "report");
  gtk_widget_set_visible (self->hint, report == NULL);
  if (report != NULL)
    {
      gtk_label_set_text (self->title, report->title);
      adw_bin_set_child (self->page, sand_report_table_new (report));
      return;
    }

  gtk_label_set_text (self->title, table != NULL ? _ (table->label) : _ ("House Rules"));
  adw_bin_set_child (self->page, table == NULL         ? house_rules_new (self)
                                 : table->rows == NULL ? figure_list_new (self, table)
                                                       : figure_grid_new (self, table));
}

static GObject *
append_contents (SandRulesDialog *self, const char *title, const SandTable *table)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", sand_caption_new (title, NULL), NULL);

  g_object_set_data (G_OBJECT (row), "table", (gpointer) table);
  sand_widget_set_name (row, title);
  gtk_list_box_append (self->contents, row);
  return G_OBJECT (row);
}

static void
sand_rules_dialog_finalize (GObject *object)
{
  SandRulesDialog *self = SAND_RULES_DIALOG (object);

  g_ptr_array_unref (self->handouts);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sand_rules_dialog_parent_class)->finalize (object);
}

static gboolean
sand_rules_dialog_close_request (GtkWindow *window)
{
  sand_fields_flush (GTK_WIDGET (window));
  return GTK_WINDOW_CLASS (sand_rules_dialog_parent_class)->close_request (window);
}

static void
sand_rules_dialog_class_init (SandRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_rules_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = sand_rules_dialog_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, contents);
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, title);
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, SandRulesDialog, page);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
sand_rules_dialog_init (SandRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sand_rules_dialog_new (SandSession *session)
{
  SandRulesDialog *self = g_object_new (SAND_TYPE_RULES_DIALOG, NULL);
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (sand_session_get_game (session)));
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_session_get_game (session));

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_fault), self, G_CONNECT_SWAPPED);
  self->handouts = sand_handouts_new (view);
  for (guint i = 0; i < self->handouts->len; i++)
    {
      SandReport *report = self->handouts->pdata[i];

      if (report->use == SAND_USE_REFERENCE && report->rows->len > 0)
        g_object_set_data (append_contents (self, report->title, NULL), "report", report);
    }
  if (sand_kind_get_n_properties (sand_get_kind (get_entity (self, SAND_SCOPE_HOUSE_RULES))) > 0)
    append_contents (self, _ ("House Rules"), NULL);
  for (guint i = 0; i < tables->len; i++)
    append_contents (self, _ (((const SandTable *) tables->pdata[i])->label), tables->pdata[i]);
  gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, 0));
  return GTK_WINDOW (self);
}
