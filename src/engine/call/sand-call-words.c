/* Reading the facts and dice of a call into a request.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-private.h"

#include "sand-call.h"
#include "sand-recall.h"

#define DIGITS "0123456789"
#define PASS "-"
/* In place of a choice's index: the word is in the labels of several, as “cover” is. */
#define SEVERAL_CHOICES (-2)
/* No roll or range is this long, so such a number is meant for a piece. */
#define DIGITS_OF_A_PIECE 3

GStrv
sand_call_split (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_strsplit_set (valid, " \t\n", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (guint i = 0; parts[i] != NULL; i++)
    if (*parts[i] != '\0')
      g_strv_builder_add (words, parts[i]);
  return g_strv_builder_end (words);
}

gboolean
sand_call_word_begins (const char *word, const char *name, const char *label)
{
  return g_unichar_isalpha (g_utf8_get_char (word))
         && (g_ascii_strncasecmp (word, name, strlen (word)) == 0
             || (label != NULL && g_str_match_string (word, _ (label), FALSE)));
}

int
sand_call_find_choice (const char *word, const SandChoice *choices)
{
  int index = g_unichar_isalpha (g_utf8_get_char (word)) ? sand_choices_find (choices, word) : -1;

  for (int i = 0; index < 0 && choices[i].name != NULL; i++)
    if (sand_call_word_begins (word, choices[i].name, NULL))
      index = i;
  if (index >= 0)
    return index;

  for (int i = 0; choices[i].name != NULL; i++)
    if (sand_call_word_begins (word, "", choices[i].label))
      index = index == -1 ? i : SEVERAL_CHOICES;
  return index;
}

/* 1 for a yes, 0 for a no, and -1 for any other word. */
static int
read_yes_or_no (const char *word)
{
  if (sand_call_word_begins (word, "yes", N_ ("Yes")))
    return 1;
  return sand_call_word_begins (word, "no", N_ ("No")) ? 0 : -1;
}

static gboolean
matters (SandRequest *request, const SandArgument *argument)
{
  return !(argument->property.flags & SAND_INTERNAL)
         && (argument->matters == NULL || argument->matters (request));
}

static gboolean
is_known (SandRequest *request, const SandArgument *argument)
{
  return sand_request_get (request, sand_key_named (argument->property.name)) != NULL;
}

/* A piece's id or number wins over a reference that is written the same way. */
static gboolean
read_cell (SandGame *game, const char *word, SandCell *cell)
{
  return sand_board_read_reference (sand_game_get_board (game), word, cell)
         && (*word == '0' || sand_game_find_piece (game, word) == NULL);
}

/* The first enemy in the cell that @word names, or NULL. */
static SandPiece *
find_enemy_in (SandPiece *actor, const char *word)
{
  SandGame *game = sand_get_game (actor);
  g_autoptr (SandView) view = NULL;
  SandCell cell;

  if (!read_cell (game, word, &cell))
    return NULL;

  view = sand_view_new_for_umpire (game);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandSide *side = sand_piece_get_side (piece);
      SandBox box;

      if (side != NULL && side != sand_piece_get_side (actor) && sand_piece_get_box (piece, &box)
          && sand_cell_equal (sand_board_find_cell (sand_game_get_board (game), box.centre), cell)
          && sand_view_get_look (view, piece).condition != SAND_CONDITION_GONE)
        return piece;
    }
  return NULL;
}

static gboolean
give_enemy_in (SandRequest *request, const char *word, GError **error)
{
  SandPiece *enemy = find_enemy_in (sand_request_get_piece (request, ARG_PIECE), word);

  if (enemy == NULL)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no enemy in %s."), word);
      return FALSE;
    }

  sand_request_set_piece (request, ARG_TARGET, enemy);
  sand_request_recall (request);
  return TRUE;
}

static gboolean
refuse_as_ambiguous (const SandProperty *property, const char *word, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const SandChoice *choice = property->choices; choice->name != NULL; choice++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", choice->name);
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” does not say which. Type one of these: %s."),
               word, names->str);
  return FALSE;
}

static gboolean
give (SandRequest *request, const SandArgument *argument, const char *word, GError **error)
{
  const SandProperty *property = &argument->property;
  int choice = property->type == SAND_VALUE_CHOICE ? sand_call_find_choice (word, property->choices) : -1;
  SandValue *value = NULL;
  SandCell cell;

  if (sand_key_has_name (ARG_TARGET, property->name) && sand_action_takes_piece (request->action)
      && read_cell (request->game, word, &cell))
    return give_enemy_in (request, word, error);
  if (argument->reach != NULL && sand_range_band_find (word) != SAND_BAND_NONE)
    return sand_request_parse (request, property->name, word, error);

  if (choice == SEVERAL_CHOICES)
    return refuse_as_ambiguous (property, word, error);
  if (choice >= 0)
    value = sand_value_new_choice (property->choices, choice);
  else if (property->type == SAND_VALUE_BOOLEAN && read_yes_or_no (word) >= 0)
    value = sand_value_new_boolean (read_yes_or_no (word));
  else if (!sand_property_parse_typed (property, word, request->game, &value, error))
    return FALSE;

  sand_request_set (request, sand_key_named (property->name), value);
  sand_request_recall (request);
  return TRUE;
}

/* A word that says by itself which fact it gives. */
typedef struct
{
  const SandArgument *argument; /* NULL if it is no such word */
  char *value;
} Fact;

static char *
dup_value_named (SandGame *game, const SandProperty *property, const char *word)
{
  gsize n_digits = strspn (word, DIGITS);
  SandCell cell;

  if (property->type == SAND_VALUE_POINT && read_cell (game, word, &cell))
    return g_strdup (word);
  if (property->type == SAND_VALUE_CHOICE && sand_call_find_choice (word, property->choices) != -1)
    return g_strdup (word);
  if (property->type == SAND_VALUE_BOOLEAN && sand_word_matches (word, property->name))
    return g_strdup ("yes");
  if (property->type == SAND_VALUE_INTEGER && n_digits > 0
      && sand_call_word_begins (word + n_digits, property->name, property->label))
    return g_strndup (word, n_digits);
  return NULL;
}

static Fact
find_fact (SandRequest *request, const char *word)
{
  const SandAction *action = request->action;
  const char *equals = strchr (word, '=');
  g_autofree char *name = equals != NULL ? g_strndup (word, equals - word) : NULL;

  for (guint i = 1; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];
      char *value = NULL;

      if (name != NULL)
        value = sand_word_matches (name, argument->property.name) ? g_strdup (equals + 1) : NULL;
      else if (read_yes_or_no (word) < 0 && (argument->asked || matters (request, argument)))
        value = dup_value_named (request->game, &argument->property, word);
      if (value != NULL)
        return (Fact){ argument, value };
    }
  return (Fact){ NULL, NULL };
}

static gboolean
is_band (const SandAction *action, const char *word)
{
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (action->arguments[i].reach != NULL)
      return sand_range_band_find (word) != SAND_BAND_NONE;
  return FALSE;
}

static gboolean
is_fact (SandRequest *request, const char *word)
{
  Fact fact = find_fact (request, word);

  g_free (fact.value);
  return fact.argument != NULL && !is_band (request->action, word);
}

gboolean
sand_request_knows_word (SandRequest *request, const char *word)
{
  return is_band (request->action, word) || is_fact (request, word);
}

static gboolean
read_fact (SandRequest *request, const char *word, GError **error)
{
  Fact fact = find_fact (request, word);
  g_autofree char *value = fact.value;

  return give (request, fact.argument, value, error);
}

gboolean
sand_call_word_is_target (SandPiece *actor, const char *word)
{
  SandPiece *piece = sand_game_find_piece (sand_get_game (actor), word);
  SandCell cell;

  if (read_cell (sand_get_game (actor), word, &cell))
    return find_enemy_in (actor, word) != NULL;
  if (word[strspn (word, DIGITS)] != '\0')
    return piece != NULL;
  return strlen (word) >= DIGITS_OF_A_PIECE
         || (piece != NULL && sand_piece_get_side (piece) != sand_piece_get_side (actor));
}

/* The words that are left, with the facts that name themselves taken out as they are reached. */
typedef struct
{
  SandRequest *request;
  const char *const *words;
} Reader;

static gboolean
read_facts (Reader *self, GError **error)
{
  for (; *self->words != NULL && is_fact (self->request, *self->words); self->words++)
    if (!read_fact (self->request, *self->words, error))
      return FALSE;
  return TRUE;
}

static guint
count_plain_words (Reader *self)
{
  guint count = 0;

  for (const char *const *word = self->words; *word != NULL; word++)
    count += !is_fact (self->request, *word);
  return count;
}

/* Whether the next word is for something that comes after @argument. */
static gboolean
passes_over (Reader *self, const SandArgument *argument, gboolean target_kept)
{
  const char *word = *self->words;

  if (g_str_equal (word, PASS))
    return FALSE;
  if (!is_known (self->request, argument))
    return !(argument->property.flags & SAND_REQUIRED) && read_yes_or_no (word) >= 0;
  /* Nobody measures on a grid, so its range is the map's. */
  if (argument->reach != NULL && sand_game_follows_map (self->request->game)
      && sand_board_is_grid (sand_game_get_board (self->request->game)))
    return !is_band (self->request->action, word);
  if (argument->property.type == SAND_VALUE_PIECE)
    return !sand_call_word_is_target (sand_request_get_piece (self->request, ARG_PIECE), word);
  return argument->property.type == SAND_VALUE_CHOICE || read_yes_or_no (word) >= 0
         || (target_kept && count_plain_words (self) == 1 && !is_band (self->request->action, word));
}

static gboolean
read_called (Reader *self, GError **error)
{
  const SandAction *action = self->request->action;
  gboolean target_kept = FALSE;

  for (guint i = 1; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];
      const char *word;

      if (!read_facts (self, error))
        return FALSE;
      if (!sand_argument_is_called (argument) || !matters (self->request, argument))
        continue;

      word = *self->words;
      if (word == NULL)
        break;
      if (passes_over (self, argument, target_kept))
        {
          target_kept |= argument->property.type == SAND_VALUE_PIECE;
          continue;
        }

      if (!g_str_equal (word, PASS) && !give (self->request, argument, word, error))
        return FALSE;
      self->words++;
    }
  return TRUE;
}

/* What the rule wants next, as if any objection were overruled. */
static SandVerdict *
look_ahead (SandRequest *request)
{
  gboolean forced = request->forced;
  SandVerdict *verdict;

  request->forced = TRUE;
  verdict = sand_request_preview (request);
  request->forced = forced;
  return verdict;
}

static gboolean
type_roll (SandRequest *request, const char *key, const char *result, GError **error)
{
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_type_roll (request, key, result);
  verdict = look_ahead (request);
  if (verdict->type != SAND_VERDICT_ERROR)
    return TRUE;

  sand_request_type_roll (request, key, NULL);
  return sand_verdict_propagate (verdict, error);
}

/* Whether the rule would take @count as a roll's successes and then want more, as hits lead to saves. */
static gboolean
count_leads_on (SandRequest *request, const char *key, const char *count)
{
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_type_roll (request, key, count);
  verdict = look_ahead (request);
  sand_request_type_roll (request, key, NULL);
  return verdict->type == SAND_VERDICT_ROLL || verdict->type == SAND_VERDICT_QUESTION;
}

/* Whether the words are the faces of the last roll to come, one for each die. */
static gboolean
are_faces (SandRequest *request, const SandVerdict *verdict, GPtrArray *words, guint first)
{
  const SandRoll *roll = verdict->next_roll;
  guint n_rolls = 0, n_words = words->len - first;

  if (n_words < 2 || ((int) n_words != roll->dice.count && roll->dice.explodes == 0))
    return FALSE;
  /* What follows a pool depends on its count, and the preview has only guessed at that. */
  if (sand_dice_is_pool (&roll->dice))
    return !count_leads_on (request, roll->key, words->pdata[first]);

  for (guint i = verdict->n_settled; i < verdict->step->lines->len; i++)
    n_rolls += g_array_index (verdict->step->lines, SandLine, i).roll != NULL;
  return n_rolls == 1;
}

static gboolean
read_results (SandRequest *request, GPtrArray *words, GError **error)
{
  for (guint i = 0; i < words->len; i++)
    {
      g_autoptr (SandVerdict) verdict = look_ahead (request);
      const char *word = words->pdata[i];

      if (verdict->type == SAND_VERDICT_ERROR)
        return sand_verdict_propagate (verdict, error);
      if (verdict->type == SAND_VERDICT_READY)
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                       _ ("“%s” is left over: nothing more is needed."), word);
          return FALSE;
        }

      if (verdict->type == SAND_VERDICT_QUESTION)
        {
          if (!give (request, verdict->question, word, error))
            return FALSE;
        }
      else if (g_str_equal (word, PASS))
        {
          g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                               _ ("Stop here to leave the rest of the dice to the program."));
          return FALSE;
        }
      else if (are_faces (request, verdict, words, i))
        {
          g_autofree char *faces = g_strjoinv ("/", (char **) words->pdata + i);

          return type_roll (request, verdict->next_roll->key, faces, error);
        }
      else if (!type_roll (request, verdict->next_roll->key, word, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
sand_request_read_call_words (SandRequest *self, const char *const *words, GError **error)
{
  g_autoptr (GPtrArray) results = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  Reader reader = { self, words };

  sand_request_read_single_dice_as_faces (self);
  sand_request_recall (self);
  if (!read_called (&reader, error))
    return FALSE;

  /* Facts change the dice, so they count wherever they were said. */
  for (; *reader.words != NULL; reader.words++)
    if (!is_fact (self, *reader.words))
      g_ptr_array_add (results, (gpointer) *reader.words);
    else if (!read_fact (self, *reader.words, error))
      return FALSE;

  return read_results (self, results, error);
}

gboolean
sand_request_read_call (SandRequest *self, const char *words, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_auto (GStrv) split = sand_call_split (words);

  return sand_request_read_call_words (self, (const char *const *) split, error);
}
