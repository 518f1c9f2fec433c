/* The Rules page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-rules-page.h"

#include "sand-form.h"
#include "sand-rule-bench.h"
#include "sand-widgets.h"

struct _SandRulesPage
{
  GtkBox parent_instance;

  GtkStack *parts;
  GtkWidget *switcher, *beside, *scenario_part;
  GtkLabel *note, *shipped;
  SandForm *scenario, *values, *kinds, *phases, *charts, *actions;
  SandRuleBench *bench;

  SandDocument *document;
  SandDocument *rules; /* that holds a club's rules, or NULL */
};

G_DEFINE_FINAL_TYPE (SandRulesPage, sand_rules_page, GTK_TYPE_BOX)

SandDocument *
sand_rules_page_get_shown (SandRulesPage *self)
{
  return self->rules != NULL && gtk_stack_get_visible_child (self->parts) != self->scenario_part
           ? self->rules
           : self->document;
}

static void
on_switched (SandRulesPage *self)
{
  g_autofree char *name = NULL, *note = NULL;

  if (self->document == NULL)
    return;
  if (sand_rules_page_get_shown (self) != self->document)
    {
      name = g_filename_display_basename (sand_document_get_path (self->rules));
      note =
        sand_format (N_ ("These rules are in {file}. Saving it changes every scenario that uses it."), name);
    }
  sand_label_show (self->note, note);
  g_signal_emit_by_name (self, "switched");
}

static void
on_copy_clicked (SandRulesPage *self)
{
  sand_document_copy_shipped_rules (self->document);
}

static void
offer_shipped_rules (SandRulesPage *self)
{
  g_autofree char *title = sand_document_dup_shipped_rules_title (self->document);
  g_autofree char *sentence =
    title != NULL ? sand_format (N_ ("The rules are “{title}”, which come with Sandtable."), title) : NULL;

  sand_label_show (self->shipped, sentence);
}

static void
follow_rules (SandRulesPage *self)
{
  SandDocument *rules = sand_document_get_rule_set (self->document);
  SandParsedScenario *parsed = sand_document_get_parsed (self->document);
  gboolean first = self->rules == NULL;

  offer_shipped_rules (self);
  gtk_widget_set_visible (self->switcher, rules != NULL);
  gtk_widget_set_visible (self->beside, rules != NULL);
  g_set_object (&self->rules, rules);
  if (rules != NULL)
    {
      sand_form_set_document (self->values, rules, sand_fill_values);
      sand_form_set_document (self->kinds, rules, sand_fill_kinds);
      sand_form_set_document (self->phases, rules, sand_fill_phases);
      sand_form_set_document (self->charts, rules, sand_fill_charts);
      sand_form_set_document (self->actions, rules, sand_fill_actions);
      sand_rule_bench_set_documents (self->bench, rules, self->document);
    }
  gtk_stack_page_set_visible (gtk_stack_get_page (self->parts, self->scenario_part),
                              parsed == NULL || !sand_parsed_scenario_is_rule_set (parsed));
  if (rules == NULL || first)
    gtk_stack_set_visible_child_name (self->parts, rules != NULL ? "actions" : "scenario");
  on_switched (self);
}

void
sand_rules_page_set_document (SandRulesPage *self, SandDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "read", G_CALLBACK (follow_rules), self, G_CONNECT_SWAPPED);
  sand_form_set_document (self->scenario, document, sand_fill_rules);
  follow_rules (self);
}

static void
sand_rules_page_dispose (GObject *object)
{
  SandRulesPage *self = SAND_RULES_PAGE (object);

  g_clear_object (&self->document);
  g_clear_object (&self->rules);
  G_OBJECT_CLASS (sand_rules_page_parent_class)->dispose (object);
}

static void
sand_rules_page_class_init (SandRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_rules_page_dispose;

  g_signal_new ("switched", SAND_TYPE_RULES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SAND_TYPE_FORM);
  g_type_ensure (SAND_TYPE_RULE_BENCH);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, parts);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, beside);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, scenario_part);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, note);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, shipped);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, scenario);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, bench);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, values);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, phases);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, charts);
  gtk_widget_class_bind_template_child (widget_class, SandRulesPage, actions);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
sand_rules_page_init (SandRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
