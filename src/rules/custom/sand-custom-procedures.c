/* Tests, tables and decks, as actions.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

int
custom_get_breach (const CustomProcedure *procedure)
{
  return procedure->sort == CUSTOM_TEST ? custom_int (procedure->declared, FIELD_BREACHES) : 0;
}

static gboolean
depends_on_target (const char *condition)
{
  CustomReference reference;

  return sand_choices_find (custom_situations, condition) >= 0
         || (custom_reference_parse (condition, &reference) && reference.owner == CUSTOM_OF_TARGET);
}

/* The conditions on the piece decide what is on offer; those on the target wait until there is one. */
static void
require_conditions (SandResolution *r, CustomUse *use, gboolean on_target)
{
  for (int wanted = 0; wanted <= 1; wanted++)
    {
      const char *condition = custom_use_text (use, wanted ? FIELD_ONLY_IF : FIELD_UNLESS);
      g_autofree char *words = NULL;
      CustomReference reference;

      if (condition == NULL || depends_on_target (condition) != on_target
          || custom_holds (use, condition) == wanted)
        continue;

      custom_reference_parse (condition, &reference);
      words = sand_word_to_title (reference.equals != NULL ? reference.equals : reference.name);
      sand_require (r, FALSE, NULL,
                    wanted ? N_ ("{action} needs “{condition}”.") : N_ ("“{condition}” rules out {action}."),
                    wanted ? use->procedure->action.label : words,
                    wanted ? words : use->procedure->action.label);
    }
}

static void
check (SandResolution *r, SandPiece *piece)
{
  CustomUse use = custom_use (sand_resolution_get_request (r));

  custom_check_moment (r, piece, use.procedure->action.name,
                       !custom_flag (use.procedure->declared, FIELD_FREE));
  require_conditions (r, &use, FALSE);
}

gboolean
custom_is_fair_target (CustomUse *use)
{
  SandPiece *victim = SAND_PIECE (custom_get_owner (use, CUSTOM_OF_TARGET));
  SandSide *ours = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));

  if (victim == NULL)
    return custom_get_breach (use->procedure) > 0
           && (!sand_has (use->target, KEY_SIDE) || sand_piece_get_side (use->target) != ours);

  switch (custom_choice (use->procedure->declared, FIELD_TARGET))
    {
    case CUSTOM_AT_ENEMY:
      return victim != use->piece && sand_piece_get_side (victim) != ours;
    case CUSTOM_AT_FRIEND:
      return sand_piece_get_side (victim) == ours;
    default:
      return TRUE;
    }
}

static void
require_range (SandResolution *r, CustomUse *use, double range, double reach)
{
  if (custom_is_on_grid (use->piece))
    sand_require (r, range <= reach, NULL,
                  NP_ ("{n} square is out of range; {piece} can reach {longest}.",
                       "{n} squares is out of range; {piece} can reach {longest}."),
                  (int) range, use->piece, (int) reach);
  else
    sand_require_range (r, NULL, use->piece, range, reach);
}

gboolean
custom_is_known (CustomUse *use)
{
  SandSide *ours = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));

  return ours == NULL || (sand_get_audience (use->target) & sand_side_get_audience (ours)) != 0;
}

/* Whatever is aimed at a piece of another side is an attack. */
static void
require_openness (SandResolution *r, CustomUse *use)
{
  SandPiece *occupant = SAND_PIECE (custom_get_owner (use, CUSTOM_OF_TARGET));
  SandSide *ours = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));

  if (use->piece != NULL && sand_piece_get_side (occupant != NULL ? occupant : use->target) != ours)
    sand_attack_openly (r, use->piece, use->target);
  else
    sand_require (r, custom_is_known (use), NULL, N_ ("{target} is hidden from {piece}."), use->target,
                  SAND_ENTITY (ours));
}

static void
check_target (SandResolution *r, CustomUse *use)
{
  double reach = custom_use_text (use, FIELD_RANGE) != NULL
                   ? custom_read_amount (use, custom_use_text (use, FIELD_RANGE), FALSE)
                   : 0;

  require_openness (r, use);
  if (sand_require_in_play (r, use->target))
    sand_require (r, custom_is_fair_target (use), NULL, N_ ("{target} is no target for {action}."),
                  use->target, use->procedure->action.label);
  require_conditions (r, use, TRUE);
  if (custom_use_text (use, FIELD_RANGE) == NULL)
    return;

  if (sand_matters_for_dice (use->request) || sand_has_argument (r, ARG_RANGE))
    require_range (r, use, sand_argument_number (r, ARG_RANGE), reach);
  sand_require_sight (r, NULL, use->piece, use->target);
}

static guint
look_up (const SandValue *results, int total)
{
  guint index = 0;

  while (index + 1 < sand_value_get_length (results) && total > custom_result_top (results, index))
    index++;

  return index;
}

static SandAudience
get_audience (CustomUse *use)
{
  SandSide *side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));
  CustomSecrecy secrecy = custom_choice (use->procedure->declared, FIELD_SEEN_BY);

  if (secrecy == CUSTOM_SEEN_BY_EVERYONE)
    return SAND_EVERYONE;

  return secrecy == CUSTOM_SEEN_BY_OWNER && side != NULL ? sand_side_get_audience (side) : SAND_UMPIRE_ONLY;
}

#define give_result(r, use, ...) give_result_phrase (r, use, SAND_PHRASE (__VA_ARGS__))

/* The result of a roll that read a secret would give that away, so the others learn only that it was made. */
static void
give_result_phrase (SandResolution *r, CustomUse *use, const char *msgid, const SandArg *args)
{
  const char *action = use->procedure->action.label;

  if (use->audience == get_audience (use))
    {
      sand_headline_phrase (r, msgid, args);
      return;
    }

  if (use->piece != NULL && use->target != NULL)
    sand_headline (r, N_ ("{action}, {piece} on {target}"), action, use->piece, use->target);
  else if (use->piece != NULL || use->target != NULL)
    sand_headline (r, N_ ("{action}, {piece}"), action, use->piece != NULL ? use->piece : use->target);
  else
    sand_headline (r, "{text}", action);

  sand_confide (r, use->audience);
  sand_add_line (r, SAND_LINE_NEWS, NULL, msgid, args);
}

static void
tell (SandResolution *r, CustomUse *use, const char *result, int successes)
{
  const char *action = use->procedure->action.label;

  if (result != NULL && use->piece != NULL && use->target != NULL)
    give_result (r, use, N_ ("{action}, {piece} on {target}: {result}"), action, use->piece, use->target,
                 result);
  else if (result != NULL && (use->piece != NULL || use->target != NULL))
    give_result (r, use, N_ ("{action}, {piece}: {result}"), action,
                 use->piece != NULL ? use->piece : use->target, result);
  else if (result != NULL)
    give_result (r, use, N_ ("{action}: {result}"), action, result);
  else if (use->target != NULL)
    give_result (r, use,
                 NP_ ("{action}, {piece} on {target}: {n} hit", "{action}, {piece} on {target}: {n} hits"),
                 action, use->piece, use->target, successes);
  else
    give_result (r, use, NP_ ("{action}, {piece}: {n} success", "{action}, {piece}: {n} successes"), action,
                 use->piece, successes);
}

static void
breach (SandResolution *r, CustomUse *use, int successes)
{
  SandPiece *structure = sand_aim_at_structure (r, use->target);

  if (structure == NULL)
    return;

  use->target = structure;
  tell (r, use, NULL, successes);
  sand_confide (r, get_audience (use));
  sand_damage_structure (r, structure, successes * custom_get_breach (use->procedure));
}

/* Weighty news befalls the target, or else the piece. With neither, the result's own words carry the weight.
 */
static void
announce (SandResolution *r, CustomUse *use, const SandValue *result, const char *label)
{
  SandWeight weight = custom_choice (result, FIELD_NEWS);
  SandPiece *subject = use->target != NULL ? use->target : use->piece;
  const char *text = custom_text (result, FIELD_TEXT);

  if (weight != SAND_WEIGHT_ROUTINE && subject != NULL)
    sand_announce_as (r, weight, NULL, N_ ("{piece}: {result}"), subject, label);
  else if (weight != SAND_WEIGHT_ROUTINE && text == NULL)
    text = label;
  if (text != NULL)
    sand_announce_as (r, subject == NULL ? weight : SAND_WEIGHT_ROUTINE, NULL, "{text}", text);
}

static void
conclude (SandResolution *r, CustomUse *use, const SandValue *result, const char *label, int successes)
{
  tell (r, use, label, successes);
  if (result != NULL)
    announce (r, use, result, label);
  sand_confide (r, get_audience (use));
  if (use->procedure->sort == CUSTOM_TEST)
    custom_apply (r, use, sand_value_get_field (use->procedure->declared, FIELD_EACH_SUCCESS), successes);
  if (result != NULL)
    custom_apply (r, use, sand_value_get_field (result, FIELD_DO), 1);
}

static void
run (SandResolution *r)
{
  CustomUse use = custom_use (sand_resolution_get_request (r));
  const CustomProcedure *procedure = use.procedure;
  SandValue *results =
    sand_value_get_field (procedure->declared, procedure->sort == CUSTOM_DECK ? FIELD_CARDS : FIELD_RESULTS);
  gboolean at_structure =
    custom_get_breach (procedure) > 0 && sand_argument_choice (r, ARG_AIM) == SAND_AIM_STRUCTURE;
  gboolean named = procedure->action.outcomes != NULL && !at_structure;
  int score;
  guint index;

  if (use.piece != NULL && sand_is_vehicle (use.piece))
    sand_require (r, custom_count_guns (&use) > 0, NULL, N_ ("{piece} has nothing to do that with."),
                  use.piece);
  if (use.target != NULL)
    check_target (r, &use);
  if (use.piece != NULL && !custom_flag (procedure->declared, FIELD_FREE))
    custom_take_turn (r, use.piece);

  use.audience = get_audience (&use);
  score = procedure->sort == CUSTOM_TEST    ? custom_roll_test (r, &use)
          : procedure->sort == CUSTOM_TABLE ? custom_roll_table (r, &use)
                                            : (int) custom_draw_card (r, &use);
  index = procedure->sort == CUSTOM_DECK ? (guint) score : look_up (results, score);
  if (named ? sand_outcome (r, &procedure->action.outcomes[index]) : sand_outcome_int (r, score))
    return;

  sand_confide (r, get_audience (&use));
  if (at_structure)
    breach (r, &use, score);
  else
    conclude (r, &use, named ? sand_value_get_item (results, index) : NULL,
              named ? procedure->action.outcomes[index].label : NULL, score);
}

static void
add_procedure (CustomRules *self, SandValue *declared, CustomSort sort)
{
  CustomProcedure *procedure = custom_keep (self, g_new0 (CustomProcedure, 1));
  SandValue *results = sand_value_get_field (declared, sort == CUSTOM_DECK ? FIELD_CARDS : FIELD_RESULTS);
  const char *key = custom_text (declared, FIELD_KEY), *text = custom_text (declared, FIELD_TEXT);

  procedure->sort = sort;
  procedure->declared = declared;
  procedure->kinds = sort == CUSTOM_TEST || custom_count (declared, FIELD_BY) > 0
                       ? custom_kinds (self, declared, FIELD_BY)
                       : NULL;
  procedure->action =
    (SandAction){ custom_id (self, declared),
                  custom_label (self, declared),
                  text != NULL && *text != '\0' ? text : custom_label (self, declared),
                  key != NULL ? g_ascii_tolower (*key) : '\0',
                  .arguments = custom_new_arguments (self, procedure),
                  sand_value_get_length (results) > 0 ? custom_choices (self, results) : NULL,
                  check,
                  run };
  sand_rules_add_action (self->rules, &procedure->action);
  g_ptr_array_add (self->procedures, procedure);

  if (sort == CUSTOM_DECK)
    {
      SandProperty drawn = { custom_keep (self, g_strconcat ("drawn-", procedure->action.name, NULL)),
                             procedure->action.label, .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
                             .item = &sand_integer_item };

      procedure->drawn = drawn.name;
      sand_kind_add_property (sand_schema_get_scope_kind (SAND_SCHEMA (self->rules), SAND_SCOPE_GAME),
                              custom_keep (self, g_memdup2 (&drawn, sizeof drawn)));
    }
}

void
custom_add_procedures (CustomRules *self)
{
  for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
    for (guint i = 0; i < custom_count (self->declared, sand_key_named (custom_sections[sort])); i++)
      add_procedure (self, custom_item (self->declared, sand_key_named (custom_sections[sort]), i), sort);
}

/* With no @unit, the ranges are the defaults of @kind. */
static void
widen (SandGame *game, const SandKind *kind, SandView *view, SandPiece *unit, SandReach *reach)
{
  GPtrArray *procedures = custom_get (game)->procedures;

  for (guint i = 0; i < procedures->len; i++)
    {
      CustomUse use = { game, NULL, procedures->pdata[i], unit, NULL, SAND_EVERYONE };
      const char *text = custom_use_text (&use, FIELD_RANGE);
      CustomReference reference;
      double range;

      if (text == NULL || !sand_kind_is_one_of (kind, use.procedure->kinds))
        continue;

      range = custom_read_amount (&use, text, FALSE);
      if (unit == NULL && custom_reference_parse (text, &reference)
          && sand_kind_find (kind, reference.name) >= 0)
        range = sand_value_get_number (sand_kind_get_initial (kind, sand_kind_find (kind, reference.name)));
      if (view == NULL || sand_view_is_among (view, use.audience))
        reach->long_range = MAX (reach->long_range, range);
    }
  reach->short_range = reach->long_range / 2;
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
