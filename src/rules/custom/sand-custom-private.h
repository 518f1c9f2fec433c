/* What the parts of the club's own rules share.
 *
 * A rule set is read as one record, and then into the tree of sand-custom-tree.h, with every fault reported
 * on the way. Start with sand-custom-reader.h to extend the language, and sand-custom-use.h to play it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-reader.h"
#include "sand-custom.h"
#include "sand-measured-table.h"
#include "sand-player.h"
#include "sand-walk.h"

typedef enum
{
  CUSTOM_STATUS_OK,
  CUSTOM_STATUS_DESTROYED,
} CustomStatus;

typedef enum
{
  CUSTOM_NUMBER,
  CUSTOM_DISTANCE,
  CUSTOM_TRACK,
  CUSTOM_CHOICE,
  CUSTOM_FLAG,
  CUSTOM_TEXT,
} CustomType;
typedef enum
{
  CUSTOM_SEEN_BY_EVERYONE,
  CUSTOM_SEEN_BY_OWNER,
  CUSTOM_SEEN_BY_UMPIRE,
} CustomSecrecy;
typedef enum
{
  CUSTOM_AT_ENEMY,
  CUSTOM_AT_FRIEND,
  CUSTOM_AT_ANY,
} CustomTarget;

extern const SandChoice custom_owners[];
extern const SandChoice custom_re_rolls[], custom_no_result;
extern const char *const custom_sections[CUSTOM_N_SORTS];

/* Reading the declarations. Each takes a record, which may be NULL, and the name of a field, which it may
 * lack. */
const char *custom_text (const SandValue *record, SandAnyKey field);
int custom_int (const SandValue *record, SandAnyKey field);
int custom_choice (const SandValue *record, SandAnyKey field);
gboolean custom_flag (const SandValue *record, SandAnyKey field);
guint custom_count (const SandValue *record, SandAnyKey list);
SandValue *custom_item (const SandValue *record, SandAnyKey list, guint index);
/* The record in a list that has this id, or NULL. */
SandValue *custom_find (const SandValue *record, SandAnyKey list, const char *id);
/* Whether a list of words has this one, however it is spelt. */
gboolean custom_lists (const SandValue *record, SandAnyKey list, const char *word);
/* Whether a value belongs to "side", "game" or a kind. */
gboolean custom_value_is_of (const SandValue *value, const char *owner);

/* Building tables. All that these give belongs to @self. */
CustomRules *custom_get (SandAnyEntity entity);
gpointer custom_keep (CustomRules *self, gpointer memory);
const char *custom_id (CustomRules *self, const SandValue *record);
const char *custom_label (CustomRules *self, const SandValue *record);
const SandChoice *custom_choices (CustomRules *self, const SandValue *list);
/* The kinds that a field lists, or if it is empty all the rule set's own. */
SandKinds custom_kinds (CustomRules *self, const SandValue *record, SandAnyKey list);
SandKinds custom_join_kinds (CustomRules *self, SandKinds first, SandKinds second);
/* A value as a property, with no default. */
SandProperty custom_describe_value (CustomRules *self, const SandValue *value);

/* Reads @node into new rules, which are only defined if it has no fault. */
CustomRules *custom_rules_read (SandRules *rules, SandNode *node, SandProblems *problems);
extern const CustomSection custom_sequence_section, custom_hands_section, custom_triggers_section,
  custom_spotting_section;
extern const CustomEffectType custom_goes_effects[], custom_hand_effects[], custom_delay_effects[],
  custom_spotting_effects[];
extern const CustomSection custom_events_section;
/* Whether it is only the set-up of an example, which has no sequence of play. */
gboolean custom_is_example (SandGame *game);

/* The effects "push", away from @enemy if there is one, and "destroy". An event has no @effect. */
void custom_push_back (SandResolution *r,
                       const CustomEffect *effect,
                       SandPiece *unit,
                       SandPiece *enemy,
                       double inches);
void custom_destroy (SandResolution *r, SandPiece *unit);

void custom_add_move (CustomRules *self);
void custom_add_pieces (CustomRules *self);

/* On a grid, every distance is in cells. */
gboolean custom_is_on_grid (SandPiece *piece);
/* Gives a unit its allowance, or with the argument "to", takes it there. If the allowance is @just_rolled,
 * the unit may stop short. */
void custom_walk (SandResolution *r, SandPiece *unit, int allowance, gboolean rough, gboolean just_rolled);
/* Away from @enemy, or with none backwards. Gives how many cells it fell short. */
int custom_push (SandResolution *r, SandPiece *unit, SandPiece *enemy, int cells);
int custom_count_steps (SandView *view, SandPiece *unit, SandPoint to);
/* These ask the grid if both pieces are on one, and otherwise the measured table. The first gives FALSE if
 * neither can tell. */
gboolean custom_measure (SandPiece *a, SandPiece *b, double *distance);
gboolean custom_may_be_within (SandPiece *a, SandPiece *b, double reach);
gboolean custom_can_see (SandPiece *a, SandPiece *b);
void custom_require_range (SandResolution *r, SandPiece *piece, double range, double reach);

gboolean custom_sides_alternate (SandGame *game);
/* Objects if the phase does not allow the action, if it cannot be paid for, or if it is not the piece's go.
 * Unless the sequence's costs say otherwise, it takes a go if it @spends. */
void custom_check_moment (SandResolution *r, SandPiece *piece, const char *action, gboolean spends);
/* Pays for it, and the same for a move. @piece may be NULL in the first. */
void custom_spend (SandResolution *r, SandPiece *piece, const char *action, gboolean spends);
gboolean custom_take_turn (SandResolution *r, SandPiece *piece);
gboolean custom_has_acted (SandPiece *piece);
/* Draws one of a list of cards or chits, numbered from 1, and adds it to the game's list @drawn. Gives its
 * index. */
guint custom_draw (SandResolution *r, const SandValue *list, SandAnyKey drawn, const char *purpose);
int custom_count_left (SandGame *game, const SandValue *list, SandAnyKey drawn);

extern const SandStrategy custom_strategy;

void custom_hand_out (SandView *view, GPtrArray *handouts);
/* Widen @reach to the longest range of a kind, by its index, and of one unit. */
void custom_add_ranges (SandGame *game, int kind, SandReach *reach);
void custom_add_reach (SandView *view, SandPiece *unit, SandReach *reach);

/* Its row is made from the rule set. */
SAND_DECLARE_KEY (KEY_CHIT, SandChoiceKey);
