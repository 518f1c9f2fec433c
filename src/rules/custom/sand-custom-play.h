/* Who may act under a club's own rules, at what cost, and what happens by itself: phases, goes, bags, hands,
 * triggers, delays and spotting.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-private.h"

#define CUSTOM_MOST_GOES 100     /* that one piece has been granted */
#define CUSTOM_MOST_IN_HAND 50   /* cards or dice, of one sort */
#define CUSTOM_MOST_DELAYED 1000 /* things that one side has on their way */

typedef enum
{
  CUSTOM_BY_PHASES,
  CUSTOM_BY_CARDS,
  CUSTOM_BY_CHITS,
  CUSTOM_BY_HAND,
} CustomSequence;

typedef enum
{
  CUSTOM_AT_TURN_START,
  CUSTOM_AT_TURN_END,
  CUSTOM_AT_PHASE_START,
  CUSTOM_AT_PHASE_END,
  CUSTOM_AT_MOVE,
  CUSTOM_AT_LOSS,
} CustomMoment;

typedef enum
{
  CUSTOM_END_GOES,
  CUSTOM_END_PHASE,
  CUSTOM_END_TURN,
  CUSTOM_END_GAME,
} CustomEnding;

/* The first places among CustomPlay.deeds. The rule set's actions follow. */
enum
{
  CUSTOM_DEED_ANY,
  CUSTOM_DEED_MOVE,
};

typedef struct
{
  SandValue *declared; /* NULL for the one phase of a sequence that lists none */
  CustomSequence by;
  gboolean alternates; /* one side plays it at a time */
  guint first, last;   /* of the phases that a side plays in a row with this one */
  SandFormula *goes;   /* NULL for one each */
  GArray *allows;      /* of deeds */
} CustomPhase;

typedef struct
{
  GArray *deeds;
  SandFormula *when, *goes, *pay, *limit, *only_if; /* any may be NULL */
  CustomPlace from;
  gboolean once_for_all;
} CustomCost;

/* The pieces that a chit or a card can activate. */
typedef struct
{
  const char *group;  /* may be NULL */
  SandFormula *which; /* likewise */
  guint sections;     /* a bit for each third of the map, from the left; 0 for all */
} CustomChoice;

typedef struct
{
  SandValue *declared;
  CustomChoice choice;
  gboolean follows_army;
} CustomChit;

typedef struct
{
  SandValue *declared;
  const char *label;
  SandFormula *holds;
  guint first, length; /* among the cards */
  gboolean is_dice, own_deck, refills, keeps;
} CustomHand;

typedef struct
{
  SandValue *declared;
  const CustomHand *hand;
  CustomChoice choice;
  SandFormula *pieces; /* NULL for all that fit */
  gboolean activates;
  CustomProcedure *procedure;
} CustomCard;

typedef struct
{
  const char *label;
  CustomMoment moment;
  int phase; /* or -1 */
  gboolean for_sides;
  SandKinds kinds; /* NULL unless it runs for pieces */
  SandFormula *when;
  CustomProcedure *procedure;
} CustomTrigger;

/* Steps that run with nobody there to answer, and where the rule set says so. */
typedef struct
{
  const CustomProcedure *procedure;
  const SandNode *node;
} CustomUnasked;

struct _CustomPlay
{
  const SandChoice *deeds; /* any action, "move", each of the rule set's, and "play" if there are hands */
  GArray *phases;          /* of CustomPhase; never empty */
  GArray *costs;           /* of CustomCost */
  GArray *chits;           /* of CustomChit */
  GArray *hands, *cards;   /* of CustomHand and CustomCard */
  GArray *unasked;         /* of CustomUnasked */
  GArray *triggers;        /* of CustomTrigger */
  const SandChoice *card_choices;
  SandFormula *spotting_range, *spotting_when;

  /* What the rule set makes use of, and so needs properties for. */
  guint ways; /* a bit for each CustomSequence */
  gboolean counts_goes, has_limits, has_endings, has_sections, has_delays, must_begin;

  int *leanings; /* for each value; see sand-custom-worth.c */
};

CustomPlay *custom_get_play (SandAnyEntity entity);
/* An array that lasts as long as @rules. */
GArray *custom_new_array (CustomRules *rules, guint size);
/* Adds a table that was made from the rule set, after copying it. */
void custom_add_made_properties (CustomRules *rules, SandScope scope, const SandProperty *table);
/* Reports any of the rule set's values that has one of these ids, which are needed for what it uses. */
void custom_reserve_values (CustomReader *reader, const char *ids);

/* Phases */

const CustomPhase *custom_get_phase (SandGame *game);
gboolean custom_phase_allows (const CustomPhase *phase, int deed);
/* An action's place among the deeds, and the places of those that a field lists. */
int custom_find_deed (SandGame *game, const char *action);
GArray *custom_read_deeds (CustomReader *reader, CustomPart part, SandAnyKey field);
/* Whether the first turn's triggers are yet to run. */
gboolean custom_must_begin (SandGame *game);
/* Whether an effect has stopped play until the next phase. */
gboolean custom_has_ended (SandGame *game);
void custom_add_next (CustomRules *rules);
void custom_review_phase (SandResolution *r);
void custom_prompt (SandView *view, SandPrompt *prompt);
extern const SandTurn custom_turn;

/* Goes */

/* Objects unless @actor may use so many goes at a deed now. */
void custom_require_goes (SandResolution *r, SandPiece *actor, int deed, int goes);
void custom_use_goes (SandResolution *r, SandPiece *actor, int deed, int goes);
/* Those that it has been granted for just this deed, and those of its own that are left once it has used any.
 */
int custom_count_granted (SandPiece *actor, int deed);
int custom_count_goes_in_hand (SandPiece *actor);
gboolean custom_has_grant (SandPiece *piece);
void custom_grant_goes (SandResolution *r, SandPiece *actor, int deed, int goes);
void custom_end_goes (SandResolution *r, SandPiece *actor);
/* As a new card or chit is drawn, and as a phase ends. */
void custom_lapse_goes (SandResolution *r);
void custom_renew_goes (SandResolution *r);
void custom_define_goes (CustomRules *rules);

/* Costs */

void custom_read_costs (CustomReader *reader, CustomPart sequence);
/* The row that counts, or NULL. */
const CustomCost *custom_find_cost (CustomUse *use, int deed);

/* Chits, and the pieces that they or cards choose */

CustomChoice custom_read_choice_of_pieces (CustomReader *reader, CustomPart part);
gboolean custom_choice_takes (const CustomChoice *choice, SandPiece *piece);
void
custom_require_chosen (SandResolution *r, const CustomChoice *choice, SandPiece *piece, const SandChoice *by);
/* What it asks of a piece, as sentences, or NULL. */
char *custom_describe_choice (const CustomChoice *choice, const SandChoice *by);
void custom_define_sections (CustomRules *rules);

void custom_read_chits (CustomReader *reader, CustomPart sequence);
void custom_define_chits (CustomRules *rules);
/* The one in play, or NULL; and how many pieces it may still activate, or -1 for any number. */
const CustomChit *custom_get_chit (SandGame *game);
int custom_count_chit_activations (SandGame *game);
int custom_count_chits (SandGame *game);
/* FALSE if the bag is empty, or the chit ends the drawing. */
gboolean custom_draw_chit (SandResolution *r);
void custom_refill_bag (SandResolution *r);
/* Draws one of a list of cards, of which there are @left[1] of the first, and so on. Gives its index. */
guint custom_draw_from (SandResolution *r,
                        SandSide *side,
                        const SandValue *list,
                        const int *left,
                        const char *purpose);

/* Hands */

/* The card that a side has played in this turn, or NULL. */
const CustomCard *custom_get_card (SandSide *side);
int custom_count_held (SandSide *side, guint card);
void custom_require_card (SandResolution *r, SandPiece *actor);
void custom_activate_by_card (SandResolution *r, SandPiece *actor);
/* Draws into a side's hand, and takes one out of it. */
void custom_deal (SandResolution *r, SandSide *side, const CustomHand *hand, int count);
void custom_discard (SandResolution *r, SandSide *side, guint card);
void custom_make_up_hands (SandResolution *r, SandSide *side);
void custom_end_card (SandResolution *r, SandSide *side);
void custom_count_hand (SandResolution *r, SandSide *side);
void custom_add_play (CustomRules *rules);
/* Whether the side holds a card, and may play one now. */
gboolean custom_may_play (SandSide *side);
void custom_list_hand (SandView *view, SandSide *side, GPtrArray *facts);
void custom_report_hands (SandView *view, GPtrArray *reports);
void custom_hand_out_cards (SandView *view, GPtrArray *handouts);

/* What happens by itself */

void custom_run_triggers (SandResolution *r, CustomMoment moment);
void custom_define_delays (CustomRules *rules);
void custom_deliver (SandResolution *r);
void custom_hide_unseen (SandResolution *r);

/* For the automatic player: works out which way each value is good for its owner. */
void custom_find_leanings (CustomRules *rules);

/* These rows are made from the rule set. */
SAND_DECLARE_KEY (KEY_CARD_PLAYED, SandChoiceKey);
