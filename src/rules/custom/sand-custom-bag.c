/* Drawing blind: from a deck of the rule set's own, and from its bag of chits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"
#include "sand-paths.h"

#define MOST_NUMBERED 16 /* cards or chits that the working lists */

/* How many there are of each, numbered from 1. */
typedef int Copies[CUSTOM_MOST_ITEMS + 1];

/* A chit with no name, and the id of a side, goes by that side's name. */
static char *
dup_name (SandGame *game, SandValue *item)
{
  SandSide *side = sand_game_lookup_side (game, custom_text (item, FIELD_ID));

  if (custom_text (item, FIELD_NAME) != NULL)
    return g_strdup (custom_text (item, FIELD_NAME));
  return side != NULL ? g_strdup (sand_get_name (side)) : sand_word_to_title (custom_text (item, FIELD_ID));
}

/* A real card or chit is typed as its number, so the working says which is which. What is left would
 * show what others have drawn in secret. */
static void
explain_numbers (SandResolution *r, const SandValue *list, const int *left)
{
  g_autoptr (GString) key = g_string_new (NULL);
  SandAudience audience = sand_confide (r, SAND_UMPIRE_ONLY);

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      g_autofree char *name = dup_name (sand_resolution_get_game (r), sand_value_get_item (list, i));

      if (left[i + 1] > 0)
        g_string_append_printf (key, "\n%u.\u00a0%s", i + 1, name);
    }
  sand_explain (r, NULL, N_ ("To enter a real draw, type its number: {list}"), key->str);
  sand_confide (r, audience);
}

guint
custom_draw_from (SandResolution *r,
                  SandSide *side,
                  const SandValue *list,
                  const int *left,
                  const char *purpose)
{
  int count = (int) sand_value_get_length (list), number;

  if (count <= MOST_NUMBERED && sand_keeps_working (r))
    explain_numbers (r, list, left);
  number = sand_draw_counter (r, side, NULL, purpose, left, count + 1);

  return MAX (number, 1) - 1;
}

/* Gives how many are left. */
static int
take_away (Copies left, int count, const SandValue *gone)
{
  int total = 0;

  for (guint i = 0; i < sand_value_get_length (gone); i++)
    {
      int number = sand_value_get_int (sand_value_get_item (gone, i));

      if (number >= 1 && number <= count && left[number] > 0)
        left[number]--;
    }
  for (int number = 1; number <= count; number++)
    total += left[number];

  return total;
}

static int
count_deck (SandGame *game, const SandValue *list, SandAnyKey drawn, Copies left)
{
  for (guint i = 0; i < sand_value_get_length (list); i++)
    left[i + 1] = custom_int (sand_value_get_item (list, i), FIELD_COPIES);

  return take_away (left, (int) sand_value_get_length (list), sand_get (game, drawn));
}

int
custom_count_left (SandGame *game, const SandValue *list, SandAnyKey drawn)
{
  return count_deck (game, list, drawn, (Copies){});
}

static guint
draw (SandResolution *r, const SandValue *list, const int *left, SandAnyKey drawn, const char *purpose)
{
  SandGame *game = sand_resolution_get_game (r);
  guint index = custom_draw_from (r, NULL, list, left, purpose);

  sand_set (r, game, drawn, sand_value_append (sand_get (game, drawn), sand_value_new_int ((int) index + 1)));
  return index;
}

guint
custom_draw (SandResolution *r, const SandValue *list, SandAnyKey drawn, const char *purpose)
{
  Copies left = {};

  count_deck (sand_resolution_get_game (r), list, drawn, left);
  return draw (r, list, left, drawn, purpose);
}

static SandValue *
get_chits (CustomRules *rules)
{
  return sand_value_get_field (sand_value_get_field (rules->declared, FIELD_SEQUENCE), FIELD_CHITS);
}

/* A piece that was lost after it had acted is counted, since its chit is among those drawn. */
static int
count_army (SandGame *game, const CustomChit *chit)
{
  SandSide *side = sand_game_lookup_side (game, custom_text (chit->declared, FIELD_SIDE));
  int count = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      count += sand_piece_get_side (piece) == side && sand_find_property (piece, KEY_ACTED) != NULL
               && !sand_is_kind (piece, KIND_WAGON) && sand_get_activated (piece) == piece
               && (sand_is_in_play (piece) || sand_is_set (piece, KEY_ACTED))
               && custom_choice_takes (&chit->choice, piece);
    }

  return count;
}

static int
count_bag (SandGame *game, Copies left)
{
  GArray *chits = custom_get_play (game)->chits;

  for (guint i = 0; i < chits->len; i++)
    {
      const CustomChit *chit = &g_array_index (chits, CustomChit, i);

      left[i + 1] = chit->follows_army ? count_army (game, chit) : custom_int (chit->declared, FIELD_COPIES);
    }

  return take_away (left, (int) chits->len, sand_get (game, KEY_DRAWN));
}

int
custom_count_chits (SandGame *game)
{
  return count_bag (game, (Copies){});
}

const CustomChit *
custom_get_chit (SandGame *game)
{
  return sand_has (game, KEY_CHIT)
           ? &g_array_index (custom_get_play (game)->chits, CustomChit, sand_get_choice (game, KEY_CHIT))
           : NULL;
}

int
custom_count_chit_activations (SandGame *game)
{
  const CustomChit *chit = custom_get_chit (game);
  int left = sand_get_int (game, KEY_ACTIVATIONS_LEFT);

  return left > 0 || (chit != NULL && custom_int (chit->declared, FIELD_PIECES) > 0) ? left : -1;
}

gboolean
custom_draw_chit (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandValue *chit;
  SandSide *side;
  Copies left = {};

  custom_lapse_goes (r);
  if (count_bag (game, left) == 0)
    return FALSE;

  sand_set_choice (r, game, KEY_CHIT,
                   (int) draw (r, get_chits (custom_get (game)), left, KEY_DRAWN, N_ ("Draw a chit")));
  sand_announce (r, NULL, N_ ("The chit is {chit}"), sand_get_term (game, KEY_CHIT));
  chit = custom_get_chit (game)->declared;
  side = sand_game_lookup_side (game, custom_text (chit, FIELD_SIDE));
  sand_set_reference (r, game, KEY_ACTIVE_SIDE, side);
  sand_set (r, game, KEY_ACTIVATIONS_LEFT,
            side != NULL && custom_int (chit, FIELD_PIECES) > 0
              ? sand_value_new_int (custom_int (chit, FIELD_PIECES))
              : NULL);
  if (side != NULL && g_str_equal (sand_get_term (game, KEY_CHIT)->name, sand_get_id (side)))
    sand_headline (r, N_ ("The chit is for {side}"), side);
  else if (side != NULL)
    sand_headline (r, N_ ("{chit}: {side} may act"), sand_get_term (game, KEY_CHIT), side);

  return side != NULL;
}

void
custom_refill_bag (SandResolution *r)
{
  sand_forget (r, sand_resolution_get_game (r),
               SAND_MARKS (KEY_CHIT, KEY_DRAWN, KEY_ACTIVE_SIDE, KEY_ACTIVATIONS_LEFT));
}

void
custom_read_chits (CustomReader *reader, CustomPart sequence)
{
  CustomPlay *play = reader->rules->play;

  if (((play->ways & 1u << CUSTOM_BY_CHITS) != 0) != (custom_count (sequence.value, FIELD_CHITS) > 0))
    custom_report (reader, sequence, FIELD_CHITS, _ ("“by: chits” and a list of “chits” go together."));

  custom_check_ids (reader, sequence, FIELD_CHITS, "");
  for (guint i = 0; i < custom_count (sequence.value, FIELD_CHITS); i++)
    {
      CustomPart part = custom_get_part (sequence, FIELD_CHITS, i);
      CustomChit chit = { part.value, custom_read_choice_of_pieces (reader, part),
                          custom_has (part, FIELD_ONE_FOR_EACH) };

      if (chit.follows_army && (!custom_has (part, FIELD_SIDE) || custom_int (part.value, FIELD_COPIES) > 1))
        custom_report (reader, part, FIELD_ONE_FOR_EACH,
                       _ ("“one-for-each” needs a “side”, and takes the place of “copies”."));
      g_array_append_val (play->chits, chit);
    }
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GArray *chits = custom_get_play (game)->chits;

  for (guint i = 0; i < chits->len; i++)
    {
      SandValue *chit = g_array_index (chits, CustomChit, i).declared;

      if (custom_text (chit, FIELD_SIDE) != NULL
          && sand_game_lookup_side (game, custom_text (chit, FIELD_SIDE)) == NULL)
        sand_reject (audit, sand_game_get_entity (game, SAND_SCOPE_SCENARIO), sand_key_named ("sides"),
                     N_ ("The chit “{chit}” is for the side “{side}”, which this scenario lacks."),
                     custom_text (chit, FIELD_ID), custom_text (chit, FIELD_SIDE));
    }
}

void
custom_define_chits (CustomRules *rules)
{
  static const SandChapter chapter = { .audit = audit };
  const SandProperty properties[] = {
    { "chit", N_ ("Chit"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC,
      .choices = custom_choices (rules, get_chits (rules)) },
    { "activations-left", N_ ("Activations Left"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC },
    { "drawn", N_ ("Chits Drawn"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
      .item = &sand_integer_item },
    {},
  };

  if (rules->play->chits->len == 0)
    return;

  custom_add_made_properties (rules, SAND_SCOPE_GAME, properties);
  sand_rules_add_chapter (rules->rules, &chapter);
}
