/* A club's tests and tables for the reference sheet, and its decks and chits to cut out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define MOST_COPIES 100

static char *
dup_field (const SandValue *record, SandAnyKey field)
{
  return sand_value_to_text (sand_value_get_field (record, field));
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

static void
list_modifiers (SandReport *table, const SandValue *procedure)
{
  for (guint i = 0; i < custom_count (procedure, FIELD_MODIFIERS); i++)
    {
      SandValue *modifier = custom_item (procedure, FIELD_MODIFIERS, i);
      g_autofree char *name = dup_name (modifier);
      int add = custom_int (modifier, FIELD_ADD), dice = custom_int (modifier, FIELD_DICE);

      if (add != 0)
        add_line (table, name, g_strdup_printf (_ ("%+d to the roll"), add));
      if (dice != 0)
        add_line (table, name, g_strdup_printf (ngettext ("%+d die", "%+d dice", ABS (dice)), dice));
    }
}

static void
list_results (SandReport *table, const SandValue *procedure)
{
  for (guint i = 0; i < custom_count (procedure, FIELD_RESULTS); i++)
    {
      SandValue *result = custom_item (procedure, FIELD_RESULTS, i);
      int top = custom_result_top (sand_value_get_field (procedure, FIELD_RESULTS), i);
      g_autofree char *band = top < G_MAXINT && i + 1 < custom_count (procedure, FIELD_RESULTS)
                                ? sand_format (N_ ("Up to {score}"), top)
                                : g_strdup (_ ("Anything higher"));

      add_line (table, band, dup_name (result));
    }
}

static void
add_procedure (GPtrArray *handouts, const SandValue *procedure, CustomSort sort)
{
  g_autofree char *title = dup_name (procedure);
  SandReport *table = sand_reports_add (handouts, title, _ ("Rule"), _ ("Value"), NULL);

  table->use = SAND_USE_REFERENCE;
  add_line (table, _ ("Meaning"), dup_field (procedure, FIELD_TEXT));
  add_line (table, _ ("Open to"), dup_field (procedure, FIELD_BY));
  add_line (table, _ ("Range"), dup_field (procedure, FIELD_RANGE));
  add_line (table, _ ("Dice"), dup_field (procedure, sort == CUSTOM_TEST ? FIELD_DICE : FIELD_ROLL));
  if (sort == CUSTOM_TEST)
    add_line (table, custom_flag (procedure, FIELD_UNDER) ? _ ("Needs at most") : _ ("Needs at least"),
              dup_field (procedure, FIELD_NEED));
  list_modifiers (table, procedure);
  list_results (table, procedure);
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
  SandValue *declared = custom_get (sand_view_get_game (view))->declared;

  for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
    for (guint i = 0; i < custom_count (declared, sand_key_named (custom_sections[sort])); i++)
      {
        SandValue *procedure = custom_item (declared, sand_key_named (custom_sections[sort]), i);
        g_autofree char *title = dup_name (procedure);

        if (sort != CUSTOM_DECK)
          add_procedure (handouts, procedure, sort);
        else if (sand_view_is_umpire (view))
          add_copies (handouts, title, procedure, FIELD_CARDS, SAND_USE_CARDS);
      }
  add_copies (handouts, _ ("Chits"), sand_value_get_field (declared, FIELD_SEQUENCE), FIELD_CHITS,
              SAND_USE_COUNTERS);
}
