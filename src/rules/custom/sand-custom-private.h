/* What the parts of the club's own rules share.
 *
 * A rule set is read as one record, checked, and then consulted as it stands: nothing is compiled. Only what
 * the engine wants as tables (kinds, properties, actions) is built from it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-keys.h"
#include "sand-custom.h"
#include "sand-measured-table.h"
#include "sand-player.h"
#include "sand-walk.h"

#define CUSTOM_MOST_ITEMS 200 /* in any one list */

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
  CUSTOM_BY_PHASES,
  CUSTOM_BY_CARDS,
  CUSTOM_BY_CHITS,
} CustomSequence;
typedef enum
{
  CUSTOM_AT_ENEMY,
  CUSTOM_AT_FRIEND,
  CUSTOM_AT_ANY,
} CustomTarget;
typedef enum
{
  CUSTOM_TEST,
  CUSTOM_TABLE,
  CUSTOM_DECK,
  CUSTOM_N_SORTS,
} CustomSort;
typedef enum
{
  CUSTOM_OF_PIECE,
  CUSTOM_OF_TARGET,
  CUSTOM_OF_SIDE,
  CUSTOM_OF_GAME,
} CustomOwner;

/* A rule set in force. It lasts as long as its SandRules. */
typedef struct
{
  SandRules *rules;
  SandValue *declared;
  GPtrArray *memory;
  SandTroops troops;
  GPtrArray *procedures;
} CustomRules;

/* A test, a table or a deck. */
typedef struct
{
  SandAction action;
  CustomSort sort;
  SandValue *declared;
  SandKinds kinds;   /* that can do it; NULL if it needs no piece */
  const char *drawn; /* the game's property that lists a deck's discards */
} CustomProcedure;

/* "target.quality=raw", taken apart. */
typedef struct
{
  CustomOwner owner;
  char name[256];
  const char *equals; /* NULL if there is no "=" */
} CustomReference;

extern const SandChoice custom_owners[];
extern const SandChoice custom_situations[];
extern const char *const custom_sections[CUSTOM_N_SORTS];

/* Reading the declarations. Each takes a record, which may be NULL, and the name of a field. */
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
/* The highest total that gives one of a list of results: its "up-to", or else just short of the next one's
 * "from". G_MAXINT if there is neither. */
int custom_result_top (const SandValue *results, guint index);
/* Reads a number, which may have a unit of length. */
gboolean custom_parse_inches (const char *text, double *number);
/* FALSE if the part before the full stop is no owner. */
gboolean custom_reference_parse (const char *text, CustomReference *reference);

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

/* Reports what the shape of the declarations cannot: wrong references, repeated ids and the like. */
void custom_check (CustomRules *rules, SandNode *node, SandProblems *problems);

/* Warns of totals that no result of a test or a table takes, or that two do. @node is its "results". */
void custom_check_bands (const SandValue *procedure, CustomSort sort, SandNode *node, SandProblems *problems);

void custom_add_move (CustomRules *self);
void custom_add_pieces (CustomRules *self);
/* Adds to a number or a track, and says so. */
void custom_change (SandResolution *r, SandAnyEntity entity, const char *name, double amount);

/* On a grid, every distance is in squares, and a diagonal counts one. */
gboolean custom_is_on_grid (SandPiece *piece);
/* Gives a unit its allowance, or with the argument "to", takes it up to so many squares that way. */
void custom_walk (SandResolution *r, SandPiece *unit, int squares, gboolean rough);
/* Straight away from @enemy, or with none straight back, until something stops it. */
int custom_push (SandResolution *r, SandPiece *unit, SandPiece *enemy, int squares);
int custom_count_steps (SandView *view, SandPiece *unit, SandPoint to);
/* These three ask the grid if both pieces are on one, and otherwise the measured table. */
gboolean custom_may_be_within (SandPiece *a, SandPiece *b, double reach);
SandValue *custom_supply_range (SandRequest *request);
SandValue *custom_supply_sight (SandRequest *request);

void custom_add_sequence (CustomRules *self);
/* The declaration of the phase in play, or NULL. */
SandValue *custom_get_phase (SandGame *game);
void custom_expect (SandGame *game, SandPrompt *prompt);
void custom_review_phase (SandResolution *r);
/* Objects if the phase does not allow the action, or if @spends and it is not the piece's go. */
void custom_check_moment (SandResolution *r, SandPiece *piece, const char *action, gboolean spends);
gboolean custom_take_turn (SandResolution *r, SandPiece *piece);
gboolean custom_has_acted (SandPiece *piece);
/* Draws one of a list of cards or chits, numbered from 1, and adds it to the game's list @drawn. Gives its
 * index. */
guint custom_draw (SandResolution *r, const SandValue *list, SandAnyKey drawn, const char *purpose);
int custom_count_left (SandGame *game, const SandValue *list, SandAnyKey drawn);

extern const SandStrategy custom_strategy;

void custom_add_procedures (CustomRules *self);
void custom_hand_out (SandView *view, GPtrArray *handouts);
/* Widen @reach to the longest range of a kind, by its index, and of one unit. */
void custom_add_ranges (SandGame *game, int kind, SandReach *reach);
void custom_add_reach (SandView *view, SandPiece *unit, SandReach *reach);

/* Who and what one use of a procedure concerns. */
typedef struct
{
  SandGame *game;
  SandRequest *request; /* may be NULL */
  const CustomProcedure *procedure;
  SandPiece *piece, *target;
  SandAudience audience; /* of every value that has been read */
} CustomUse;

CustomUse custom_use (SandRequest *request);
/* A field of its procedure, or NULL. */
const char *custom_use_text (const CustomUse *use, SandAnyKey field);
SandEntity *custom_get_owner (CustomUse *use, CustomOwner owner);
/* How many guns of a vehicle are of a kind that can do it. */
guint custom_count_guns (CustomUse *use);
/* A number as written, or the value that the text names. With @total, a vehicle's guns add up. */
double custom_read_amount (CustomUse *use, const char *text, gboolean total);
gboolean custom_holds (CustomUse *use, const char *condition);
void custom_apply (SandResolution *r, CustomUse *use, const SandValue *effects, int times);

/* The parts of a procedure. */
int custom_get_breach (const CustomProcedure *procedure);
gboolean custom_is_fair_target (CustomUse *use);
gboolean custom_is_known (CustomUse *use);
int custom_roll_test (SandResolution *r, CustomUse *use);
int custom_roll_table (SandResolution *r, CustomUse *use);
guint custom_draw_card (SandResolution *r, CustomUse *use);
const SandArgument *custom_new_arguments (CustomRules *self, const CustomProcedure *procedure);

/* Its row is made from the rule set. */
SAND_DECLARE_KEY (KEY_CHIT, SandChoiceKey);
