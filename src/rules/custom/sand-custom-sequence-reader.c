/* Reading a rule set's sequence, and giving the game the properties that it needs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static const SandProperty game_properties[] = {
  SAND_TURN_PROPERTY,
  { "last-turn", N_ ("Last Turn"), N_ ("The game ends after it."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "active-side", N_ ("Active Side"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC },
  {},
};

CustomPlay *
custom_get_play (SandAnyEntity entity)
{
  return custom_get (entity)->play;
}

GArray *
custom_new_array (CustomRules *rules, guint size)
{
  GArray *array = g_array_new (FALSE, TRUE, size);

  g_ptr_array_add (rules->tallies, array);
  return array;
}

void
custom_add_made_properties (CustomRules *rules, SandScope scope, const SandProperty *table)
{
  sand_rules_add_properties (
    rules->rules, scope,
    custom_keep (rules, g_memdup2 (table, (sand_properties_count (table) + 1) * sizeof *table)));
}

void
custom_reserve_values (CustomReader *reader, const char *ids)
{
  for (guint i = 0; i < reader->rules->values->len; i++)
    {
      const CustomValue *value = reader->rules->values->pdata[i];

      if (sand_words_include (ids, value->property.name))
        custom_report (reader, value->part, FIELD_ID,
                       _ ("Sandtable uses the word “%s” itself. Choose another id."), value->property.name);
    }
}

int
custom_find_deed (SandGame *game, const char *action)
{
  const SandChoice *deeds = custom_get_play (game)->deeds;

  for (int i = CUSTOM_DEED_MOVE; deeds[i].name != NULL; i++)
    if (g_str_equal (deeds[i].name, action))
      return i;

  return CUSTOM_DEED_ANY;
}

GArray *
custom_read_deeds (CustomReader *reader, CustomPart part, SandAnyKey field)
{
  const SandChoice *deeds = reader->rules->play->deeds;
  GArray *found = custom_new_array (reader->rules, sizeof (int));

  for (guint i = 0; i < custom_count (part.value, field); i++)
    {
      CustomPart item = custom_get_part (part, field, i);
      const char *id = custom_id (reader->rules, item.value);
      int deed = sand_choices_find (deeds, id);
      g_autoptr (GString) known = g_string_new ("move");

      if (deed > CUSTOM_DEED_ANY)
        g_array_append_val (found, deed);
      if (deed > CUSTOM_DEED_ANY || *id == '\0')
        continue;

      for (const SandChoice *other = deeds + CUSTOM_DEED_MOVE + 1; other->name != NULL; other++)
        g_string_append_printf (known, " %s", other->name);
      custom_report_unknown (reader, item.node, id, NULL, known->str,
                             g_strdup_printf (_ ("The rule set has no action “%s”."), id));
    }

  return found;
}

static void
declare (CustomReader *reader, CustomPart rule_set)
{
  CustomRules *rules = reader->rules;
  SandChoice *deeds = custom_keep (rules, g_new0 (SandChoice, rules->actions->len + 4)), *next = deeds;

  *next++ = (SandChoice){ "any-action", N_ ("Any action") };
  *next++ = (SandChoice){ "move", N_ ("Move") };
  for (guint i = 0; i < rules->actions->len; i++)
    {
      const SandAction *action = rules->actions->pdata[i];

      *next++ = (SandChoice){ action->name, action->label };
    }
  if (custom_count (rule_set.value, FIELD_HANDS) > 0)
    *next = (SandChoice){ "play", N_ ("Play a Card") };

  rules->play = custom_keep (rules, g_new (CustomPlay, 1));
  *rules->play = (CustomPlay){ deeds,
                               custom_new_array (rules, sizeof (CustomPhase)),
                               .costs = custom_new_array (rules, sizeof (CustomCost)),
                               .chits = custom_new_array (rules, sizeof (CustomChit)),
                               .hands = custom_new_array (rules, sizeof (CustomHand)),
                               .cards = custom_new_array (rules, sizeof (CustomCard)),
                               .unasked = custom_new_array (rules, sizeof (CustomUnasked)),
                               .triggers = custom_new_array (rules, sizeof (CustomTrigger)) };
}

static SandFormula *
read_goes (CustomReader *reader, CustomPart part)
{
  custom_begin_procedure (reader, TRUE, FALSE);
  reader->rules->play->counts_goes |= custom_has (part, FIELD_GOES);

  return custom_read_formula (reader, part, FIELD_GOES, SAND_FORMULA_NUMBER);
}

static gboolean
is_drawn (CustomSequence by)
{
  return by == CUSTOM_BY_CARDS || by == CUSTOM_BY_CHITS;
}

static void
check_way (CustomReader *reader, CustomPart part, CustomSequence by)
{
  if (is_drawn (by)
      && (custom_flag (part.value, FIELD_TOGETHER) || sand_node_lookup (part.node, "each-side")))
    custom_report (reader, part, FIELD_BY,
                   _ ("Cards and chits say who acts, so leave out “together” and “each-side”."));
  if (by == CUSTOM_BY_HAND && custom_has (part, FIELD_BY)
      && custom_count (reader->rules->declared, FIELD_HANDS) == 0)
    custom_report (reader, part, FIELD_BY, _ ("“by: hand” needs a list of “hands”."));
}

/* @usual is what the sequence says for all. */
static void
add_phase (CustomReader *reader, CustomPart part, CustomPhase usual)
{
  GArray *phases = reader->rules->play->phases;
  const CustomPhase *before = phases->len > 0 ? &g_array_index (phases, CustomPhase, phases->len - 1) : NULL;
  gboolean alone = custom_flag (part.value, FIELD_EACH_SIDE);
  CustomPhase phase = usual;

  phase.declared = part.value;
  phase.allows = custom_read_deeds (reader, part, FIELD_ALLOWS);
  if (custom_has (part, FIELD_BY))
    phase.by = custom_choice (part.value, FIELD_BY);
  if (custom_has (part, FIELD_GOES))
    phase.goes = read_goes (reader, part);
  if (custom_has (part, FIELD_TOGETHER) || alone)
    phase.alternates = !custom_flag (part.value, FIELD_TOGETHER);
  phase.alternates &= !is_drawn (phase.by);

  if (part.value != NULL)
    check_way (reader, part, phase.by);
  if (alone && custom_flag (part.value, FIELD_TOGETHER))
    custom_report (reader, part, FIELD_EACH_SIDE, _ ("A phase cannot have both “together” and “each-side”."));

  phase.first = phase.alternates && !alone && before != NULL && before->alternates
                    && !custom_flag (before->declared, FIELD_EACH_SIDE)
                  ? before->first
                  : phases->len;
  g_array_append_val (phases, phase);
  for (guint i = phase.first; i < phases->len; i++)
    g_array_index (phases, CustomPhase, i).last = phases->len - 1;
  reader->rules->play->ways |= 1u << phase.by;
}

static void
read_sequence (CustomReader *reader, CustomPart rule_set)
{
  CustomPart sequence = custom_get_field (rule_set, FIELD_SEQUENCE);
  CustomPlay *play = reader->rules->play;
  CustomPhase usual = { .by = MAX (0, custom_choice (sequence.value, FIELD_BY)),
                        .alternates = !custom_flag (sequence.value, FIELD_TOGETHER),
                        .goes = read_goes (reader, sequence) };

  if (sequence.value != NULL)
    check_way (reader, sequence, usual.by);
  custom_check_ids (reader, sequence, FIELD_PHASES, "");
  for (guint i = 0; i < custom_count (sequence.value, FIELD_PHASES); i++)
    add_phase (reader, custom_get_part (sequence, FIELD_PHASES, i), usual);
  if (play->phases->len == 0)
    add_phase (reader, (CustomPart){ NULL, sequence.node }, usual);

  custom_read_chits (reader, sequence);
  custom_read_costs (reader, sequence);
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  SandValue *sequence = sand_value_get_field (custom_get (entity)->declared, FIELD_SEQUENCE);

  if (!SAND_IS_GAME (entity))
    return;

  if (!sand_has (entity, KEY_LAST_TURN) && custom_int (sequence, FIELD_TURNS) > 0)
    sand_set_int (r, entity, KEY_LAST_TURN, custom_int (sequence, FIELD_TURNS));
  if (custom_get_phase (SAND_GAME (entity))->alternates && !sand_has (entity, KEY_ACTIVE_SIDE))
    sand_set_reference (r, entity, KEY_ACTIVE_SIDE, sand_game_get_side (SAND_GAME (entity), 0));
}

static void
add_phases (CustomRules *rules)
{
  SandValue *phases =
    sand_value_get_field (sand_value_get_field (rules->declared, FIELD_SEQUENCE), FIELD_PHASES);
  const SandChoice *choices = custom_choices (rules, phases);
  const SandProperty properties[] = { SAND_PHASE_PROPERTY (choices, choices->name, 0), {} };

  if (choices->name != NULL)
    custom_add_made_properties (rules, SAND_SCOPE_GAME, properties);
}

static void
define (CustomRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare,
                                       .prompt = custom_prompt,
                                       .handout = custom_hand_out };

  sand_rules_add_properties (rules->rules, SAND_SCOPE_GAME, game_properties);
  add_phases (rules);
  custom_define_chits (rules);
  custom_define_sections (rules);
  custom_define_goes (rules);
  custom_define_delays (rules);
  custom_add_next (rules);
  sand_rules_add_chapter (rules->rules, &chapter);
  custom_find_leanings (rules);
}

const CustomSection custom_sequence_section = { declare, read_sequence, define };
