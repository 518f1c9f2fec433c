/* A club's actions and charts for the reference sheet, and its decks and chits to cut out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define MOST_COPIES 100

static char *
dup_field (const SandValue *record, SandAnyKey field)
{
  return sand_value_to_text (sand_value_lookup_field (record, field));
}

static char *
dup_name (const SandValue *record)
{
  const char *name = custom_text (record, FIELD_NAME);

  return name != NULL ? g_strdup (name) : sand_word_to_title (custom_text (record, FIELD_ID));
}

/* Takes @value, and adds nothing if it is empty. */
static void
add_line (SandReport *table, const char *label, char *value)
{
  if (*value != '\0')
    sand_report_add_row (table, label, value, NULL);
  g_free (value);
}

static char *
dup_amount (const SandFormula *amount)
{
  gboolean has_sign = *amount->text == '-' || *amount->text == '+';

  return g_strdup_printf (has_sign ? "%s" : "+%s", amount->text);
}

static void
list_modifiers (SandReport *table, const CustomStep *step)
{
  for (guint i = 0; i < step->n_modifiers; i++)
    {
      const CustomModifier *modifier = &step->modifiers[i];
      g_autofree char *add = modifier->add != NULL ? dup_amount (modifier->add) : NULL;
      g_autofree char *dice = modifier->dice != NULL ? dup_amount (modifier->dice) : NULL;

      if (add != NULL)
        add_line (table, modifier->label,
                  step->type <= CUSTOM_STEP_ROLL ? sand_format (N_ ("{amount} to the roll"), add)
                                                 : g_strdup (add));
      if (dice != NULL)
        add_line (
          table, modifier->label,
          sand_format (g_str_equal (dice + 1, "1") ? N_ ("{amount} die") : N_ ("{amount} dice"), dice));
    }
}

/* Such as "change target.men by -hits", in the words that the rule set uses. */
static void
list_effects (SandReport *table, const char *label, const CustomEffects *effects)
{
  for (guint i = 0; i < effects->length; i++)
    {
      g_autoptr (SandNode) written = sand_value_to_node (effects->items[i].declared);
      const char *verb = effects->items[i].type->verb;
      g_autofree char *object = dup_field (effects->items[i].declared, sand_key_named (verb));
      GString *words = g_string_new (NULL);

      g_string_printf (words, "%s %s", verb, object);
      for (guint j = 0; j < sand_node_get_length (written); j++)
        {
          const char *key = sand_node_get_key (written, j)->text;
          g_autofree char *value = dup_field (effects->items[i].declared, sand_key_named (key));

          if (*value != '\0' && !g_str_equal (key, verb))
            g_string_append_printf (words, " %s %s", key, value);
        }
      add_line (table, label, g_string_free (words, FALSE));
    }
}

static void
list_results (SandReport *table, const CustomStep *step)
{
  for (guint i = 0; i < step->n_results; i++)
    {
      const CustomResult *result = &step->results[i];
      g_autofree char *band = NULL;

      if (result->when != NULL)
        band = sand_format (N_ ("When {condition}"), result->when->text);
      else if (result->up_to != NULL
               && (i + 1 < step->n_results || !sand_formula_is_constant (result->up_to)))
        band = sand_format (N_ ("Up to {score}"), result->up_to->text);
      else if (result->top < G_MAXINT && i + 1 < step->n_results)
        band = sand_format (N_ ("Up to {score}"), result->top);
      else if (!result->by_id)
        band = g_strdup (i > 0 && result[-1].top < G_MAXINT ? _ ("Anything higher") : _ ("Otherwise"));

      if (band != NULL)
        add_line (table, band, g_strdup (result->term->label));
      else
        add_line (table, result->term->label, dup_field (result->declared, FIELD_TEXT));
      list_effects (table, result->term->label, &result->effects);
    }
}

static void
list_step (SandReport *table, const CustomStep *step)
{
  static const char *const keys[][2] = {
    { "for-each", N_ ("For each") },
    { "is", N_ ("Is") },
    { "run", N_ ("As for") },
    { "choices", N_ ("Choices") },
    { "dice", N_ ("Dice") },
    { "die", N_ ("Die") },
    { "sides", N_ ("Sides") },
    { "roll", N_ ("Dice") },
    { "need", N_ ("Needs at least") },
    { "re-roll", N_ ("Rolls again") },
    { "always-fails", N_ ("Always fails") },
    { "always-succeeds", N_ ("Always succeeds") },
  };

  g_autofree char *condition =
    step->when != NULL ? sand_format (N_ ("When {condition}"), step->when->text) : NULL;

  if (step->has_value && condition != NULL)
    add_line (table, step->label, g_strdup (condition));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *key =
        step->under && g_str_equal (keys[i][0], "need") ? _ ("Needs at most") : _ (keys[i][1]);
      g_autofree char *label = step->id == NULL ? g_strdup (key)
                               : g_str_equal (keys[i][0], "is")
                                 ? g_strdup (step->label)
                                 : g_strdup_printf ("%s · %s", step->label, key);

      add_line (table, label, dup_field (step->part.value, sand_key_named (keys[i][0])));
    }
  list_modifiers (table, step);
  list_effects (table, _ ("Each success"), &step->each_success);
  list_results (table, step);
  list_effects (table, condition != NULL ? condition : _ ("Then"), &step->effects);
}

static void
add_procedure (GPtrArray *handouts, const CustomProcedure *procedure)
{
  SandReport *table = sand_reports_add (handouts, procedure->action.label, _ ("Rule"), _ ("Value"), NULL);

  table->use = SAND_USE_REFERENCE;
  add_line (table, _ ("Meaning"), dup_field (procedure->declared, FIELD_TEXT));
  add_line (table, _ ("Open to"), dup_field (procedure->declared, FIELD_BY));
  add_line (table, _ ("Range"), dup_field (procedure->declared, FIELD_RANGE));
  add_line (table, _ ("Only If"), dup_field (procedure->declared, FIELD_ONLY_IF));
  add_line (table, _ ("Unless"), dup_field (procedure->declared, FIELD_UNLESS));
  for (guint i = 0; i < procedure->n_steps; i++)
    list_step (table, &procedure->steps[i]);
}

static void
add_chart (GPtrArray *handouts, const SandChart *chart)
{
  SandReport *table = sand_reports_add (handouts, chart->label, "", NULL);
  guint width = MAX (chart->columns.length, 1);

  table->use = SAND_USE_REFERENCE;
  table->columns = g_renew (char *, table->columns, width + 2);
  for (guint i = 0; i < width; i++)
    table->columns[i + 1] =
      g_strdup (chart->columns.length > 0 ? chart->columns.words[i].label : _ ("Result"));
  table->columns[width + 1] = NULL;

  for (guint row = 0; row < chart->rows.length; row++)
    {
      GStrv cells = g_new0 (char *, width + 2);

      cells[0] = g_strdup (chart->rows.words[row].label);
      for (guint i = 0; i < width; i++)
        {
          const char *word = chart->cells[row * width + i].word;
          int index = word != NULL && chart->words != NULL ? sand_choices_find (chart->words, word) : -1;

          cells[i + 1] = g_strdup (index >= 0 ? chart->words[index].label : chart->texts[row * width + i]);
        }
      g_ptr_array_add (table->rows, cells);
    }
}

static void
add_copies (GPtrArray *handouts,
            const char *title,
            const SandValue *record,
            SandAnyKey list,
            SandReportUse use)
{
  SandReport *set = sand_reports_add (handouts, title, _ ("Name"), _ ("Text"), NULL);

  set->use = use;
  for (guint i = 0; i < custom_count (record, list); i++)
    {
      SandValue *item = custom_item (record, list, i);
      g_autofree char *name = dup_name (item);
      g_autofree char *text = use == SAND_USE_CARDS ? dup_field (item, FIELD_TEXT) : g_strdup ("");

      for (int copy = CLAMP (custom_int (item, FIELD_COPIES), 1, MOST_COPIES); copy > 0; copy--)
        sand_report_add_row (set, name, text, NULL);
    }
}

void
custom_hand_out (SandView *view, GPtrArray *handouts)
{
  const CustomRules *rules = custom_get (sand_view_get_game (view));
  SandValue *declared = rules->declared;

  for (guint i = 0; i < rules->actions->len; i++)
    {
      const CustomProcedure *procedure = rules->actions->pdata[i];

      if (procedure->sort != CUSTOM_DECK)
        add_procedure (handouts, procedure);
      else if (sand_view_is_umpire (view))
        add_copies (handouts, procedure->action.label, procedure->declared, FIELD_CARDS, SAND_USE_CARDS);
    }
  for (guint i = 0; i < rules->charts->len; i++)
    add_chart (handouts, rules->charts->pdata[i]);
  add_copies (handouts, _ ("Chits"), sand_value_get_field (declared, FIELD_SEQUENCE), FIELD_CHITS,
              SAND_USE_COUNTERS);
}
