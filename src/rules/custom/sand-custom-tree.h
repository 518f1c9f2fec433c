/* A rule set as it is played: actions of steps, read and checked once. Tests, tables and decks are actions of
 * one step. All of it belongs to its CustomRules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-chart.h"
#include "sand-custom-keys.h"
#include "sand-engine.h"
#include "sand-troops.h"

#define CUSTOM_MOST_ITEMS 200       /* in any one list */
#define CUSTOM_MOST_STEPS 60        /* in one action */
#define CUSTOM_MOST_DEPTH 8         /* of actions that run actions, and of derived values that read others */
#define CUSTOM_MOST_REPEATS 100     /* of a step with "for-each" */
#define CUSTOM_MOST_STEPS_RUN 10000 /* by one action, with its repeats and all that it runs */
#define CUSTOM_MOST_DICE 10000      /* likewise */
#define CUSTOM_MOST_STEPS_IN_ALL 50000 /* in one step of the game, whoever runs them */
#define CUSTOM_MOST_DICE_IN_ALL 100000 /* likewise */
#define CUSTOM_MOST_INPUTS 400         /* switches, facts and questions in one action */
#define CUSTOM_MOST_FACES 16           /* that are counted in one step */

typedef struct _CustomRules CustomRules;
typedef struct _CustomProcedure CustomProcedure;
typedef struct _CustomEffectType CustomEffectType;
typedef struct _CustomFact CustomFact;
typedef struct _CustomGroup CustomGroup;
typedef struct _CustomPlay CustomPlay;

typedef enum
{
  CUSTOM_TEST,
  CUSTOM_TABLE,
  CUSTOM_DECK,
  CUSTOM_ACTION,
  CUSTOM_N_SORTS,
} CustomSort;

/* Whose value a name means, or whom an effect befalls. */
typedef enum
{
  CUSTOM_OF_PIECE,
  CUSTOM_OF_TARGET,
  CUSTOM_OF_EACH,   /* the piece in hand, of a group */
  CUSTOM_OF_PIECES, /* all that act */
  CUSTOM_OF_SIDE,
  CUSTOM_OF_TARGET_SIDE,
  CUSTOM_OF_GAME,
  CUSTOM_OF_NOBODY,
} CustomOwner;

/* In SandFormulaReads, a step or a value has the bit of its place, and "others" has one for each owner. */
#define CUSTOM_READS_OWNER(owner) (1u << (owner))
#define CUSTOM_READS_INPUT (1u << 16) /* something that may have to be asked for */
#define CUSTOM_READS_RANGE (1u << 17) /* the action's own */
#define CUSTOM_READS_TABLE                                                                                   \
  (G_GUINT64_CONSTANT (1) << 63) /* among the values: anything else about the game                           \
                                  */
#define CUSTOM_WRITES_ALL G_MAXUINT64

/* A part of the rule set, beside the node that it came from. Either may be NULL in a faulty one. */
typedef struct
{
  SandValue *value;
  SandNode *node;
} CustomPart;

typedef enum
{
  CUSTOM_UNREAD,
  CUSTOM_READING,
  CUSTOM_READ,
} CustomProgress;

typedef struct
{
  SandProperty property; /* with no default */
  SandKey key, full_key; /* the second is a track's length */
  GQuark quarks[2];
  guint64 bit;
  CustomPart part;
  gboolean is_track;
  gboolean has_faulty_type; /* which has been reported, so nothing is said of its uses */

  /* Of a derived value */
  CustomProgress progress;
  SandFormula *is;
  CustomProcedure *procedure; /* that holds what @is may ask for */
  double least, most;
} CustomValue;

/* "target.men" */
typedef struct
{
  CustomOwner owner;
  const CustomValue *value; /* NULL after a fault */
} CustomPlace;

/* One procedure as another uses it. */
typedef struct
{
  const CustomProcedure *procedure;
  CustomOwner piece, target; /* who they are to the caller */
  int *inputs;               /* for each of its inputs, the caller's, or -1 */
  SandFormula **with; /* for each of its steps, the caller's formula in place of its "is"; any may be NULL */
} CustomCall;

typedef struct
{
  const char *label;
  SandFormula *add, *dice, *when; /* any may be NULL */
  gboolean applies;               /* when it has no "when", and its switch is left alone */
  int input;
} CustomModifier;

/* Something that whoever takes an action may be asked. Those of the actions that it runs are among its own.
 */
typedef struct
{
  SandArgument argument;
  int index;     /* among the action's arguments, or -1 if it has none */
  guint n_reads; /* of a fact, other than as the whole condition of a switch */

  /* It is a fact about one or two pieces, */
  const CustomFact *fact;
  CustomOwner first, second;
  gboolean per_actor; /* a list, with an item for each of several that act */
  /* or a switch, */
  const CustomModifier *modifier;
  /* or what a map would say of a group, */
  const SandFormula *total;
  const char *words;
  /* or any of these, or a question, in a procedure that is called. */
  const CustomCall *call;
  int inner;
  const char *prefix; /* that sets it apart from another of its name */
} CustomInput;

typedef struct
{
  const CustomEffectType *type;
  SandValue *declared;
  SandFormula *when; /* may be NULL */
  guint64 writes;    /* the bits of the values that it may change; all, unless its type knows better */

  /* For its type to fill in. */
  CustomPlace place;
  SandFormula *by, *to;
  gpointer data;
} CustomEffect;

typedef struct
{
  CustomEffect *items;
  guint length;
  guint64 writes;
} CustomEffects;

typedef struct
{
  const SandChoice *term;
  SandValue *declared;
  SandFormula *when, *up_to; /* either may be NULL */
  int top;                   /* the highest whole total that gives it, unless that varies */
  gboolean by_id;
  CustomEffects effects;
} CustomResult;

/* "2d6", "6 - pins" or "d6 + skill". */
typedef struct
{
  SandDice dice; /* their count is 0 if there are none */
  SandFormula *more;
} CustomRoll;

/* Something about a step that a later one reads, besides its value. */
typedef struct
{
  enum
  {
    CUSTOM_COUNT_FACES,
    CUSTOM_COUNT_RESULTS,
    CUSTOM_NATURAL,
  } type;
  SandHeading faces;
  const char *word; /* of a result, or of a face with a name */
  int slot;
  int inner; /* for the natural roll of an action that is run: its slot there */
} CustomTally;

typedef enum
{
  CUSTOM_STEP_PLAIN, /* only results or effects */
  CUSTOM_STEP_POOL,
  CUSTOM_STEP_FACES,
  CUSTOM_STEP_ROLL,
  CUSTOM_STEP_IS,
  CUSTOM_STEP_RUN,
  CUSTOM_STEP_ASK,
  CUSTOM_STEP_DRAW,
} CustomStepType;

typedef struct
{
  CustomStepType type;
  const char *id;     /* may be NULL */
  gboolean is_listed; /* among "steps", and not a whole test, table or deck */
  const char *label, *purpose, *second_purpose;
  CustomPart part;
  SandFormula *when; /* any formula here may be NULL */

  SandFormula *dice, *sides, *need, *re_roll, *always_fails, *always_succeeds;
  gboolean under, per_gun, reads_faces;
  int explodes, breaches;
  CustomRoll roll;
  const SandChoice *faces; /* of its own die, and then their numbers, if they all are */
  const char *names;
  double *scores;
  CustomOwner who; /* rolls, or is asked */
  SandFavour favours;
  SandFormula *is;
  CustomCall call;
  int question;
  const char *drawn; /* the game's property that lists a deck's discards */

  CustomModifier *modifiers;
  guint n_modifiers;
  CustomResult *results;
  guint n_results;
  const SandChoice *result_words; /* that one go at it can end in; may be NULL */
  CustomEffects each_success, effects;

  SandFormula *repeats;
  const CustomGroup *group;
  int most_repeats; /* 0 unless it has "for-each" */
  gboolean has_bound;

  /* Where its values are kept, and their types: as its own results see them, and as later steps do. */
  SandFormula raw, value;
  gboolean has_value;
  gboolean adds_up; /* its value is a number, so its goes have a total */
  int slot, total_slot, taken_slot, loop_slot;
  GArray *tallies; /* of CustomTally */

  /* What its value and its effects read, and what they may change. */
  SandFormulaReads reads, late_reads, effect_reads;
  guint64 writes;
} CustomStep;

/* An action, or any other formulas and steps that are read together. */
struct _CustomProcedure
{
  SandAction action;
  CustomSort sort;
  SandValue *declared; /* NULL unless it is an action */
  CustomPart part;
  CustomProgress progress;
  SandKinds kinds; /* that can do it; NULL if it needs no piece */
  gboolean offered, several, has_piece, has_target, is_free;
  gboolean may_lack_piece; /* nothing in it is about one */
  gboolean needs_sight;    /* it has a range, and is not indirect; the input follows the range's */
  gboolean has_long_range; /* it reads "long-range", and so has a short one too */
  int secrecy;

  SandFormula *range, *only_if, *unless; /* any may be NULL */
  CustomStep *steps;
  guint n_steps;
  int outcome;  /* the step, or -1 */
  int breaches; /* the step, or -1 */

  GPtrArray *inputs;            /* of CustomInput */
  const CustomInput **input_at; /* for each argument, or NULL */
  int range_input;              /* or -1 */
  guint n_slots, n_steps_run, depth;
  SandFormulaReads reads;
  guint64 writes;
};

/* A rule set in force. It lasts as long as its SandRules. */
struct _CustomRules
{
  SandRules *rules;
  SandNode *node;
  SandValue *declared;
  GPtrArray *memory, *arrays, *tallies;
  SandTroops troops;

  GPtrArray *values;     /* of CustomValue */
  GPtrArray *charts;     /* of SandChart */
  GPtrArray *actions;    /* of CustomProcedure */
  GPtrArray *procedures; /* those of them that are offered */
  GHashTable *words;     /* from each kind, choice and cell to its SandChoice */
  const SandChoice *kind_choices;
  const SandChoice *terrains; /* that it declares, if any formula reads them */
  CustomRoll *moves;          /* for each kind */
  struct _CustomGrid *grid;
  gboolean reads_moved;
  CustomPlay *play;
};
