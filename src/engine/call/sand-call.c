/* Reading who acts in a call, and which action is meant.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call.h"

#include "sand-call-private.h"
#include "sand-recall.h"

static void
add_piece (SandCall *self, GHashTable *seen, SandPiece *piece)
{
  if (g_hash_table_add (seen, piece))
    g_ptr_array_add (self->pieces, piece);
}

static void
add_formation (SandCall *self, GHashTable *seen, SandPiece *member)
{
  SandGame *game = sand_get_game (member);
  const char *formation = sand_get_text (member, KEY_GROUP);

  for (guint i = 0; formation != NULL && i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_piece_get_side (piece) == sand_piece_get_side (member)
          && g_strcmp0 (sand_get_text (piece, KEY_GROUP), formation) == 0)
        add_piece (self, seen, piece);
    }
}

/* "101-106". FALSE if @name is not two pieces with a dash between. */
static gboolean
add_run (SandCall *self, GHashTable *seen, SandGame *game, const char *name)
{
  g_auto (GStrv) ends = g_strsplit (name, "-", 2);
  SandPiece *first = g_strv_length (ends) == 2 ? sand_game_find_piece (game, ends[0]) : NULL;
  SandPiece *last = first != NULL ? sand_game_find_piece (game, ends[1]) : NULL;

  if (last == NULL)
    return FALSE;

  add_piece (self, seen, first);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      int number = sand_piece_get_number (piece);

      if (number >= MIN (sand_piece_get_number (first), sand_piece_get_number (last))
          && number <= MAX (sand_piece_get_number (first), sand_piece_get_number (last)))
        add_piece (self, seen, piece);
    }
  return TRUE;
}

static gboolean
read_pieces (SandCall *self, SandGame *game, const char *word, gboolean formation)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) names = g_strsplit (word, ",", -1);

  for (guint i = 0; names[i] != NULL; i++)
    {
      gboolean whole = g_str_has_suffix (names[i], "+");
      g_autofree char *name = g_strndup (names[i], strlen (names[i]) - whole);
      SandPiece *piece = sand_game_find_piece (game, name);

      if (piece != NULL)
        {
          add_piece (self, seen, piece);
          if (whole || formation)
            add_formation (self, seen, piece);
        }
      else if (*name != '\0' && !add_run (self, seen, game, name))
        {
          g_set_error (&self->error, SAND_ERROR, SAND_ERROR_INVALID, _ ("No unit has the number %s."), name);
          return FALSE;
        }
    }
  return self->pieces->len > 0;
}

/* How likely an action is to be the one meant, least first. */
typedef enum
{
  RANK_NONE,
  RANK_SUITS,
  RANK_TIMELY,
  RANK_EXPECTED,
  RANK_DUE,
} Rank;

static Rank
rank (const SandPrompt *prompt, const SandOffer *offer)
{
  if (offer->action->flags & SAND_ACTION_UMPIRE)
    return RANK_NONE;

  for (guint i = 0; i < prompt->expected->len; i++)
    if (g_array_index (prompt->expected, SandExpected, i).action == offer->action)
      return offer->objection == NULL ? RANK_DUE : RANK_EXPECTED;
  return offer->objection == NULL ? RANK_TIMELY : RANK_SUITS;
}

static gboolean
has_target (const SandAction *action)
{
  int index = sand_action_find_argument (action, ARG_TARGET);

  return index >= 0 && sand_argument_is_called (&action->arguments[index]);
}

/* Whether @word is one of the choices that an action cannot do without, as "stand" is of an order. */
static gboolean
is_called_choice (const SandAction *action, const char *word)
{
  for (guint i = 1; i < sand_action_count_arguments (action); i++)
    if (sand_argument_is_called (&action->arguments[i]))
      return action->arguments[i].property.type == SAND_VALUE_CHOICE
             && sand_call_find_choice (word, action->arguments[i].property.choices) >= 0;
  return FALSE;
}

static gboolean
is_named_by (const SandAction *action, const char *word)
{
  return sand_call_word_begins (word, action->name, action->label) || is_called_choice (action, word)
         || (word[1] == '\0' && g_ascii_tolower (*word) == g_ascii_tolower (action->key));
}

/* Where a phase expects nothing, a call is an attack, or else whatever the piece can do first. */
static const SandOffer *
find_unnamed (const SandPrompt *prompt, GArray *offers, gboolean names_target)
{
  const SandOffer *best = NULL;
  int best_merit = 0;

  for (guint i = 0; i < offers->len; i++)
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);
      int merit = 2 * (int) rank (prompt, offer) + has_target (offer->action);

      if (rank (prompt, offer) == RANK_NONE || (names_target && !has_target (offer->action))
          || (rank (prompt, offer) < RANK_EXPECTED && (offer->action->flags & SAND_ACTION_OCCASIONAL)))
        continue;
      if (merit > best_merit)
        {
          best = offer;
          best_merit = merit;
        }
    }
  return best;
}

static const SandAction *
find_named (const SandPrompt *prompt, GArray *offers, const char *word)
{
  const SandAction *best = NULL;
  int best_merit = 0;

  for (guint i = 0; i < offers->len; i++)
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);
      gboolean exact = sand_word_matches (word, offer->action->name)
                       || (word[1] == '\0' && g_ascii_tolower (*word) == offer->action->key);
      int merit = 2 * (int) rank (prompt, offer) + exact;

      if (rank (prompt, offer) != RANK_NONE && is_named_by (offer->action, word) && merit > best_merit)
        {
          best = offer->action;
          best_merit = merit;
        }
    }
  return best;
}

static SandRequest *
request_new_for (const SandAction *action, SandPiece *piece)
{
  SandRequest *request = sand_request_new (sand_get_game (piece), action);

  sand_request_set_piece (request, ARG_PIECE, piece);
  return request;
}

/* Moves @words past one that did nothing but name the action. */
static const SandAction *
find_action (const SandPrompt *prompt, GPtrArray *pieces, const char *const **words)
{
  SandPiece *piece = pieces->pdata[0];
  g_autoptr (GArray) offers =
    pieces->len > 1 ? sand_dup_offers_together (pieces) : sand_game_dup_offers (sand_get_game (piece), piece);
  const char *word = **words;
  gboolean names_target = word != NULL && sand_call_word_is_target (piece, word);
  const SandOffer *offer = find_unnamed (prompt, offers, names_target);
  const SandAction *unnamed = offer != NULL ? offer->action : NULL, *named;
  g_autoptr (SandRequest) request = offer != NULL ? request_new_for (unnamed, offer->piece) : NULL;

  if (request != NULL)
    sand_request_recall (request);
  if (word == NULL || names_target || (request != NULL && sand_request_knows_word (request, word)))
    return unnamed;

  named = find_named (prompt, offers, word);
  if (named != NULL && !is_called_choice (named, word))
    (*words)++;
  return named != NULL ? named : unnamed;
}

static gboolean
draws_objection (const SandAction *action, SandPiece *piece, const char *const *words)
{
  g_autoptr (SandRequest) request = request_new_for (action, piece);
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_read_call_words (request, words, NULL);
  verdict = sand_request_preview (request);
  return verdict->type == SAND_VERDICT_OBJECTION;
}

/* One unit that may not obey does not hold up the rest. If none may, the rules object. */
static GPtrArray *
dup_actors (SandCall *self, const SandAction *action, const char *const *words)
{
  g_autoptr (GPtrArray) able = sand_action_dup_able (action, self->pieces, self->left_out);
  g_autoptr (GPtrArray) willing = g_ptr_array_new ();
  g_autoptr (GPtrArray) unwilling = g_ptr_array_new ();

  for (guint i = 0; able->len > 1 && i < able->len; i++)
    g_ptr_array_add (draws_objection (action, able->pdata[i], words) ? unwilling : willing, able->pdata[i]);
  if (willing->len == 0)
    return g_steal_pointer (&able);

  g_ptr_array_extend (self->left_out, unwilling, NULL, NULL);
  return g_steal_pointer (&willing);
}

static char *
dup_choices (GArray *offers)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++)
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);
      const SandArgument *second = &offer->action->arguments[1];

      if (offer->objection != NULL || (offer->action->flags & SAND_ACTION_UMPIRE)
          || second->property.type != SAND_VALUE_CHOICE || !sand_argument_is_called (second))
        continue;
      for (const SandChoice *choice = second->property.choices; choice->name != NULL; choice++)
        g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "", choice->name);
    }
  return g_string_free (words, words->len == 0);
}

/* A word that is no action, order or piece may well have been meant for an order. */
static void
list_choices (SandCall *self, const char *second_word)
{
  SandPiece *piece = self->pieces->pdata[0];
  g_autoptr (GArray) offers = sand_game_dup_offers (sand_get_game (piece), piece);

  self->choices = dup_choices (offers);
  if (self->choices == NULL || self->error == NULL || self->n_words != 1
      || !g_unichar_isalpha (g_utf8_get_char (second_word)))
    return;

  g_clear_error (&self->error);
  g_set_error (&self->error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” is not an order. The orders are: %s."),
               second_word, self->choices);
}

static void
read_action (SandCall *self, SandView *view, const char *const *words)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) actors = NULL;
  const SandAction *action = find_action (prompt, self->pieces, &words);

  if (action == NULL)
    {
      g_autofree char *message =
        self->pieces->len > 1
          ? g_strdup (_ ("Several units cannot do that together."))
          : sand_format (N_ ("{piece} has no such action."), SAND_PIECE (self->pieces->pdata[0]));

      if (!self->only_names)
        g_set_error_literal (&self->error, SAND_ERROR, SAND_ERROR_INVALID, message);
      return;
    }

  actors = dup_actors (self, action, words);
  self->request = request_new_for (action, actors->pdata[0]);
  sand_request_set_actors (self->request, actors);
  sand_request_read_call_words (self->request, words, &self->error);
}

/* The space after a number may be left out before a word, as in "112s". */
static char *
dup_spaced (SandGame *game, const char *line)
{
  gsize length = strspn (line, "0123456789,-+");
  g_autofree char *word = g_strndup (line, strcspn (line, " "));

  if (length == 0 || line[length] == '\0' || sand_game_lookup_piece (game, word) != NULL)
    return g_strdup (line);
  return g_strdup_printf ("%.*s %s", (int) length, line, line + length);
}

SandCall *
sand_call_new (SandView *view, const char *line, gboolean formation)
{
  g_return_val_if_fail (SAND_IS_VIEW (view) && sand_view_is_umpire (view), NULL);
  g_return_val_if_fail (line != NULL, NULL);

  SandGame *game = sand_view_get_game (view);
  g_autofree char *spaced = dup_spaced (game, line);
  g_auto (GStrv) words = sand_call_split (spaced);
  SandCall *self = g_new0 (SandCall, 1);

  self->pieces = g_ptr_array_new ();
  self->left_out = g_ptr_array_new ();
  if (words[0] == NULL)
    return self;

  self->n_words = g_strv_length (words) - 1;
  self->only_names = self->n_words == 0 && !g_str_has_suffix (line, " ");
  if (read_pieces (self, game, words[0], formation))
    {
      read_action (self, view, (const char *const *) words + 1);
      list_choices (self, words[1]);
    }
  return self;
}

void
sand_call_free (SandCall *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->left_out);
  g_clear_pointer (&self->request, sand_request_unref);
  g_clear_error (&self->error);
  g_free (self->choices);
  g_free (self);
}
