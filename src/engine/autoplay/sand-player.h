/* Automatic players: plain, sensible and never clever. A game supplies a strategy, which is shown one side's
 * view and takes that side's steps. Whatever belongs to no side, such as turning a card, is left to the
 * umpire's buttons.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

G_BEGIN_DECLS

/* A game that is played out is allowed this many steps, and more for each piece. */
#define SAND_SPARE_STEPS 3000

typedef struct _SandPlayer SandPlayer;

/* How a game that is over came out. */
typedef struct
{
  char *name;  /* for scripts, such as the winning side's id */
  char *label; /* translated */
  int rank;    /* orders the outcomes in a table */
} SandConclusion;

void sand_conclusion_clear (SandConclusion *self);

typedef struct
{
  /* Takes all the steps that the player's side wants to now. With the same view, it decides the same. */
  void (*play) (SandPlayer *player);
  SandConclusion (*conclude) (SandGame *game);
  /* Whether a piece counts as a loss. Optional. */
  gboolean (*has_fallen) (SandPiece *piece);
} SandStrategy;

/* @strategy must outlive the rules. This also gives them the "autoplay" action, and sides their "automatic".
 */
void sand_rules_set_strategy (SandRules *rules, const SandStrategy *strategy);
const SandStrategy *sand_rules_get_strategy (SandRules *rules);

SandView *sand_player_get_view (SandPlayer *self);
SandSide *sand_player_get_side (SandPlayer *self);
/* Whether a piece is its side's. */
gboolean sand_player_owns (SandPlayer *self, SandPiece *piece);
/* Takes a step unless the rules object, and says whether it did. @piece may be NULL. The keys and values of
 * any other arguments follow, ending with NULL; the values are taken. A player that is only being asked
 * whether it has a move changes nothing, so a strategy must not loop until this fails unless the game
 * changes. */
gboolean
sand_player_try (SandPlayer *self, const SandActionKey *action, SandPiece *piece, ...) G_GNUC_NULL_TERMINATED;
/* The same with a "target", or with a place to go "to". */
gboolean
sand_player_try_at (SandPlayer *self, const SandActionKey *action, SandPiece *piece, SandPiece *target);
gboolean sand_player_try_to (SandPlayer *self, const SandActionKey *action, SandPiece *piece, SandPoint to);

/* Whether it may take no more steps now, so that a strategy can stop thinking. */
gboolean sand_player_is_spent (SandPlayer *self);

/* These two take a request that was made on the game of the player's view. */

/* As sand_player_try(). A choice that only the real dice lead the rule to ask for gets its first word. */
gboolean sand_player_try_request (SandPlayer *self, SandRequest *request);

/* How a request would go, with dice that are none of the game's own. */
typedef struct
{
  int throw;      /* each number gives other dice */
  gboolean again; /* the last rehearsal was of the same request, so its facts need not be found afresh */
  /* Sees the game as it would be left, if the request would be taken. */
  void (*judge) (SandResolution *r, gpointer data);
  gpointer data;

  /* Filled in, as in a verdict. */
  const SandArgument *question;
  SandPiece *question_for;
  gboolean rolled;
} SandRehearsal;

SandVerdictType sand_player_rehearse (SandPlayer *self, SandRequest *request, SandRehearsal *rehearsal);

/* Plays a game to its end with no umpire: the sides in @at_random by the random player, and the rest by their
 * strategy. A @quiet game keeps no history, and comes out the same. Gives FALSE if it gets stuck or runs on
 * for too long. @n_steps, if given, receives how many were taken. */
gboolean sand_play_out (SandGame *game, SandAudience at_random, gboolean quiet, guint *n_steps);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SandConclusion, sand_conclusion_clear)

G_END_DECLS
