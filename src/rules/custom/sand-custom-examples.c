/* Playing the examples of a rule set, each in a small game of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-events.h"
#include "sand-game-scope.h"
#include "sand-piece-reader.h"

#define EXAMPLE_KEY "rule-set-example"

typedef struct
{
  SandGame *game;
  CustomPart part;
  SandProblems *problems;
} Example;

gboolean
custom_is_example (SandGame *game)
{
  return g_object_get_data (G_OBJECT (game), EXAMPLE_KEY) != NULL;
}

#define fail(self, field, ...)                                                                               \
  sand_problems_error ((self)->problems, custom_locate ((self)->part, field), __VA_ARGS__)

static SandNode *
get_tree (const Example *self, SandAnyKey field)
{
  return sand_value_get_tree (sand_value_get_field (self->part.value, field));
}

/* A list of one may be written without its brackets. */
static SandNode *
dup_list (SandNode *node)
{
  SandNode *list;

  if (node != NULL && node->type == SAND_NODE_SEQUENCE)
    return sand_node_ref (node);

  list = sand_node_new_sequence ();
  if (node != NULL)
    sand_node_append (list, sand_node_ref (node));
  return list;
}

static void
add_sides (SandGame *game, const SandNode *list)
{
  for (guint i = 0; i < sand_node_get_length (list); i++)
    {
      const char *id = sand_node_lookup_text (sand_node_get_item (list, i), "side");

      if (sand_id_is_valid (id) && sand_game_lookup_side (game, id) == NULL
          && sand_game_get_n_sides (game) < SAND_MAX_SIDES)
        sand_game_add_side (game, id);
    }
}

static gboolean
set_up (Example *self)
{
  g_autoptr (SandNode) pieces = dup_list (get_tree (self, FIELD_PIECES)),
                       settings = dup_list (get_tree (self, FIELD_SET));
  g_autoptr (SandProblems) unheard = sand_problems_new (NULL);
  g_autoptr (SandStep) step = sand_step_new (NULL);

  g_object_set_data (G_OBJECT (self->game), EXAMPLE_KEY, self);
  add_sides (self->game, pieces);
  add_sides (self->game, settings);
  if (sand_game_get_n_sides (self->game) == 0)
    sand_game_add_side (self->game, "side");

  sand_piece_reader_read_pieces (step, self->game, pieces, NULL, self->problems);
  if (sand_problems_count_errors (self->problems) > 0)
    return FALSE;

  sand_game_start (self->game, NULL, unheard);
  sand_events_apply_settings (step, self->game, settings, self->problems);
  return sand_problems_count_errors (self->problems) == 0;
}

static SandRequest *
make_request (Example *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;
  SandRequest *request = NULL;

  if (g_shell_parse_argv (custom_text (self->part.value, FIELD_DO), NULL, &words, &error))
    request = sand_request_new_from_words (self->game, (const char *const *) words, &error);
  if (request == NULL)
    fail (self, FIELD_DO, "%s", error->message);

  return request;
}

/* "6/36" is exact. "17%" and "0.17" are as near as their last digit. */
static gboolean
parse_chance (const char *text, double *chance, double *tolerance)
{
  const char *rest, *point = text != NULL ? strchr (text, '.') : NULL;
  double divisor = 1;

  if (text == NULL || !sand_number_parse (text, chance, &rest))
    return FALSE;

  rest += strspn (rest, " ");
  *tolerance = point != NULL  ? 0.5 * pow (10, -(double) strspn (point + 1, "0123456789"))
               : *rest == '%' ? 0.5
                              : 0;
  if (g_str_equal (rest, "%"))
    divisor = 100;
  else if (*rest != '\0' && (*rest != '/' || !sand_number_parse (rest + 1, &divisor, NULL) || divisor <= 0))
    return FALSE;

  *chance /= divisor;
  *tolerance = *tolerance / divisor + 1e-9;
  return TRUE;
}

static void
compare_odds (Example *self, const SandOdds *odds, const SandNode *wanted)
{
  for (guint i = 0; i < sand_node_get_length (wanted); i++)
    {
      SandNode *outcome = sand_node_get_key (wanted, i), *written = sand_node_get_item (wanted, i);
      double chance, tolerance, found = 0;

      for (guint j = 0; j < odds->chances->len; j++)
        if (sand_word_matches (outcome->text, g_array_index (odds->chances, SandChance, j).outcome))
          found = g_array_index (odds->chances, SandChance, j).probability;

      if (!parse_chance (written->text, &chance, &tolerance))
        sand_problems_error (self->problems, written, _ ("Write a chance as 1/6, 17%% or 0.17."));
      else if (fabs (found - chance) > tolerance + odds->margin)
        sand_problems_error (self->problems, written,
                             _ ("The rules give “%s” a chance of %.2f%%, and the example says %s."),
                             outcome->text, 100 * found, written->text);
    }
}

static void
check_odds (Example *self, SandRequest *request)
{
  SandNode *wanted = get_tree (self, FIELD_ODDS);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandOdds) odds = wanted->type == SAND_NODE_MAPPING ? sand_odds_new (request, &error) : NULL;

  if (wanted->type != SAND_NODE_MAPPING)
    fail (self, FIELD_ODDS, _ ("“%s” takes keys and values."), "odds");
  else if (odds == NULL)
    fail (self, FIELD_ODDS, "%s", error->message);
  else
    compare_odds (self, odds, wanted);
}

static void
check_expectations (Example *self)
{
  g_autoptr (SandNode) list = dup_list (get_tree (self, FIELD_EXPECT));
  g_autoptr (SandGameScope) scope =
    sand_game_scope_new (self->game, custom_get (self->game)->charts, TRUE, self->problems);

  for (guint i = 0; i < sand_node_get_length (list); i++)
    {
      SandNode *node = sand_node_get_item (list, i);
      SandFormula *test = node->text != NULL ? sand_formula_parse (sand_game_scope_get_scope (scope), node,
                                                                   "expect", SAND_FORMULA_TRUTH, NULL)
                                             : NULL;
      g_autofree char *working = NULL;

      if (test == NULL)
        sand_problems_error (self->problems, node,
                             _ ("“expect” takes conditions, such as raiders.men = 14."));
      if (test == NULL || test->type == SAND_FORMULA_ANY
          || sand_formula_holds (test, sand_game_scope_begin (scope)))
        continue;

      working = sand_formula_dup_working (test, sand_game_scope_begin (scope));
      sand_problems_error (self->problems, node,
                           _ ("The example expects “%s”, and the rules do not give that: %s."), node->text,
                           working);
    }
}

static void
type_dice (Example *self, SandRequest *request)
{
  g_autoptr (SandNode) rolls = dup_list (get_tree (self, FIELD_DICE));
  g_autoptr (GString) typed = g_string_new (NULL);

  for (guint i = 0; i < sand_node_get_length (rolls); i++)
    g_string_append_printf (typed, "%s%s", i > 0 ? "," : "",
                            sand_node_get_item (rolls, i)->text != NULL ? sand_node_get_item (rolls, i)->text
                                                                        : "…");
  sand_request_set_dice (request, typed->str);
}

static void
take_step (Example *self, SandRequest *request)
{
  const char *outcome = custom_text (self->part.value, FIELD_OUTCOME);
  g_autoptr (SandVerdict) preview = sand_request_preview (request), verdict = NULL;
  g_autofree char *roll = preview->next_roll != NULL ? sand_roll_dup_name (preview->next_roll) : NULL;

  if (preview->type == SAND_VERDICT_ROLL && roll != NULL)
    {
      fail (self, FIELD_DICE, _ ("The example gives no dice for “%s”. Add them to its “dice”."), roll);
      return;
    }

  verdict = sand_request_perform (request);
  if (verdict->type != SAND_VERDICT_READY)
    fail (self, FIELD_DO, _ ("The example cannot be played. %s"), verdict->message);
  else if (outcome != NULL
           && (verdict->step->outcome == NULL || !sand_word_matches (outcome, verdict->step->outcome)))
    fail (self, FIELD_OUTCOME, _ ("The rules give “%s”, and the example says “%s”."),
          verdict->step->outcome != NULL ? verdict->step->outcome : "—", outcome);
  if (verdict->type == SAND_VERDICT_READY)
    check_expectations (self);
}

static void
play (Example *self)
{
  g_autoptr (SandRequest) request = set_up (self) ? make_request (self) : NULL;
  gboolean objects = custom_flag (self->part.value, FIELD_OBJECTION);

  if (request == NULL)
    return;

  if (objects)
    {
      g_autoptr (SandVerdict) verdict = sand_request_preview (request);

      if (verdict->type != SAND_VERDICT_OBJECTION)
        fail (self, FIELD_OBJECTION, _ ("The example expects an objection, and the rules raise none."));
      sand_request_set_forced (request, TRUE);
    }
  if (custom_has (self->part, FIELD_ODDS))
    check_odds (self, request);
  type_dice (self, request);
  if (custom_has (self->part, FIELD_OUTCOME) || custom_has (self->part, FIELD_EXPECT)
      || custom_has (self->part, FIELD_DICE))
    take_step (self, request);
  else if (!objects && !custom_has (self->part, FIELD_ODDS))
    fail (self, FIELD_DO, _ ("An example needs “outcome”, “expect”, “odds” or “objection”."));
}

void
sand_rule_set_play_examples (SandGame *empty, SandSeverity severity, SandProblems *problems)
{
  const CustomRules *rules = custom_get (empty);
  CustomPart set = { rules != NULL ? rules->declared : NULL, rules != NULL ? rules->node : NULL };

  for (guint i = 0; i < custom_count (set.value, FIELD_EXAMPLES); i++)
    {
      g_autoptr (SandGame) game = sand_game_copy (empty, 0);
      g_autoptr (SandProblems) faults = sand_problems_new (NULL);

      play (&(Example){ game, custom_get_part (set, FIELD_EXAMPLES, i), faults });
      for (guint j = 0; j < sand_problems_get_length (faults); j++)
        {
          const SandProblem *fault = sand_problems_get (faults, j);

          sand_problems_add (problems, MIN (severity, fault->severity), fault->line, fault->column,
                             g_strdup (fault->message));
        }
    }
}
