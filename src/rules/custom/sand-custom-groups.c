/* Groups of pieces, such as "enemies within 2 of target where shaken": to count, to add up and to go through.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-paths.h"

typedef enum
{
  PIECES,
  FRIENDS,
  ENEMIES,
} Members;

static const SandChoice members[] = { { "pieces", NULL }, { "friends", NULL }, { "enemies", NULL }, {} };

typedef enum
{
  LIST, /* to go through */
  COUNT,
  SUM,
  LEAST,
  GREATEST,
} Total;

struct _CustomGroup
{
  Members members;
  Total total;
  SandFormula *value, *within, *where; /* any may be NULL */
  const char *words;                   /* for the working of a total */
  CustomOwner centre;
  int input;
};

/* Only the enemies that the acting side knows of are any to it. */
static gboolean
is_member (const CustomGroup *self, CustomUse *use, SandPiece *piece)
{
  SandSide *side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE)), *theirs = sand_piece_get_side (piece);

  return sand_is_unit (piece) && piece != use->piece && theirs != NULL
         && (side == NULL || (theirs == side) == (self->members == FRIENDS)) && custom_is_in_play (piece)
         && (side == NULL || sand_get_audience (piece) & sand_side_get_audience (side));
}

static gboolean
is_near (const CustomGroup *self, CustomUse *use, SandPiece *piece, double reach)
{
  SandPiece *centre = custom_get_piece (use, self->centre);
  double distance;

  return self->within == NULL
         || (centre != NULL && piece != centre && custom_measure (centre, piece, &distance)
             && sand_compare_numbers (distance, reach) <= 0);
}

static gboolean
is_wanted (const CustomGroup *self, CustomUse *use, SandPiece *piece)
{
  SandPiece *outer = use->each;
  gboolean wanted;

  use->each = piece;
  wanted = self->where == NULL || sand_formula_holds (self->where, &use->context);
  use->each = outer;
  if (wanted)
    use->context.audience &= sand_get_audience (piece);

  return wanted;
}

static gboolean
is_on_map (const CustomGroup *self, CustomUse *use)
{
  SandPiece *centre = custom_get_piece (use, self->centre);
  SandBox box;

  return self->within == NULL || centre == NULL || sand_locate (centre, &box);
}

static gboolean
is_acting (CustomUse *use, SandPiece *piece)
{
  return (use->pieces != NULL ? g_ptr_array_find (use->pieces, piece, NULL) : piece == use->piece)
         && custom_can_take_part (use, piece);
}

/* @named are the pieces that the umpire says are near, or NULL. */
static SandPiece *
find_next (const CustomGroup *self, CustomUse *use, SandPiece *last, const SandValue *named)
{
  SandGame *game = use->context.game;
  double reach = sand_formula_get_number (self->within, &use->context);

  for (guint i = last != NULL ? sand_piece_get_index (last) + 1 : 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (++use->context.n_pieces_read > SAND_FORMULA_MOST_PIECES)
        break;
      if (use->r != NULL)
        sand_count_work (use->r, self->within != NULL ? 8 : 1);
      if ((self->members == PIECES ? is_acting (use, piece) : is_member (self, use, piece))
          && (named != NULL ? sand_value_find_text (named, sand_get_id (piece)) >= 0
                            : is_near (self, use, piece, reach))
          && is_wanted (self, use, piece))
        return piece;
    }

  return NULL;
}

SandPiece *
custom_group_next (const CustomGroup *self, CustomUse *use, SandPiece *last)
{
  const SandArgument *argument = custom_find_input (use, self->input);
  SandValue *named = custom_get_given (use, self->input);

  if (last == NULL && named == NULL && argument != NULL && !is_on_map (self, use))
    sand_explain (use->r, NULL, N_ ("There is no map to say who is near, and “{name}” names nobody"),
                  argument->property.name);

  return find_next (self, use, last, named);
}

gboolean
custom_measure_total (const SandFormula *total, CustomUse *use, SandDatum *datum)
{
  const CustomGroup *self = total->data;
  SandPiece *outer = use->each;
  gboolean first = TRUE;

  *datum = (SandDatum){};
  if (!is_on_map (self, use))
    return FALSE;

  for (SandPiece *piece = NULL; (piece = find_next (self, use, piece, NULL)) != NULL; first = FALSE)
    {
      double number;

      use->each = piece;
      number = self->value != NULL ? sand_formula_evaluate (self->value, &use->context).number : 1;
      use->each = outer;
      if (self->total == COUNT || self->total == SUM)
        datum->number += self->total == COUNT ? number > 0 : number;
      else if (first || (number > datum->number) == (self->total == GREATEST))
        datum->number = number;
    }
  if (use->context.n_pieces_read > SAND_FORMULA_MOST_PIECES)
    sand_formula_fail (total, &use->context,
                       N_ ("“{formula}” goes past the limit of a million pieces looked over."));

  return TRUE;
}

static SandDatum
find_total (const SandFormula *total, SandFormulaContext *context)
{
  const CustomGroup *self = total->data;
  CustomUse *use = (CustomUse *) context;
  SandValue *given = custom_get_given (use, self->input);
  SandDatum datum;

  if (given == NULL && custom_measure_total (total, use, &datum))
    return datum;

  return sand_datum_from_value (given != NULL ? given : custom_get_input (use, self->input));
}

/* "the total of enemies’ defence within 2 (4)": the group is in its author's words. */
static void
name_total (const SandFormula *total, SandFormulaContext *context, GString *working)
{
  static const char *const wordings[] = {
    [COUNT] = N_ ("the number of {group} ({amount})"),
    [SUM] = N_ ("the total of {group} ({amount})"),
    [LEAST] = N_ ("the lowest of {group} ({amount})"),
    [GREATEST] = N_ ("the highest of {group} ({amount})"),
  };
  const CustomGroup *self = total->data;
  g_autoptr (GString) amount = g_string_new (NULL);
  g_autofree char *text = NULL;

  sand_formula_write_datum (total, find_total (total, context), amount);
  text = sand_format (wordings[self->total], self->words, amount->str);
  g_string_append (working, text);
}

/* Each piece's share is shown for those that act, which are few. */
static void
explain_total (const SandFormula *total, SandFormulaContext *context, GString *working)
{
  const CustomGroup *self = total->data;
  CustomUse *use = (CustomUse *) context;
  SandPiece *outer = use->each;
  g_autoptr (GString) shares = g_string_new (NULL);
  gboolean adds = g_str_equal (total->label, "sum");
  guint count = 0;

  if (self->members != PIECES || self->value == NULL || self->within != NULL)
    {
      name_total (total, context, working);
      return;
    }

  for (SandPiece *piece = NULL; (piece = find_next (self, use, piece, NULL)) != NULL; count++)
    {
      use->each = piece;
      sand_formula_write_terms (self->value, context,
                                g_string_append (shares, count == 0 ? ""
                                                         : adds     ? " + "
                                                                    : ", "));
      g_string_append_printf (shares, " (%s)", sand_get_name (piece));
      use->each = outer;
    }
  if (count == 0 || self->total == COUNT)
    name_total (total, context, working);
  else if (count == 1)
    g_string_append (working, shares->str);
  else if (adds)
    g_string_append_printf (working, "(%s)", shares->str);
  else
    {
      g_autofree char *text = sand_format (
        self->total == LEAST ? N_ ("(the lowest of {text})") : N_ ("(the highest of {text})"), shares->str);

      g_string_append (working, text);
    }
}

static SandFormula *
parse_for_each (SandFormulaParser *parser, const CustomGroup *self)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  gboolean had_each = reader->has_each, was_in_group = reader->in_group, was_in_actors = reader->in_actors;
  SandFormula *formula;

  reader->has_each = reader->in_group = TRUE;
  reader->in_actors = self->members == PIECES;
  formula = sand_formula_parse_any (parser, NULL);
  reader->in_actors = was_in_actors;
  reader->has_each = had_each;
  reader->in_group = was_in_group;
  return formula;
}

static void
parse_centre (SandFormulaParser *parser, CustomGroup *self, guint offset)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  char *message;

  self->centre = reader->in_group ? CUSTOM_OF_EACH : CUSTOM_OF_PIECE;
  if (sand_formula_accept_word (parser, "of"))
    {
      const SandChoice *centre = sand_formula_scan_choice (parser, custom_owners);

      if (centre == NULL || centre - custom_owners > CUSTOM_OF_EACH)
        sand_formula_give_up (parser, g_strdup (_ ("“of” takes “piece” or “target”.")));
      else
        self->centre = centre - custom_owners;
    }

  if ((message = custom_explain_owner (reader, self->centre)) != NULL)
    sand_formula_report (parser, offset, message);
}

/* Reads nothing, and gives NULL, unless a group comes next. */
static CustomGroup *
parse_group (SandFormulaParser *parser, SandFormula *whole, Total total)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  const char *start = parser->at;
  g_autofree char *word = sand_formula_scan_word (parser),
                  *head = word != NULL ? g_strndup (word, strcspn (word, ".")) : NULL;
  int found = head != NULL ? sand_choices_find (members, head) : -1;
  CustomGroup *self;
  char *message;

  parser->at = start;
  if (found < 0 || (g_str_equal (word, head) && total >= LEAST)
      || (total == LIST
          && (custom_lookup_value (reader->rules, word) != NULL
              || custom_lookup_step (reader, word) != NULL)))
    return NULL;

  self = sand_formula_keep (parser, g_new (CustomGroup, 1));
  *self = (CustomGroup){ found, total, .centre = CUSTOM_OF_NOBODY, .input = -1 };
  parser->at += strlen (head);
  if (found == PIECES && (message = custom_explain_owner (reader, CUSTOM_OF_PIECES)) != NULL)
    sand_formula_report (parser, whole->offset, message);
  if (sand_formula_accept (parser, "."))
    sand_formula_add_operand (parser, whole, self->value = parse_for_each (parser, self));
  if (sand_formula_accept_word (parser, "within"))
    {
      sand_formula_add_operand (parser, whole, self->within = sand_formula_parse_any (parser, NULL));
      sand_formula_require (parser, self->within, "within", SAND_FORMULA_NUMBER);
      parse_centre (parser, self, whole->offset);
      whole->reads.others |= CUSTOM_READS_INPUT | CUSTOM_READS_OWNER (self->centre);
    }
  if (sand_formula_accept_word (parser, "where"))
    {
      sand_formula_add_operand (parser, whole, self->where = parse_for_each (parser, self));
      sand_formula_require (parser, self->where, "where", SAND_FORMULA_TRUTH);
    }

  whole->reads.values |= custom_find_in_play_reads (reader->rules);
  whole->reads.others |= CUSTOM_READS_OWNER (found == PIECES ? CUSTOM_OF_PIECES : CUSTOM_OF_SIDE);
  return self;
}

static gboolean
lacks_map (SandRequest *request)
{
  return !sand_matters_on_map (request);
}

/* With no map, the umpire says, unless he has a modifier's switch to say it with. */
static void
add_question (SandFormulaParser *parser,
              CustomGroup *self,
              const char *start,
              SandProperty property,
              const SandFormula *total)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  g_autofree char *words = g_strndup (start, parser->at - start);
  g_autofree char *stem = g_strconcat (total != NULL ? total->label : "", " ", words, NULL);
  GPtrArray *inputs = reader->procedure->inputs;

  if (self->within == NULL || reader->in_group || reader->in_switch)
    return;

  property.name = sand_formula_keep (parser, sand_words_to_stem (stem, "near"));
  property.label =
    sand_formula_keep (parser, sand_word_to_title (g_strstrip (g_strdelimit (stem, ".", ' '))));
  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *other = inputs->pdata[i];
      const CustomGroup *group = other->total != NULL ? other->total->data : NULL;

      if ((group != NULL ? group->total : LIST) == self->total && g_strcmp0 (other->words, words) == 0)
        self->input = (int) i;
    }
  if (self->input >= 0
      || (self->input = custom_add_input (
            reader, &(SandArgument){ property, .matters = total == NULL ? lacks_map : NULL }))
           < 0)
    return;

  ((CustomInput *) inputs->pdata[self->input])->total = total;
  ((CustomInput *) inputs->pdata[self->input])->words = sand_formula_keep (parser, g_steal_pointer (&words));
}

/* "enemies.men within 2" becomes "enemies’ men within 2". */
static char *
dup_words (const CustomGroup *self, const char *start, const char *end)
{
  GString *words = g_string_new_len (start, end - start);

  if (self->value != NULL)
    g_string_replace (words, ".", "’ ", 1);
  return g_strstrip (g_string_free (words, FALSE));
}

static void
parse_total (SandFormulaParser *parser, SandFormula *call, Total total)
{
  const char *start = parser->at;
  gboolean counts = total == COUNT;
  CustomGroup *self = parse_group (parser, call, total);

  if (self == NULL && total < LEAST)
    sand_formula_give_up (
      parser,
      g_strdup (counts
                  ? _ ("“count” takes a step and a face, or “pieces”, “friends” or “enemies”.")
                  : _ ("“sum” takes a value of “pieces”, “friends” or “enemies”, as in “sum(pieces.men)”.")));
  if (self == NULL)
    return;

  if (self->value != NULL)
    sand_formula_require (parser, self->value, call->label,
                          counts ? SAND_FORMULA_TRUTH : SAND_FORMULA_NUMBER);
  else if (!counts)
    sand_formula_report (parser, call->offset,
                         g_strdup_printf (_ ("Write this as “%s”."), "sum(pieces.VALUE)"));

  call->type = SAND_FORMULA_NUMBER;
  call->evaluate = find_total;
  call->explain = explain_total;
  call->data = self;
  self->words = sand_formula_keep (parser, dup_words (self, start, parser->at));
  add_question (parser, self, start,
                (SandProperty){ .type = counts ? SAND_VALUE_INTEGER : SAND_VALUE_NUMBER,
                                .min = counts ? 0 : -SAND_MAX_NUMBER },
                call);
}

static void
parse_count (SandFormulaParser *parser, SandFormula *call)
{
  parse_total (parser, call, COUNT);
}

static void
parse_sum (SandFormulaParser *parser, SandFormula *call)
{
  parse_total (parser, call, SUM);
}

static void
parse_least (SandFormulaParser *parser, SandFormula *call)
{
  parse_total (parser, call, LEAST);
}

static void
parse_greatest (SandFormulaParser *parser, SandFormula *call)
{
  parse_total (parser, call, GREATEST);
}

const SandFunction custom_group_functions[] = {
  { "count", "count(friends within 6)", .parse = parse_count },
  { "sum", "sum(pieces.VALUE)", .parse = parse_sum },
  { "min", "min(pieces.VALUE)", .parse = parse_least },
  { "max", "max(pieces.VALUE)", .parse = parse_greatest },
  {},
};

const CustomGroup *
custom_read_group (CustomReader *reader, CustomPart part, SandAnyKey field)
{
  SandNode *node = custom_locate (part, field);
  SandFormulaParser parser = { &reader->scope, node, node->text, .at = node->text };
  SandFormula *whole = sand_formula_begin (&parser);
  CustomGroup *self =
    strlen (node->text) <= SAND_FORMULA_MOST_CHARACTERS ? parse_group (&parser, whole, LIST) : NULL;

  if (self == NULL)
    return NULL;

  sand_formula_skip_spaces (&parser);
  if (*parser.at != '\0' || self->value != NULL)
    sand_formula_give_up (
      &parser, g_strdup_printf (_ ("Write this as “%s”."), "friends within 6 of target where shaken"));
  add_question (&parser, self, node->text,
                (SandProperty){ .type = SAND_VALUE_LIST, .item = &sand_piece_item }, NULL);
  sand_formula_reads_add (&reader->reads, whole);
  return self;
}
