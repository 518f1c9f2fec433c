/* The bench.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-rule-bench.h"

#include "sand-bench-setup.h"
#include "sand-odds-chart.h"
#include "sand-widgets.h"
#include "sand-workers.h"
#include "sand-working.h"

/* The bench gives these itself, or they would take the place of the rule. */
#define OWN_ARGUMENTS "piece pieces target side hits reveal"

struct _SandRuleBench
{
  GtkBox parent_instance;

  SandRowList *menus, *arguments, *piece_values, *target_values;
  GtkWidget *empty, *results, *values;
  GtkLabel *fault, *mean, *piece_name, *target_name, *outcome, *headline;
  SandOddsChart *odds;
  SandWorking *working;

  SandDocument *rules, *scenario;
  SandBenchSetup *setup;
  SandRuleTrial *shown;
  guint64 seed;     /* of the roll that has been asked for, or 0 */
  gboolean running; /* a trial is with the worker… */
  gboolean stale;   /* …and something has changed since it left */
};

G_DEFINE_FINAL_TYPE (SandRuleBench, sand_rule_bench, GTK_TYPE_BOX)

/* Showing */

/* A trial has no map, but where the scenario's is a grid its distances are in cells. */
static void
add_row (SandRuleBench *self,
         SandRowList *rows,
         const SandProperty *property,
         SandValue *value,
         SandGame *game)
{
  SandGame *scenario = sand_document_get_game (self->scenario);
  SandProperty shown = *property;

  if (shown.type == SAND_VALUE_DISTANCE && scenario != NULL
      && sand_board_is_grid (sand_game_get_board (scenario)))
    shown.type = SAND_VALUE_NUMBER;
  sand_row_list_add (rows, &shown, value, game);
}

static void
show_arguments (SandRuleBench *self, const SandRuleTrial *trial)
{
  const SandAction *action = sand_request_get_action (trial->request);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (!sand_words_include (OWN_ARGUMENTS, argument->property.name)
          && (argument->matters == NULL || argument->matters (trial->request)))
        add_row (self, self->arguments, &argument->property,
                 sand_request_get (trial->request, sand_key_named (argument->property.name)), trial->game);
    }
  sand_row_list_end (self->arguments);
}

static void
show_values (SandRuleBench *self, SandRowList *rows, GtkLabel *name, SandPiece *piece)
{
  g_autoptr (GPtrArray) values = sand_rule_list_dup_items (
    sand_node_lookup (sand_parsed_scenario_get_rule_set (sand_document_get_parsed (self->rules)), "values"));

  for (guint i = 0; i < values->len && gtk_expander_get_expanded (GTK_EXPANDER (self->values)); i++)
    {
      const SandProperty *property =
        sand_find_property (piece, sand_key_named (sand_node_lookup_text (values->pdata[i], "id")));

      if (property != NULL && !sand_property_is_derived (property))
        add_row (self, rows, property, sand_get (piece, sand_key_named (property->name)),
                 sand_get_game (piece));
    }
  sand_row_list_end (rows);
  gtk_label_set_text (name, sand_get_name (piece));
}

static void
show_odds (SandRuleBench *self, const SandRuleTrial *trial)
{
  const SandAction *action = sand_request_get_action (trial->request);
  g_autofree char *sentence = NULL;
  double mean = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->odds), FALSE);
  if (trial->odds != NULL && trial->odds->chances->len > 0)
    sand_odds_chart_show_odds (self->odds, action, trial->odds);

  for (guint i = 0; trial->odds != NULL && i < trial->odds->chances->len; i++)
    {
      const SandChance *chance = &g_array_index (trial->odds->chances, SandChance, i);

      mean += chance->probability * g_ascii_strtod (chance->outcome, NULL);
    }
  if (trial->odds != NULL && action->outcomes == NULL)
    sentence = g_strdup_printf (_ ("%.2f on average"), mean);
  else if (trial->why_no_odds != NULL && trial->verdict->type <= SAND_VERDICT_ROLL)
    sentence = g_strdup (trial->why_no_odds->message);
  sand_label_show (self->mean, sentence);
}

static void
show_trial (SandRuleBench *self, const SandRuleTrial *trial)
{
  const SandVerdict *verdict = trial->verdict;
  gboolean went = verdict != NULL && verdict->type <= SAND_VERDICT_ROLL;
  g_autofree char *outcome = went && trial->seed != 0 ? sand_step_dup_headline (verdict->step) : NULL;

  sand_bench_setup_list_menus (self->setup, self->menus,
                               verdict != NULL ? sand_request_get_action (trial->request) : NULL);
  sand_row_list_end (self->menus);
  sand_label_show (self->fault, sand_document_is_broken (self->rules)
                                  ? _ ("The text has errors, so this is its last good state.")
                                : verdict == NULL ? trial->error->message
                                : went            ? NULL
                                                  : verdict->message);
  gtk_widget_set_visible (self->results, verdict != NULL);
  if (verdict == NULL)
    return;

  show_arguments (self, trial);
  show_values (self, self->piece_values, self->piece_name, trial->pieces[0]);
  show_values (self, self->target_values, self->target_name, trial->pieces[1]);
  show_odds (self, trial);
  sand_label_show (self->outcome, outcome);
  sand_label_show (self->headline, !went              ? NULL
                                   : trial->seed != 0 ? _ ("A Trial Roll")
                                                      : _ ("Before the Dice"));
  sand_working_show (self->working, went ? verdict->step : NULL,
                     trial->seed != 0 ? G_MAXUINT : verdict->n_settled, SAND_ALL_LINES | SAND_LINES_BARE);
}

/* Trying */

static void try_again (SandRuleBench *self);

static void
run_in_thread (GTask *task, gpointer object, gpointer trial, GCancellable *cancellable)
{
  sand_rule_trial_run (trial);
  g_task_return_boolean (task, TRUE);
}

/* A worker may be the last to let go of its task, so that owns neither the bench nor the trial. */
static void
on_tried (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandRuleBench) self = data;
  g_autoptr (SandRuleTrial) trial = g_task_get_task_data (G_TASK (result));
  g_autoptr (SandRuleTrial) former = NULL; /* kept until the widgets have let go of it */

  self->running = FALSE;
  if (self->stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      try_again (self);
      return;
    }

  show_trial (self, trial);
  if (trial->verdict == NULL)
    return;
  former = g_steal_pointer (&self->shown);
  self->shown = g_steal_pointer (&trial);
}

static gboolean
follow_text (SandRuleBench *self)
{
  SandParsedScenario *rules = sand_document_get_parsed (self->rules),
                     *scenario = sand_document_get_parsed (self->scenario);

  return rules != NULL && sand_bench_setup_follow (self->setup, rules, scenario != NULL ? scenario : rules);
}

static void
try_again (SandRuleBench *self)
{
  g_autoptr (GTask) task = NULL;
  SandRuleTrial *trial;
  gboolean has_action;

  self->stale = self->running;
  if (self->running || self->rules == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  has_action = follow_text (self);
  gtk_widget_set_visible (self->empty, !has_action);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bench.roll", has_action);
  if (!has_action)
    {
      sand_row_list_end (self->menus);
      gtk_widget_set_visible (self->results, FALSE);
      return;
    }

  trial = sand_bench_setup_new_trial (self->setup);
  trial->seed = self->seed;
  self->running = TRUE;
  task = g_task_new (NULL, NULL, on_tried, g_object_ref (self));
  g_task_set_task_data (task, trial, NULL);
  sand_workers_run (task, run_in_thread);
}

static void
on_changed (SandRuleBench *self)
{
  self->seed = 0;
  try_again (self);
}

static void
on_edited (SandRuleBench *self, const char *name, SandValue *value, SandRowList *rows)
{
  if (rows == self->menus)
    sand_bench_setup_choose (self->setup, name, sand_value_get_text (value));
  else if (rows == self->arguments)
    sand_bench_setup_set_argument (self->setup, name, value);
  else
    sand_bench_setup_set_value (self->setup, rows == self->target_values, name, value);
  on_changed (self);
}

static void
roll_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_fields_flush (widget);
  SAND_RULE_BENCH (widget)->seed = sand_seed_new () | 1;
  try_again (SAND_RULE_BENCH (widget));
}

/* The action that the author is writing comes to the bench. */
static void
on_cursor_moved (SandRuleBench *self)
{
  SandParsedScenario *parsed = sand_document_get_parsed (self->rules);
  GtkTextBuffer *buffer = sand_document_get_buffer (self->rules);
  g_autoptr (GPtrArray) actions = NULL;
  g_autofree char *path = NULL;
  const char *position;
  GtkTextIter cursor;
  SandNode *item;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !sand_document_is_read (self->rules)
      || !follow_text (self))
    return;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  path = sand_parsed_scenario_dup_path_at (parsed, gtk_text_iter_get_line (&cursor) + 1,
                                           gtk_text_iter_get_line_offset (&cursor) + 1);
  position = strchr (path, '#');
  if (position != NULL)
    path[position - path + strcspn (position, "/")] = '\0';
  item = sand_parsed_scenario_lookup (parsed, path);
  actions = sand_rule_set_dup_actions (sand_parsed_scenario_get_rule_set (parsed));
  if (g_ptr_array_find (actions, item, NULL)
      && sand_bench_setup_choose (self->setup, "action", sand_node_lookup_text (item, "id")))
    on_changed (self);
}

static void
let_go (SandRuleBench *self)
{
  if (self->rules == NULL)
    return;
  g_signal_handlers_disconnect_by_data (sand_document_get_buffer (self->rules), self);
  g_signal_handlers_disconnect_by_data (self->rules, self);
  g_signal_handlers_disconnect_by_data (self->scenario, self);
  g_clear_object (&self->rules);
  g_clear_object (&self->scenario);
}

void
sand_rule_bench_set_documents (SandRuleBench *self, SandDocument *rules, SandDocument *scenario)
{
  if (self->rules == rules)
    return;

  let_go (self);
  self->rules = g_object_ref (rules);
  self->scenario = g_object_ref (scenario);
  g_signal_connect_swapped (rules, "read", G_CALLBACK (on_changed), self);
  if (scenario != rules)
    g_signal_connect_swapped (scenario, "read", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (sand_document_get_buffer (rules), "cursor-moved", G_CALLBACK (on_cursor_moved),
                            self);
  on_changed (self);
}

static void
sand_rule_bench_dispose (GObject *object)
{
  let_go (SAND_RULE_BENCH (object));
  G_OBJECT_CLASS (sand_rule_bench_parent_class)->dispose (object);
}

static void
sand_rule_bench_finalize (GObject *object)
{
  SandRuleBench *self = SAND_RULE_BENCH (object);

  g_clear_pointer (&self->shown, sand_rule_trial_free);
  sand_bench_setup_free (self->setup);
  G_OBJECT_CLASS (sand_rule_bench_parent_class)->finalize (object);
}

static void
sand_rule_bench_class_init (SandRuleBenchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_rule_bench_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_rule_bench_finalize;

  gtk_widget_class_install_action (widget_class, "bench.roll", NULL, roll_cb);

  g_type_ensure (SAND_TYPE_ODDS_CHART);
  g_type_ensure (SAND_TYPE_ROW_LIST);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/rule-bench.ui");
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, menus);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, arguments);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, piece_values);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, target_values);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, empty);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, results);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, values);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, fault);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, mean);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, piece_name);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, target_name);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, outcome);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, headline);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, odds);
  gtk_widget_class_bind_template_child (widget_class, SandRuleBench, working);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, try_again);
}

static void
sand_rule_bench_init (SandRuleBench *self)
{
  self->setup = sand_bench_setup_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
