/* Playing cards.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-card.h"

#include "sand-language.h"

#define N_RANKS 13
#define SUIT(s) "A" s, "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s

static const char *const codes[SAND_N_CARDS] = { SUIT ("C"), SUIT ("D"), SUIT ("H"), SUIT ("S") };

SandCard
sand_card_new (SandSuit suit, int rank)
{
  return (int) suit * N_RANKS + rank - 1;
}

SandSuit
sand_card_get_suit (SandCard card)
{
  return card / N_RANKS;
}

int
sand_card_get_rank (SandCard card)
{
  return card % N_RANKS + 1;
}

gboolean
sand_card_is_red (SandCard card)
{
  return sand_card_get_suit (card) == SAND_SUIT_DIAMONDS || sand_card_get_suit (card) == SAND_SUIT_HEARTS;
}

gboolean
sand_card_is_court (SandCard card)
{
  return sand_card_get_rank (card) >= SAND_RANK_JACK;
}

static int
parse_rank (const char **text)
{
  static const char ranks[] = "A23456789TJQK";
  const char *found = **text != '\0' ? strchr (ranks, g_ascii_toupper (**text)) : NULL;

  if (g_str_has_prefix (*text, "10"))
    {
      *text += 2;
      return 10;
    }
  if (found == NULL)
    return 0;

  (*text)++;
  return (int) (found - ranks) + 1;
}

SandCard
sand_card_parse (const char *text)
{
  static const char *const pips[] = { "♣", "♦", "♥", "♠" };
  int rank;

  if (text == NULL)
    return SAND_NO_CARD;

  text += strspn (text, " ");
  rank = parse_rank (&text);
  text += strspn (text, " ");

  for (int suit = 0; rank > 0 && suit < 4; suit++)
    {
      gsize length = g_ascii_toupper (*text) == "CDHS"[suit] ? 1
                     : g_str_has_prefix (text, pips[suit])   ? strlen (pips[suit])
                                                             : 0;

      if (length > 0 && text[length + strspn (text + length, " ")] == '\0')
        return sand_card_new (suit, rank);
    }

  return SAND_NO_CARD;
}

const char *
sand_card_get_code (SandCard card)
{
  return card >= 0 && card < SAND_N_CARDS ? codes[card] : NULL;
}

char *
sand_card_dup_name (SandCard card)
{
  static const char *const ranks[N_RANKS] = { N_ ("Ace"),  N_ ("Two"), N_ ("Three"), N_ ("Four"),
                                              N_ ("Five"), N_ ("Six"), N_ ("Seven"), N_ ("Eight"),
                                              N_ ("Nine"), N_ ("Ten"), N_ ("Jack"),  N_ ("Queen"),
                                              N_ ("King") };
  static const char *const suits[] = { N_ ("%s of clubs"), N_ ("%s of diamonds"), N_ ("%s of hearts"),
                                       N_ ("%s of spades") };

  if (sand_card_get_code (card) == NULL)
    return g_strdup (_ ("No card"));

  return g_strdup_printf (_ (suits[sand_card_get_suit (card)]), _ (ranks[sand_card_get_rank (card) - 1]));
}
