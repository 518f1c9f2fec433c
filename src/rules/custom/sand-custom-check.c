/* The faults of a rule set that its shape does not show. Each record is walked beside the node that it came
 * from.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-seat-actions.h"
#include "sand-umpire.h"

/* Names that the engine, the window or the shared trains, boats and buildings give a meaning to. */
#define TAKEN_KINDS "side game train wagon boat building track-cut"
#define TAKEN_ARGUMENTS "piece pieces target range aim in-sight side to"
#define TAKEN_VALUES                                                                                                                                          \
  "id kind status acted activated acted-this-round with train guns stock area floors aboard capacity traits statement history "                               \
  "in detached-from allowance moved-from faced left-table turn last-turn phase active-side chit drawn card cards packs discards cards-left activations-left " \
  "active-group activated-pieces first-waiting result winner holds points cover soft-cover hard-cover long-range"

typedef struct
{
  SandValue *value;
  SandNode *node;
} Part;

typedef struct
{
  CustomRules *rules;
  SandProblems *problems;
  SandRules *reference;           /* these rules with nothing declared, for the names that are taken */
  gboolean has_piece, has_target; /* of the procedure in hand */
} Checker;

static SandNode *
locate (Part part, const char *field)
{
  return sand_node_lookup (part.node, field) != NULL ? sand_node_lookup (part.node, field) : part.node;
}

/* A list may be written as one item, or as words with commas. */
static Part
get_part (Part whole, SandAnyKey list, guint index)
{
  SandNode *node = locate (whole, sand_key_get_name (list));

  return (Part){ custom_item (whole.value, list, index),
                 node->type == SAND_NODE_SEQUENCE ? sand_node_get_item (node, index) : node };
}

static gboolean
has (Part part, SandAnyKey field)
{
  return sand_value_get_field (part.value, field) != NULL;
}

/* Takes @message, and suggests the nearest of the ids in a list or of the words in @others. */
static void
report_unknown (Checker *self,
                SandNode *where,
                const char *word,
                const SandValue *list,
                const char *others,
                char *message)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (SandNode) typed = sand_node_new_text (word);
  g_auto (GStrv) more = g_strsplit (others, " ", -1);

  for (guint i = 0; i < sand_value_get_length (list); i++)
    g_ptr_array_add (words, (gpointer) custom_id (self->rules, sand_value_get_item (list, i)));
  for (guint i = 0; more[i] != NULL; i++)
    g_ptr_array_add (words, more[i]);
  typed->line = where->line;
  typed->column = where->column;
  sand_problems_unknown (self->problems, typed, words, message);
}

static gboolean
check_lengths (Checker *self, SandNode *node)
{
  gboolean within = sand_node_get_length (node) <= CUSTOM_MOST_ITEMS;

  if (!within)
    sand_problems_error (self->problems, node, _ ("The limit for one list in a rule set is %d items."),
                         CUSTOM_MOST_ITEMS);
  for (guint i = 0; within && i < sand_node_get_length (node); i++)
    within = check_lengths (self, sand_node_get_item (node, i));

  return within;
}

static void
check_ids (Checker *self, Part whole, SandAnyKey list, const char *taken)
{
  for (guint i = 0; i < custom_count (whole.value, list); i++)
    {
      Part part = get_part (whole, list, i);
      const char *id = custom_id (self->rules, part.value);

      if (custom_find (whole.value, list, id) != part.value)
        sand_problems_error (self->problems, locate (part, "id"),
                             _ ("Something else in “%s” already has the id “%s”."), sand_key_get_name (list),
                             id);
      else if (strchr (id, '.') != NULL)
        sand_problems_error (self->problems, locate (part, "id"),
                             _ ("An id in a rule set cannot have a full stop."));
      else if (sand_words_include (taken, id))
        sand_problems_error (self->problems, locate (part, "id"),
                             _ ("Sandtable uses the word “%s” itself. Choose another id."), id);
    }
}

static void
check_kind_names (Checker *self, Part whole, SandAnyKey list, const char *others)
{
  for (guint i = 0; i < custom_count (whole.value, list); i++)
    {
      Part part = get_part (whole, list, i);
      const char *name = custom_id (self->rules, part.value);

      if (custom_find (self->rules->declared, FIELD_KINDS, name) == NULL
          && !sand_words_include (others, name))
        report_unknown (self, part.node, name, sand_value_get_field (self->rules->declared, FIELD_KINDS),
                        others, g_strdup_printf (_ ("The rule set has no kind “%s”."), name));
    }
}

/* Whether @text is something that @value can be. */
static void
check_setting (Checker *self, const SandValue *value, const char *text, SandNode *where)
{
  SandProperty property = custom_describe_value (self->rules, value);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandValue) read = NULL;

  if (text == NULL)
    sand_problems_error (self->problems, where, _ ("“%s” takes a single value."), property.name);
  else if (!sand_property_parse (&property, text, NULL, &read, &error))
    sand_problems_error (self->problems, where, "%s", error->message);
}

static gboolean
keeps_name (const SandKind *kind, const char *name)
{
  int slot = sand_kind_find (kind, name);

  return slot >= 0 && sand_kind_get_property (kind, slot)->displaced == NULL;
}

static void
check_value (Checker *self, Part value)
{
  const char *id = custom_id (self->rules, value.value);
  CustomType type = custom_choice (value.value, FIELD_TYPE);
  SandSchema *schema = SAND_SCHEMA (self->reference);

  if (keeps_name (sand_schema_get_kind (schema, KIND_PIECE), id)
      || keeps_name (sand_schema_get_scope_kind (schema, SAND_SCOPE_SIDE), id)
      || keeps_name (sand_schema_get_scope_kind (schema, SAND_SCOPE_GAME), id)
      || g_str_has_prefix (id, "full-") || g_str_has_prefix (id, "drawn-"))
    sand_problems_error (self->problems, locate (value, "id"),
                         _ ("Sandtable uses the word “%s” itself. Choose another id."), id);
  check_kind_names (self, value, FIELD_OF, "side game");

  if ((type == CUSTOM_CHOICE) != (custom_count (value.value, FIELD_CHOICES) > 0))
    sand_problems_error (self->problems, locate (value, "choices"),
                         _ ("“type: choice” and a list of “choices” go together."));
  else if (has (value, FIELD_MAX)
           && custom_int (value.value, FIELD_MAX) < custom_int (value.value, FIELD_MIN))
    sand_problems_error (self->problems, locate (value, "max"), _ ("“max” cannot be less than “min”."));
  else if (has (value, FIELD_DEFAULT))
    check_setting (self, value.value, custom_text (value.value, FIELD_DEFAULT), locate (value, "default"));
}

static SandValue *
find_value (Checker *self, const char *name, SandNode *where)
{
  SandValue *value = custom_find (self->rules->declared, FIELD_VALUES, name);

  if (value == NULL)
    report_unknown (self, where, name, sand_value_get_field (self->rules->declared, FIELD_VALUES), "",
                    g_strdup_printf (_ ("The rule set has no value “%s”."), name));

  return value;
}

static void
check_dice (Checker *self, Part part, SandAnyKey field)
{
  g_autoptr (GError) error = NULL;
  SandDice dice;

  if (!sand_dice_parse (custom_text (part.value, field), &dice, &error))
    sand_problems_error (self->problems, locate (part, sand_key_get_name (field)), "%s", error->message);
  else if (dice.type != SAND_DICE_SUM)
    sand_problems_error (self->problems, locate (part, sand_key_get_name (field)),
                         _ ("“%s” takes dice to add up, such as 2d6."), sand_key_get_name (field));
}

static void
check_kind (Checker *self, Part kind)
{
  SandNode *defaults = sand_value_get_tree (sand_value_get_field (kind.value, FIELD_DEFAULTS));
  SandPoint size = sand_value_get_point (sand_value_get_field (kind.value, FIELD_SIZE));
  const char *move = custom_text (kind.value, FIELD_MOVE);
  double inches;

  if (MIN (size.x, size.y) < 0.1 || MAX (size.x, size.y) > 100)
    sand_problems_error (self->problems, locate (kind, "size"),
                         _ ("A piece must be from 0.1 to 100 inches each way."));
  if (move != NULL && !(custom_parse_inches (move, &inches) && inches > 0))
    check_dice (self, kind, FIELD_MOVE);
  if (defaults != NULL && defaults->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (self->problems, defaults, _ ("“%s” takes keys and values."), "defaults");
      return;
    }

  for (guint i = 0; i < sand_node_get_length (defaults); i++)
    {
      SandNode *key = sand_node_get_key (defaults, i), *given = sand_node_get_item (defaults, i);
      SandValue *value = find_value (self, key->text, key);

      if (value != NULL && !custom_value_is_of (value, custom_id (self->rules, kind.value)))
        sand_problems_error (self->problems, key, _ ("“%s” does not belong to “%s”. Add that to its “of”."),
                             key->text, custom_text (kind.value, FIELD_ID));
      else if (value != NULL)
        check_setting (self, value, given->text, given);
    }
}

static gboolean
check_owner (Checker *self, CustomOwner owner, SandNode *where)
{
  if (owner == CUSTOM_OF_PIECE && !self->has_piece)
    sand_problems_error (self->problems, where, _ ("No piece does this. Say which kinds do, with “by”."));
  else if (owner == CUSTOM_OF_TARGET && !self->has_target)
    sand_problems_error (self->problems, where, _ ("This has no target. Add “target: enemy”."));
  else
    return TRUE;

  return FALSE;
}

static gboolean
belongs_to_pieces (const SandValue *value)
{
  return custom_count (value, FIELD_OF) == 0
         || custom_count (value, FIELD_OF)
              > (guint) (custom_lists (value, FIELD_OF, "side") + custom_lists (value, FIELD_OF, "game"));
}

/* The value that a field names, or NULL after reporting why not. */
static SandValue *
check_reference (Checker *self, const char *text, SandNode *where, CustomReference *reference)
{
  SandValue *value;

  if (!custom_reference_parse (text, reference))
    {
      sand_problems_error (self->problems, where,
                           _ ("“%s” names no value. Start with “piece.”, “target.”, “side.” or “game.”."),
                           text);
      return NULL;
    }

  value = find_value (self, reference->name, where);
  if (value == NULL)
    return NULL;
  if (reference->owner >= CUSTOM_OF_SIDE ? custom_value_is_of (value, custom_owners[reference->owner].name)
                                         : belongs_to_pieces (value))
    return check_owner (self, reference->owner, where) ? value : NULL;

  sand_problems_error (self->problems, where, _ ("“%s” does not belong to “%s”. Add that to its “of”."),
                       reference->name, custom_owners[reference->owner].name);

  return NULL;
}

static void
check_amount (Checker *self, Part part, SandAnyKey field)
{
  const char *text = custom_text (part.value, field);
  CustomReference reference;
  SandValue *value;
  double number;

  if (text == NULL || custom_parse_inches (text, &number))
    return;

  value = check_reference (self, text + (*text == '-'), locate (part, sand_key_get_name (field)), &reference);
  if (value != NULL && (custom_choice (value, FIELD_TYPE) > CUSTOM_TRACK || reference.equals != NULL))
    sand_problems_error (self->problems, locate (part, sand_key_get_name (field)),
                         _ ("“%s” takes a number, and “%s” is not one."), sand_key_get_name (field), text);
}

static void
check_condition (Checker *self, Part part, SandAnyKey field)
{
  const char *text = custom_text (part.value, field);
  SandNode *where = locate (part, sand_key_get_name (field));
  CustomReference reference;
  SandValue *value;

  if (text == NULL)
    return;

  if (sand_choices_find (custom_situations, text) >= 0)
    check_owner (self, CUSTOM_OF_TARGET, where);
  else if (custom_reference_parse (text, &reference) && g_str_equal (reference.name, "kind")
           && reference.equals != NULL && reference.owner < CUSTOM_OF_SIDE)
    {
      if (check_owner (self, reference.owner, where)
          && custom_find (self->rules->declared, FIELD_KINDS, reference.equals) == NULL)
        report_unknown (self, where, reference.equals,
                        sand_value_get_field (self->rules->declared, FIELD_KINDS), "",
                        g_strdup_printf (_ ("The rule set has no kind “%s”."), reference.equals));
    }
  else if ((value = check_reference (self, text, where, &reference)) != NULL
           && (reference.equals != NULL || custom_choice (value, FIELD_TYPE) == CUSTOM_CHOICE))
    {
      if (reference.equals != NULL)
        check_setting (self, value, reference.equals, where);
      else
        sand_problems_error (self->problems, where, _ ("Say which choice is meant, as in “%s=%s”."), text,
                             sand_value_get_text (custom_count (value, FIELD_CHOICES) > 0
                                                    ? custom_item (value, FIELD_CHOICES, 0)
                                                    : sand_value_get_field (value, FIELD_ID)));
    }
}

static void
check_change (Checker *self, Part effect)
{
  CustomReference reference;
  SandValue *value =
    check_reference (self, custom_text (effect.value, FIELD_CHANGE), locate (effect, "change"), &reference);

  if (has (effect, FIELD_BY) == has (effect, FIELD_TO))
    sand_problems_error (self->problems, effect.node, _ ("A change needs either “by” or “to”."));
  else if (value != NULL && has (effect, FIELD_TO))
    check_setting (self, value, custom_text (effect.value, FIELD_TO), locate (effect, "to"));
  else if (value != NULL && custom_choice (value, FIELD_TYPE) > CUSTOM_TRACK)
    sand_problems_error (self->problems, locate (effect, "by"),
                         _ ("“%s” is not a number, so set it with “to”."), reference.name);
}

static void
check_effects (Checker *self, Part whole, SandAnyKey list)
{
  for (guint i = 0; i < custom_count (whole.value, list); i++)
    {
      Part effect = get_part (whole, list, i);
      gconstpointer verb = has (effect, FIELD_PUSH) ? FIELD_PUSH : FIELD_DESTROY;
      int owner =
        has (effect, verb) ? sand_choices_find (custom_owners, custom_text (effect.value, verb)) : -1;

      check_amount (self, effect, FIELD_BY);
      if (has (effect, FIELD_CHANGE) + has (effect, FIELD_PUSH) + has (effect, FIELD_DESTROY) != 1)
        sand_problems_error (self->problems, effect.node,
                             _ ("An effect needs just one of “change”, “push” and “destroy”."));
      else if (has (effect, FIELD_CHANGE))
        check_change (self, effect);
      else if (owner != CUSTOM_OF_PIECE && owner != CUSTOM_OF_TARGET)
        sand_problems_error (self->problems, locate (effect, sand_key_get_name (verb)),
                             _ ("“%s” takes “piece” or “target”."), sand_key_get_name (verb));
      else if (check_owner (self, owner, locate (effect, sand_key_get_name (verb)))
               && (has (effect, FIELD_PUSH) != has (effect, FIELD_BY) || has (effect, FIELD_TO)))
        sand_problems_error (self->problems, effect.node,
                             _ ("“push” needs “by”, for the inches, and “destroy” takes nothing more."));
    }
}

static void
check_results (Checker *self, Part procedure, CustomSort sort, const char *list)
{
  check_ids (self, procedure, sand_key_named (list), "");
  for (guint i = 0; i < custom_count (procedure.value, sand_key_named (list)); i++)
    check_effects (self, get_part (procedure, sand_key_named (list), i), FIELD_DO);
  if (sort != CUSTOM_DECK)
    custom_check_bands (procedure.value, sort, locate (procedure, list), self->problems);
}

static void
check_rolling (Checker *self, Part procedure, CustomSort sort)
{
  check_ids (self, procedure, FIELD_MODIFIERS, TAKEN_ARGUMENTS);
  for (guint i = 0; i < custom_count (procedure.value, FIELD_MODIFIERS); i++)
    {
      Part modifier = get_part (procedure, FIELD_MODIFIERS, i);

      check_condition (self, modifier, FIELD_WHEN);
      if (!has (modifier, FIELD_ADD) && !has (modifier, FIELD_DICE))
        sand_problems_error (self->problems, modifier.node, _ ("A modifier needs “add” or “dice”."));
    }

  if (sort == CUSTOM_TABLE)
    {
      check_dice (self, procedure, FIELD_ROLL);
      return;
    }
  check_amount (self, procedure, FIELD_DICE);
  check_amount (self, procedure, FIELD_NEED);
  check_effects (self, procedure, FIELD_EACH_SUCCESS);
  if (has (procedure, FIELD_BREACHES))
    check_owner (self, CUSTOM_OF_TARGET, locate (procedure, "breaches"));
}

static void
check_procedure (Checker *self, Part procedure, CustomSort sort)
{
  const char *id = custom_id (self->rules, procedure.value), *key = custom_text (procedure.value, FIELD_KEY);
  gconstpointer outcomes = sort == CUSTOM_DECK ? FIELD_CARDS : FIELD_RESULTS;
  const SandAction *taken = sand_rules_get_action (self->reference, sand_key_named (id));

  self->has_piece = sort == CUSTOM_TEST || custom_count (procedure.value, FIELD_BY) > 0;
  self->has_target = has (procedure, FIELD_TARGET);

  if (taken != NULL && !sand_action_changes_seats (taken))
    sand_problems_error (self->problems, locate (procedure, "id"),
                         _ ("Sandtable uses the word “%s” itself. Choose another id."), id);
  for (CustomSort other = 0; other < sort; other++)
    if (custom_find (self->rules->declared, sand_key_named (custom_sections[other]), id) != NULL)
      sand_problems_error (self->problems, locate (procedure, "id"),
                           _ ("Something else in “%s” already has the id “%s”."), custom_sections[other], id);
  if (key != NULL && !(g_ascii_isalpha (*key) && key[1] == '\0'))
    sand_problems_error (self->problems, locate (procedure, "key"), _ ("“key” takes one letter."));
  if (sort != CUSTOM_TEST && custom_count (procedure.value, outcomes) == 0)
    sand_problems_error (self->problems, locate (procedure, sand_key_get_name (outcomes)),
                         _ ("“%s” cannot be empty."), sand_key_get_name (outcomes));
  if (has (procedure, FIELD_RANGE) && check_owner (self, CUSTOM_OF_PIECE, locate (procedure, "range")))
    check_owner (self, CUSTOM_OF_TARGET, locate (procedure, "range"));

  check_kind_names (self, procedure, FIELD_BY, "");
  check_amount (self, procedure, FIELD_RANGE);
  check_condition (self, procedure, FIELD_ONLY_IF);
  check_condition (self, procedure, FIELD_UNLESS);
  check_results (self, procedure, sort, sand_key_get_name (outcomes));
  if (sort != CUSTOM_DECK)
    check_rolling (self, procedure, sort);
}

static void
check_phase (Checker *self, Part phase)
{
  for (guint i = 0; i < custom_count (phase.value, FIELD_ALLOWS); i++)
    {
      Part allowed = get_part (phase, FIELD_ALLOWS, i);
      const char *id = custom_id (self->rules, allowed.value);
      gboolean known = g_str_equal (id, "move");

      for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
        known |= custom_find (self->rules->declared, sand_key_named (custom_sections[sort]), id) != NULL;
      if (!known)
        report_unknown (self, allowed.node, id, sand_value_get_field (self->rules->declared, FIELD_TESTS),
                        "move", g_strdup_printf (_ ("The rule set has no test, table or deck “%s”."), id));
    }
}

static void
check_sequence (Checker *self, Part sequence)
{
  int by = custom_choice (sequence.value, FIELD_BY);

  if (by != CUSTOM_BY_PHASES && (has (sequence, FIELD_PHASES) || has (sequence, FIELD_TOGETHER)))
    sand_problems_error (self->problems, locate (sequence, "by"),
                         _ ("“phases” and “together” go only with “by: phases”."));
  if ((by == CUSTOM_BY_CHITS) != (custom_count (sequence.value, FIELD_CHITS) > 0))
    sand_problems_error (self->problems, locate (sequence, "chits"),
                         _ ("“by: chits” and a list of “chits” go together."));

  check_ids (self, sequence, FIELD_PHASES, "");
  check_ids (self, sequence, FIELD_CHITS, "");
  for (guint i = 0; i < custom_count (sequence.value, FIELD_PHASES); i++)
    check_phase (self, get_part (sequence, FIELD_PHASES, i));
}

static const SandTroops troops = { .kinds = SAND_KINDS (KIND_PIECE) };

static void
define_reference (SandRules *rules)
{
  static const SandKindInfo piece = { .name = "piece" };

  sand_rules_add_kind (rules, &piece, NULL);
  sand_add_measured_table (rules, &troops);
}

void
custom_check (CustomRules *rules, SandNode *node, SandProblems *problems)
{
  static const SandRulebook empty = { "custom", .define = define_reference };
  g_autoptr (SandRules) reference = sand_rules_new (&empty);
  Checker self = { rules, problems, .reference = reference };
  Part set = { rules->declared, node };

  if (!check_lengths (&self, node))
    return;
  if (custom_count (set.value, FIELD_KINDS) == 0)
    sand_problems_error (problems, locate (set, "kinds"), _ ("“%s” cannot be empty."), "kinds");

  check_ids (&self, set, FIELD_KINDS, TAKEN_KINDS);
  check_ids (&self, set, FIELD_VALUES, TAKEN_VALUES);
  for (guint i = 0; i < custom_count (set.value, FIELD_VALUES); i++)
    check_value (&self, get_part (set, FIELD_VALUES, i));
  for (guint i = 0; i < custom_count (set.value, FIELD_KINDS); i++)
    check_kind (&self, get_part (set, FIELD_KINDS, i));
  if (has (set, FIELD_SEQUENCE))
    check_sequence (&self,
                    (Part){ sand_value_get_field (set.value, FIELD_SEQUENCE), locate (set, "sequence") });

  for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
    {
      check_ids (&self, set, sand_key_named (custom_sections[sort]), "move next draw pass");
      for (guint i = 0; i < custom_count (set.value, sand_key_named (custom_sections[sort])); i++)
        check_procedure (&self, get_part (set, sand_key_named (custom_sections[sort]), i), sort);
    }
}
