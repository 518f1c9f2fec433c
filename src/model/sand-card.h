/* Playing cards.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* Suit × 13 + rank − 1. */
typedef int SandCard;

#define SAND_NO_CARD (-1)
#define SAND_N_CARDS 52

typedef enum
{
  SAND_SUIT_CLUBS,
  SAND_SUIT_DIAMONDS,
  SAND_SUIT_HEARTS,
  SAND_SUIT_SPADES,
} SandSuit;

enum
{
  SAND_RANK_ACE = 1,
  SAND_RANK_JACK = 11,
  SAND_RANK_QUEEN,
  SAND_RANK_KING,
};

SandCard sand_card_new (SandSuit suit, int rank);
SandSuit sand_card_get_suit (SandCard card);
int sand_card_get_rank (SandCard card);
gboolean sand_card_is_red (SandCard card);
gboolean sand_card_is_court (SandCard card);
/* Reads "QH", "10s" or "Q♥". Anything else, NULL included, gives SAND_NO_CARD. */
SandCard sand_card_parse (const char *text);
/* "QH", as files have it. Interned. */
const char *sand_card_get_code (SandCard card);
/* "Queen of hearts", translated. */
char *sand_card_dup_name (SandCard card);
