/* Walking the records of a rule set beside the nodes that they came from, and reading their fields.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-formula-change.h"

gboolean
custom_has (CustomPart part, SandAnyKey field)
{
  return sand_value_lookup_field (part.value, field) != NULL
         && !sand_node_is_null (sand_node_lookup (part.node, sand_key_get_name (field)));
}

SandNode *
custom_locate (CustomPart part, SandAnyKey field)
{
  SandNode *node = sand_node_lookup (part.node, sand_key_get_name (field));

  return node != NULL ? node : part.node;
}

CustomPart
custom_get_field (CustomPart part, SandAnyKey field)
{
  return (CustomPart){ sand_value_lookup_field (part.value, field), custom_locate (part, field) };
}

/* A list may be written as one item, or as words with commas. */
CustomPart
custom_get_part (CustomPart whole, SandAnyKey list, guint index)
{
  SandNode *node = custom_locate (whole, list);

  return (CustomPart){ custom_item (whole.value, list, index),
                       node->type == SAND_NODE_SEQUENCE ? sand_node_get_item (node, index) : node };
}

void
custom_report_unknown (CustomReader *self,
                       const SandNode *where,
                       const char *word,
                       const SandValue *list,
                       const char *others,
                       char *message)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_auto (GStrv) more = g_strsplit (others, " ", -1);
  SandNode typed = { .text = (char *) word, .line = where->line, .column = where->column };

  for (guint i = 0; i < sand_value_get_length (list); i++)
    g_ptr_array_add (words, (gpointer) custom_id (self->rules, sand_value_get_item (list, i)));
  for (guint i = 0; more[i] != NULL; i++)
    g_ptr_array_add (words, more[i]);
  sand_problems_unknown (self->scope.problems, &typed, words, message);
}

void
custom_check_ids (CustomReader *self, CustomPart whole, SandAnyKey list, const char *taken)
{
  for (guint i = 0; i < custom_count (whole.value, list); i++)
    {
      CustomPart part = custom_get_part (whole, list, i);
      const char *id = custom_id (self->rules, part.value);

      if (*id == '\0')
        continue;

      if (custom_find (whole.value, list, id) != part.value)
        custom_report (self, part, FIELD_ID, _ ("Something else in “%s” already has the id “%s”."),
                       sand_key_get_name (list), id);
      else if (strchr (id, '.') != NULL)
        custom_report (self, part, FIELD_ID, _ ("An id in a rule set cannot have a full stop."));
      else if (sand_words_include (taken, id))
        custom_report (self, part, FIELD_ID, _ ("Sandtable uses the word “%s” itself. Choose another id."),
                       id);
    }
}

void
custom_check_kinds (CustomReader *self, CustomPart whole, SandAnyKey list, const char *others)
{
  for (guint i = 0; i < custom_count (whole.value, list); i++)
    {
      CustomPart part = custom_get_part (whole, list, i);
      const char *name = custom_id (self->rules, part.value);

      if (*name != '\0' && custom_find (self->rules->declared, FIELD_KINDS, name) == NULL
          && !sand_words_include (others, name))
        custom_report_unknown (self, part.node, name,
                               sand_value_get_field (self->rules->declared, FIELD_KINDS), others,
                               g_strdup_printf (_ ("The rule set has no kind “%s”."), name));
    }
}

CustomProcedure *
custom_begin_procedure (CustomReader *self, gboolean has_piece, gboolean has_target)
{
  CustomProcedure *procedure = custom_keep (self->rules, g_new (CustomProcedure, 1));

  *procedure = (CustomProcedure){ .action = { "", .label = "" },
                                  .sort = CUSTOM_ACTION,
                                  .has_piece = has_piece,
                                  .has_target = has_target,
                                  .outcome = -1,
                                  .breaches = -1,
                                  .range_input = -1,
                                  .inputs = g_ptr_array_new () };
  g_ptr_array_add (self->rules->arrays, procedure->inputs);
  self->procedure = procedure;
  self->step = NULL;
  self->has_each = self->in_group = self->in_actors = FALSE;
  self->reads = (SandFormulaReads){};
  return procedure;
}

char *
custom_explain_owner (CustomReader *self, CustomOwner owner)
{
  if ((owner == CUSTOM_OF_PIECE || owner == CUSTOM_OF_PIECES) && !self->procedure->has_piece)
    return g_strdup (_ ("No piece does this. Say which kinds do, with “by”."));
  if ((owner == CUSTOM_OF_TARGET || owner == CUSTOM_OF_TARGET_SIDE) && !self->procedure->has_target)
    return g_strdup (_ ("This has no target. Add “target: enemy”."));
  if (owner == CUSTOM_OF_EACH && !self->has_each)
    return g_strdup (
      _ ("“each” needs a step with pieces to go through, such as “for-each: friends within 6”."));

  self->reads.others |= CUSTOM_READS_OWNER (owner);
  return NULL;
}

gboolean
custom_check_owner (CustomReader *self, CustomOwner owner, const SandNode *where)
{
  char *message = custom_explain_owner (self, owner);

  if (message != NULL)
    sand_problems_add (self->scope.problems, SAND_SEVERITY_ERROR, where->line, where->column, message);

  return message == NULL;
}

static SandFormula *
note_reads (CustomReader *self, SandFormula *formula)
{
  sand_formula_reads_add (&self->reads, formula);

  return formula;
}

SandFormula *
custom_read_formula (CustomReader *self, CustomPart part, SandAnyKey field, SandFormulaType type)
{
  if (!custom_has (part, field))
    return NULL;

  return note_reads (self, sand_formula_parse (&self->scope, custom_locate (part, field),
                                               sand_key_get_name (field), type, NULL));
}

SandFormula *
custom_read_choice (CustomReader *self, CustomPart part, SandAnyKey field, const SandChoice *expected)
{
  if (!custom_has (part, field))
    return NULL;

  return note_reads (self, sand_formula_parse (&self->scope, custom_locate (part, field),
                                               sand_key_get_name (field), SAND_FORMULA_ANY, expected));
}

CustomOwner
custom_read_who (CustomReader *self, CustomPart part, SandAnyKey field, CustomOwner otherwise)
{
  SandNode *node = custom_locate (part, field);
  int owner = custom_has (part, field) ? sand_choices_find (custom_owners, node->text) : (int) otherwise;

  if (!custom_has (part, field))
    return otherwise;
  if (owner >= 0 && owner <= CUSTOM_OF_PIECES)
    return custom_check_owner (self, owner, node) ? (CustomOwner) owner : otherwise;

  custom_report_unknown (self, node, node->text, NULL, "piece target pieces each",
                         g_strdup_printf (_ ("“%s” cannot be “%s”."), sand_key_get_name (field), node->text));
  return otherwise;
}

CustomPlace
custom_read_place (CustomReader *self, CustomPart part, SandAnyKey field)
{
  SandNode *node = custom_locate (part, field);
  g_autofree char *path = custom_has (part, field) ? sand_word_normalize (node->text) : NULL;
  const char *name = path;
  CustomPlace place = { CUSTOM_OF_NOBODY, NULL };
  g_autofree char *message = NULL;
  const CustomValue *value;

  if (path == NULL)
    return place;

  place.owner = custom_split_owner (&name);
  value = custom_lookup_value (self->rules, name);
  if (strchr (name, '.') != NULL)
    custom_report (self, part, field,
                   _ ("“%s” names no value. Start with “piece.”, “target.”, “side.” or “game.”."),
                   node->text);
  else if (value == NULL)
    custom_report_unknown (self, node, name, sand_value_get_field (self->rules->declared, FIELD_VALUES), "",
                           g_strdup_printf (_ ("The rule set has no value “%s”."), name));
  else if (value->has_faulty_type)
    return place;
  else if (custom_has (value->part, FIELD_IS))
    custom_report (self, part, field, _ ("“%s” follows from its “is”, so it cannot be changed."), name);
  else if ((message = custom_settle_owner (self, value, &place.owner)) != NULL)
    custom_report (self, part, field, "%s", message);
  else
    place.value = value;

  return place;
}

SandFormula *
custom_read_setting (CustomReader *self, CustomPart part, SandAnyKey field, CustomPlace place)
{
  if (!custom_has (part, field) || place.value == NULL)
    return NULL;

  return note_reads (
    self, sand_formula_parse_new_value (&self->scope, custom_locate (part, field), &place.value->property));
}

/* The length of the longest run of dice at the start of @text that a plus or a minus follows, or 0. */
static gsize
find_dice (const char *text, SandDice *dice)
{
  for (gsize length = MIN (strlen (text), SAND_FORMULA_MOST_CHARACTERS); length > 0; length--)
    if (text[length] == '\0' || text[length] == '+' || (text[length] == '-' && text[length - 1] == ' '))
      {
        g_autofree char *start = g_strndup (text, length);

        if (sand_dice_parse (start, dice, NULL))
          return length;
      }

  *dice = (SandDice){};
  return 0;
}

CustomRoll
custom_read_roll (CustomReader *self, CustomPart part, SandAnyKey field)
{
  SandNode rest = *custom_locate (part, field);
  g_autoptr (GError) error = NULL;
  CustomRoll roll = {};
  gsize length;

  if (!custom_has (part, field))
    return roll;

  length = find_dice (rest.text, &roll.dice);
  if (length == 0 && !sand_dice_parse (rest.text, &(SandDice){}, &error) && error->code == SAND_ERROR_LIMIT)
    custom_report (self, part, field, "%s", error->message);
  else if (roll.dice.type != SAND_DICE_SUM)
    custom_report (self, part, field, _ ("“%s” takes dice to add up, such as 2d6."),
                   sand_key_get_name (field));
  else if (length == 0 || rest.text[length] != '\0')
    {
      rest.column += g_utf8_strlen (rest.text, (gssize) length);
      rest.text += length;
      roll.more = note_reads (
        self, sand_formula_parse (&self->scope, &rest, sand_key_get_name (field), SAND_FORMULA_NUMBER, NULL));
    }

  return roll;
}

CustomProcedure *
custom_read_action_name (CustomReader *self, CustomPart part, SandAnyKey field)
{
  SandNode *node = custom_locate (part, field);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (!custom_has (part, field))
    return NULL;

  for (guint i = 0; i < self->rules->actions->len; i++)
    {
      CustomProcedure *procedure = self->rules->actions->pdata[i];

      if (sand_word_matches (node->text, procedure->action.name))
        return procedure;
      g_ptr_array_add (names, (gpointer) procedure->action.name);
    }

  sand_problems_unknown (self->scope.problems, node, names,
                         g_strdup_printf (_ ("The rule set has no action “%s”."), node->text));
  return NULL;
}
