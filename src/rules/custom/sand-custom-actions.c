/* Reading a rule set’s actions, tests, tables and decks, and offering them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-seat-actions.h"
#include "sand-umpire.h"

#define TAKEN_ACTIONS "move next draw pass"

static void
declare_action (CustomReader *self, CustomPart part, CustomSort sort)
{
  SandValue *declared = part.value;
  gboolean of_nobody = custom_lists (declared, FIELD_BY, "side") || custom_lists (declared, FIELD_BY, "game");
  gboolean has_piece =
    !of_nobody && (sort == CUSTOM_TEST || sort == CUSTOM_ACTION || custom_count (declared, FIELD_BY) > 0);
  CustomProcedure *procedure = custom_begin_procedure (self, has_piece, custom_has (part, FIELD_TARGET));
  const char *key = custom_text (declared, FIELD_KEY), *text = custom_text (declared, FIELD_TEXT);

  procedure->sort = sort;
  procedure->declared = declared;
  procedure->part = part;
  procedure->kinds = has_piece ? custom_kinds (self->rules, declared, FIELD_BY) : NULL;
  procedure->offered = !custom_has (part, FIELD_OFFERED) || custom_flag (declared, FIELD_OFFERED);
  procedure->several = custom_flag (declared, FIELD_SEVERAL);
  procedure->is_free = custom_flag (declared, FIELD_FREE);
  procedure->secrecy = MAX (0, custom_choice (declared, FIELD_SEEN_BY));
  procedure->action =
    (SandAction){ custom_id (self->rules, declared),
                  custom_label (self->rules, declared),
                  text != NULL && *text != '\0' ? text : custom_label (self->rules, declared),
                  key != NULL ? g_ascii_tolower (*key) : '\0',
                  .check = custom_check_action,
                  .run = custom_run_action };
  g_ptr_array_add (self->rules->actions, procedure);
}

static void
declare (CustomReader *self, CustomPart set)
{
  for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
    {
      gconstpointer section = sand_key_named (custom_sections[sort]);

      custom_check_ids (self, set, section, TAKEN_ACTIONS);
      for (guint i = 0; i < custom_count (set.value, section); i++)
        if (custom_item (set.value, section, i) != NULL)
          declare_action (self, custom_get_part (set, section, i), sort);
    }
}

static void
read_conditions (CustomReader *self, CustomProcedure *procedure)
{
  CustomPart part = procedure->part;
  const SandNode *range = custom_locate (part, FIELD_RANGE);

  if (custom_has (part, FIELD_RANGE) && custom_check_owner (self, CUSTOM_OF_PIECE, range)
      && custom_check_owner (self, CUSTOM_OF_TARGET, range))
    {
      procedure->range_input =
        custom_add_fact_input (self, &custom_table_facts[0], CUSTOM_OF_PIECE, CUSTOM_OF_TARGET);
      procedure->needs_sight = !custom_flag (part.value, FIELD_INDIRECT);
      if (procedure->needs_sight)
        custom_add_fact_input (self, &custom_table_facts[1], CUSTOM_OF_PIECE, CUSTOM_OF_TARGET);
    }
  procedure->range = custom_read_formula (self, part, FIELD_RANGE, SAND_FORMULA_NUMBER);
  if (procedure->range != NULL && procedure->range->reads.others & CUSTOM_READS_RANGE)
    custom_report (self, part, FIELD_RANGE, _ ("“%s” would follow from itself."), "range");
  procedure->only_if = custom_read_formula (self, part, FIELD_ONLY_IF, SAND_FORMULA_TRUTH);
  procedure->unless = custom_read_formula (self, part, FIELD_UNLESS, SAND_FORMULA_TRUTH);
  procedure->reads = self->reads;
}

void
custom_read_action (CustomReader *outer, CustomProcedure *procedure)
{
  const guint of_pieces = CUSTOM_READS_OWNER (CUSTOM_OF_PIECE) | CUSTOM_READS_OWNER (CUSTOM_OF_PIECES);
  CustomReader self = { outer->scope, outer->rules, procedure, .depth = outer->depth + 1 };
  CustomPart part = procedure->part;

  if (procedure->progress != CUSTOM_UNREAD || outer->depth > CUSTOM_MOST_DEPTH)
    return;

  procedure->progress = CUSTOM_READING;
  read_conditions (&self, procedure);
  if (procedure->sort == CUSTOM_ACTION)
    custom_read_steps (&self, part);
  else
    {
      procedure->steps = custom_keep (self.rules, g_new0 (CustomStep, 1));
      custom_read_step (&self, part, TRUE);
      custom_finish_steps (&self, part);
    }
  procedure->may_lack_piece = procedure->sort == CUSTOM_ACTION && !procedure->has_target
                              && !procedure->several && !custom_has (part, FIELD_BY)
                              && (procedure->reads.others & of_pieces) == 0;
  procedure->progress = CUSTOM_READ;
}

static void
check_action (CustomReader *self, const CustomProcedure *procedure, SandRules *bare)
{
  CustomPart part = procedure->part;
  const char *id = procedure->action.name, *key = custom_text (part.value, FIELD_KEY);
  const char *needed = procedure->sort == CUSTOM_DECK    ? "cards"
                       : procedure->sort == CUSTOM_TABLE ? "results"
                                                         : "steps";
  const SandAction *taken = sand_rules_get_action (bare, sand_key_named (id));

  if (taken != NULL && !sand_action_changes_seats (taken))
    custom_report (self, part, FIELD_ID, _ ("Sandtable uses the word “%s” itself. Choose another id."), id);
  for (CustomSort other = 0; *id != '\0' && other < procedure->sort; other++)
    if (custom_find (self->rules->declared, sand_key_named (custom_sections[other]), id) != NULL)
      custom_report (self, part, FIELD_ID, _ ("Something else in “%s” already has the id “%s”."),
                     custom_sections[other], id);
  if (key != NULL && !(g_ascii_isalpha (*key) && key[1] == '\0'))
    custom_report (self, part, FIELD_KEY, _ ("“key” takes one letter."));
  if (custom_has (part, sand_key_named (needed)) && custom_count (part.value, sand_key_named (needed)) == 0
      && procedure->sort != CUSTOM_TEST)
    custom_report (self, part, sand_key_named (needed), _ ("“%s” cannot be empty."), needed);
  if (procedure->several && !procedure->has_piece)
    custom_report (self, part, FIELD_SEVERAL, _ ("No piece does this. Say which kinds do, with “by”."));
  custom_check_kinds (self, part, FIELD_BY,
                      procedure->has_piece || custom_count (part.value, FIELD_BY) > 1 ? "" : "side game");
}

static void
read_actions (CustomReader *self, CustomPart set)
{
  g_autoptr (SandRules) bare = custom_new_bare_rules ();

  for (guint i = 0; i < self->rules->actions->len; i++)
    {
      check_action (self, self->rules->actions->pdata[i], bare);
      custom_read_action (self, self->rules->actions->pdata[i]);
    }
}

static void
add_discards (CustomRules *self, const CustomProcedure *deck)
{
  SandProperty drawn = { deck->steps->drawn, deck->action.label, .type = SAND_VALUE_LIST,
                         .flags = SAND_INTERNAL, .item = &sand_integer_item };

  sand_kind_add_property (sand_schema_get_scope_kind (SAND_SCHEMA (self->rules), SAND_SCOPE_GAME),
                          custom_keep (self, g_memdup2 (&drawn, sizeof drawn)));
}

static gboolean
share_a_kind (SandKinds ours, SandKinds theirs)
{
  for (SandKinds a = ours; a != NULL && *a != NULL; a++)
    for (SandKinds b = theirs; b != NULL && *b != NULL; b++)
      if (g_str_equal ((*a)->base.name, (*b)->base.name))
        return TRUE;

  return ours == NULL || theirs == NULL;
}

static const SandAction *
find_key_clash (CustomRules *self, guint index)
{
  const CustomProcedure *procedure = self->procedures->pdata[index];
  GPtrArray *actions = sand_rules_get_actions (self->rules);

  for (guint i = 0; procedure->action.key != '\0' && i < actions->len; i++)
    {
      const SandAction *other = actions->pdata[i];
      guint place;

      if (other->key == procedure->action.key
          && (!g_ptr_array_find (self->procedures, other, &place)
              || (place < index
                  && share_a_kind (procedure->kinds, ((const CustomProcedure *) other)->kinds))))
        return other;
    }

  return NULL;
}

void
custom_check_keys (CustomRules *self, SandProblems *problems)
{
  for (guint i = 0; i < self->procedures->len; i++)
    {
      const SandAction *other = find_key_clash (self, i);
      const SandNode *key = custom_locate (((CustomProcedure *) self->procedures->pdata[i])->part, FIELD_KEY);

      if (other != NULL)
        sand_problems_add (
          problems, SAND_SEVERITY_WARNING, key->line, key->column,
          sand_format (N_ ("The key “{key}” already starts {action}. Choose another letter."), key->text,
                       sand_term (other->label)));
    }
}

static void
define (CustomRules *self)
{
  custom_add_move (self);
  for (guint i = 0; i < self->actions->len; i++)
    {
      CustomProcedure *procedure = self->actions->pdata[i];
      const SandFormula *outcome =
        procedure->outcome >= 0 ? &procedure->steps[procedure->outcome].value : NULL;

      if (procedure->sort == CUSTOM_DECK)
        add_discards (self, procedure);
      if (!procedure->offered)
        continue;

      procedure->action.arguments = custom_new_arguments (self, procedure);
      if (outcome != NULL)
        procedure->action.outcomes = outcome->type == SAND_FORMULA_TRUTH ? sand_truths : outcome->choices;
      if (procedure->outcome >= 0 && procedure->steps[procedure->outcome].is_listed
          && procedure->steps[procedure->outcome].id != NULL)
        procedure->action.counts = procedure->steps[procedure->outcome].label;
      sand_rules_add_action (self->rules, &procedure->action);
      g_ptr_array_add (self->procedures, procedure);
    }
}

const CustomSection custom_actions_section = { declare, read_actions, define };

/* With no @unit, the ranges are those of a fresh piece of @kind. */
static void
widen (SandGame *game, const SandKind *kind, SandView *view, SandPiece *unit, SandReach *reach)
{
  GPtrArray *procedures = custom_get (game)->procedures;

  for (guint i = 0; i < procedures->len; i++)
    {
      CustomUse use = custom_use_for (game, NULL, unit, NULL);
      double range;

      use.procedure = procedures->pdata[i];
      if (use.procedure->range == NULL || !sand_kind_is_one_of (kind, use.procedure->kinds))
        continue;

      use.gun_kind = unit == NULL ? kind : NULL;
      range = custom_get_reach (&use);
      if (range < reach->long_range || (view != NULL && !sand_view_is_among (view, use.context.audience)))
        continue;

      if (range > reach->long_range || use.procedure->has_long_range)
        reach->short_range = use.procedure->has_long_range ? range / 2 : 0;
      reach->long_range = range;
    }
}

void
custom_add_ranges (SandGame *game, int kind, SandReach *reach)
{
  widen (game, sand_schema_get_kinds (sand_game_get_schema (game))->pdata[kind], NULL, NULL, reach);
}

void
custom_add_reach (SandView *view, SandPiece *unit, SandReach *reach)
{
  widen (sand_get_game (unit), sand_get_kind (unit), view, unit, reach);
}
