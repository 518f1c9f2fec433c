/* One run of a rule: all that a rule can read, roll, say and change. The same run serves play, previews and
 * odds.
 *
 * A citation is a rule's number and mark, such as "B6 S", or NULL. Texts and their arguments are as for
 * sand_format(). A line that names a hidden piece is kept from those it is hidden from.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

SandGame *sand_resolution_get_game (SandResolution *r);
/* NULL while a new game is being prepared. */
SandRequest *sand_resolution_get_request (SandResolution *r);

/* Arguments. Reading one that has no value asks the umpire for it: the run goes on with zero, NULL or the
 * first choice, and is discarded. Test an argument that may be left out with sand_has_argument(). */

gboolean sand_has_argument (SandResolution *r, SandAnyKey key);
/* (transfer none) */
SandValue *sand_argument (SandResolution *r, SandAnyKey key);
gboolean sand_argument_boolean (SandResolution *r, const SandBooleanKey *key);
int sand_argument_int (SandResolution *r, const SandIntKey *key);
double sand_argument_number (SandResolution *r, SandNumericKey key);
int sand_argument_choice (SandResolution *r, const SandChoiceKey *key);
/* The same for a choice that is for the owner of @piece to make, whoever made the request. Odds take
 * the first choice if none is given. */
int sand_ask_owner (SandResolution *r, SandPiece *piece, const SandChoiceKey *key);
const char *sand_argument_text (SandResolution *r, const SandTextKey *key);
SandPoint sand_argument_point (SandResolution *r, const SandPointKey *key);
/* (transfer none) */
SandPiece *sand_argument_piece (SandResolution *r, const SandPieceKey *key);
/* (transfer none) */
SandSide *sand_argument_side (SandResolution *r, const SandSideKey *key);
/* The pieces of a list, each once. */
GPtrArray *sand_argument_dup_pieces (SandResolution *r, const SandCompoundKey *key);

/* Objecting and explaining */

/* Objects unless @condition holds, and gives whether it does. The rule goes on either way, and must cope,
 * because the umpire may allow it. */
#define sand_require(r, condition, citation, ...)                                                            \
  sand_require_phrase (r, condition, citation, SAND_PHRASE (__VA_ARGS__))
/* For nonsense that no ruling could allow. The run is discarded, so the rule should return. */
#define sand_refuse(r, ...) sand_refuse_phrase (r, SAND_PHRASE (__VA_ARGS__))
/* A line of working. Give the facts and modifiers before the roll, so that a preview shows them. */
#define sand_explain(r, citation, ...)                                                                       \
  sand_add_line (r, SAND_LINE_WORKING, citation, SAND_PHRASE (__VA_ARGS__))
/* A result for the umpire to read out. */
#define sand_announce(r, citation, ...) sand_announce_as (r, SAND_WEIGHT_ROUTINE, citation, __VA_ARGS__)
/* The same for one that matters more. The first piece that it names is the one that it befell. */
#define sand_announce_as(r, weight, citation, ...)                                                           \
  sand_announce_phrase (r, weight, citation, SAND_PHRASE (__VA_ARGS__))
/* The step's one line in the history. Those who may see it may know of the step. The last call wins. */
#define sand_headline(r, ...) sand_headline_phrase (r, SAND_PHRASE (__VA_ARGS__))

gboolean sand_require_phrase (SandResolution *r,
                              gboolean condition,
                              const char *citation,
                              const char *msgid,
                              const SandArg *args);
void sand_refuse_phrase (SandResolution *r, const char *msgid, const SandArg *args);
void sand_add_line (SandResolution *r,
                    SandLineType type,
                    const char *citation,
                    const char *msgid,
                    const SandArg *args);
void sand_announce_phrase (SandResolution *r,
                           SandWeight weight,
                           const char *citation,
                           const char *msgid,
                           const SandArg *args);
void sand_headline_phrase (SandResolution *r, const char *msgid, const SandArg *args);

/* Keeps the lines, rolls and headline that follow to @audience. Returns the audience to go back to. */
SandAudience sand_confide (SandResolution *r, SandAudience audience);
/* Whether what follows is kept from anyone. */
gboolean sand_is_confided (SandResolution *r);
/* Logs the step as the umpire's ruling. */
void sand_mark_ruling (SandResolution *r);

/* States the outcome that odds are given for: one of the action's outcomes, or a number. State it before
 * rolling for consequences. Returns TRUE when only the odds are wanted, so that the rule may stop there. */
gboolean sand_outcome (SandResolution *r, const SandChoice *outcome);
gboolean sand_outcome_int (SandResolution *r, int outcome);

/* Rolling. @roller is a piece, a side or NULL, and @purpose is marked with N_(). Dice are six-sided unless
 * stated. Dice that cannot fail or cannot succeed are not rolled, and neither are none. */

/* How many of @count dice show @need or more, or @need or less. */
int sand_roll_pool (SandResolution *r,
                    SandAnyEntity roller,
                    const char *citation,
                    const char *purpose,
                    int count,
                    int need);
int sand_roll_pool_under (SandResolution *r,
                          SandAnyEntity roller,
                          const char *citation,
                          const char *purpose,
                          int count,
                          int need);
/* Whether one die shows @need or more, or @need or less. */
gboolean
sand_roll_test (SandResolution *r, SandAnyEntity roller, const char *citation, const char *purpose, int need);
gboolean sand_roll_test_under (SandResolution *r,
                               SandAnyEntity roller,
                               const char *citation,
                               const char *purpose,
                               int need);
/* The total of @count dice with @sides sides, or SAND_AVERAGE_DIE. */
int sand_roll_sum (SandResolution *r,
                   SandAnyEntity roller,
                   const char *citation,
                   const char *purpose,
                   int count,
                   int sides);
int sand_roll (SandResolution *r,
               SandAnyEntity roller,
               const char *citation,
               const char *purpose,
               const SandDice *dice);
/* The same for dice whose making their number is no good luck for @roller, as that of all the others is. */
int sand_roll_favouring (SandResolution *r,
                         SandFavour favours,
                         SandAnyEntity roller,
                         const char *citation,
                         const char *purpose,
                         const SandDice *dice);

/* One unit's dice in a contest. */
typedef struct
{
  SandPiece *roller;
  int count, need;
  gboolean against; /* its hits count for the other party */
  int hits;         /* the result */
} SandPool;

/* Rolls each pool in turn, and gives the hits for less the hits against. Odds are found for each such margin
 * and not for each way of reaching it, so the rule's outcome must follow from the margin alone. */
int sand_roll_opposed (SandResolution *r,
                       const char *citation,
                       const char *purpose,
                       SandPool *pools,
                       guint n_pools);

/* Draws from what is left: @left[i] copies of card i, or of the counter numbered i. There must be at least
 * one. Nothing is shuffled beforehand, so there is no order to keep secret. */
SandCard sand_draw_card (SandResolution *r,
                         SandAnyEntity roller,
                         const char *citation,
                         const char *purpose,
                         const int left[SAND_N_CARDS]);
int sand_draw_counter (SandResolution *r,
                       SandAnyEntity roller,
                       const char *citation,
                       const char *purpose,
                       const int *left,
                       int n_left);

/* Changing the game. Numbers are held to their property's range. */

/* Takes @value; NULL goes back to the default. */
void sand_set (SandResolution *r, SandAnyEntity entity, SandAnyKey key, SandValue *value);
void sand_set_boolean (SandResolution *r, SandAnyEntity entity, const SandBooleanKey *key, gboolean value);
void sand_set_int (SandResolution *r, SandAnyEntity entity, const SandIntKey *key, int value);
/* Adding to a secret, with either of these, does not count as reading it. The second takes @item. */
void sand_add_int (SandResolution *r, SandAnyEntity entity, const SandIntKey *key, int amount);
void sand_append (SandResolution *r, SandAnyEntity entity, const SandCompoundKey *key, SandValue *item);
/* Numbers and points are rounded to four places, so that files stay readable. */
void sand_set_number (SandResolution *r, SandAnyEntity entity, SandNumericKey key, double value);
void sand_set_point (SandResolution *r, SandAnyEntity entity, const SandPointKey *key, SandPoint value);
void sand_set_choice (SandResolution *r, SandAnyEntity entity, const SandChoiceKey *key, int index);
void sand_set_text (SandResolution *r, SandAnyEntity entity, const SandTextKey *key, const char *text);
/* Refers to a piece or a side, or to nothing. */
void sand_set_reference (SandResolution *r, SandAnyEntity entity, SandReferenceKey key, SandAnyEntity other);

/* A new piece, with a free id made from @stem. It is prepared when the run next settles. */
SandPiece *sand_add_piece (SandResolution *r, const SandKindKey *kind, const char *stem);
/* The same, with all the stored values of @original. (transfer none) */
SandPiece *sand_copy_piece (SandResolution *r, SandPiece *original, const char *stem);
/* Removes it and its parts, sets down what it carried, and clears every reference to it. */
void sand_remove_piece (SandResolution *r, SandPiece *piece);

/* Prepares new pieces and runs the rules' consequences now. That also happens when the rule returns. */
void sand_settle (SandResolution *r);
/* For a chapter's settle: calls @func, which looks over the whole game, only once for all the entities that
 * have changed together. */
void sand_settle_once (SandResolution *r, void (*func) (SandResolution *r));
/* Whether this run has changed the property, and its value (or default) before the run. */
gboolean sand_has_changed (SandResolution *r, SandAnyEntity entity, SandAnyKey key);
SandValue *sand_get_earlier (SandResolution *r, SandAnyEntity entity, SandAnyKey key);
/* Each piece that this run has changed or added, and that is still in the game. */
GPtrArray *sand_dup_changed_pieces (SandResolution *r);

/* Gives @amount back, with a line of working such as "Cover: −1" unless it is zero. */
int sand_explain_modifier (SandResolution *r, const char *citation, SandArg reason, int amount);

/* Objects that @piece is out of the game unless it is @present, and gives whether it is. */
gboolean sand_require_present (SandResolution *r, SandPiece *piece, gboolean present);
