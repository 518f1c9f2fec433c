/* Playing the tree of a rule set.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-tree.h"

typedef struct _CustomUse CustomUse;

/* Who and what one use of a procedure concerns. A formula is evaluated with its @context. */
struct _CustomUse
{
  SandFormulaContext context;
  SandResolution *r;    /* NULL where nothing may be asked, rolled or changed */
  SandRequest *request; /* NULL unless its arguments are this use's inputs */
  const CustomProcedure *procedure;
  SandPiece *piece, *target, *each; /* any may be NULL */
  GPtrArray *pieces;                /* that act, if there may be several; else NULL */
  SandSide *side;                   /* that acts, if no piece does */
  SandAudience witnesses;           /* of the action itself, and so of its effects */
  gboolean singly;                  /* facts are about @piece alone, though several act */
  SandPiece *lost;                  /* whose loss set this off, and which may still act in it */
  gboolean guessed;                 /* a fact was wanted that nobody has given */

  SandDatum *slots;
  CustomUse *caller;
  const CustomCall *call;
  const SandKind *gun_kind; /* while a vehicle's guns are read one by one */
  SandPiece *gun_crew;
};

/* From the arguments of one of the rule set's actions. It has no @pieces. */
CustomUse custom_use (SandRequest *request);
/* For formulas and effects that are no action's. @r, @piece and @target may be NULL. */
CustomUse custom_use_for (SandGame *game, SandResolution *r, SandPiece *piece, SandPiece *target);
/* A use of what @call names, whose reading is passed back on leaving. */
void custom_enter (CustomUse *self, CustomUse *caller, const CustomCall *call);
void custom_leave (CustomUse *self);

/* A piece whose first track is used up is out at once, though its status follows only as the step settles. */
gboolean custom_is_in_play (SandPiece *piece);
/* Whether it can still take part in what is being done. */
gboolean custom_can_take_part (CustomUse *use, SandPiece *piece);

/* A target that is a building, a boat or a train stands for whoever is inside. May be NULL. */
SandEntity *custom_get_owner (CustomUse *use, CustomOwner owner);
SandPiece *custom_get_piece (CustomUse *use, CustomOwner owner);
/* The same for an owner that may be "pieces": each in turn from 0, and then NULL. */
SandEntity *custom_get_nth_owner (CustomUse *use, CustomOwner owner, guint index);
/* What an entity's value is. It narrows the use's audience. */
SandDatum custom_read_value (CustomUse *use, CustomOwner owner, const SandKey *key);
/* A derived value of the use's piece or side, and the same for SandProperty.derive_row. */
SandDatum custom_derive (CustomUse *use, const CustomValue *value);
SandValue *custom_derive_property (SandEntity *entity, const SandProperty *property);
/* How many guns of a vehicle are of a kind that can do it, and a formula added up over them. */
guint custom_count_guns (CustomUse *use);
int custom_sum_over_guns (CustomUse *use, const SandFormula *formula);

/* The argument that an input of the use's procedure stands for, or NULL if there is none. */
const SandArgument *custom_find_input (CustomUse *use, int input);
/* What was given for it, or NULL. The second asks for it if it has no value, or default. */
SandValue *custom_get_given (CustomUse *use, int input);
SandValue *custom_get_input (CustomUse *use, int input);
SandDatum
custom_read_fact (CustomUse *use, const CustomFact *fact, CustomOwner first, CustomOwner second, int input);
/* What was given for @piece, among several that act, in a fact's list; or NULL. */
SandValue *custom_get_given_for (CustomUse *use, const CustomFact *fact, CustomOwner first, SandPiece *piece);
/* A modifier that the umpire has not touched follows its "when". */
gboolean custom_is_ticked (CustomUse *use, const CustomModifier *modifier);

/* Keeps what follows from those who may not know all that has been read. */
void custom_confide (CustomUse *use);
/* Each gives a formula's value, and a line of working under @label if there is more to it than a number. */
SandDatum custom_work_out (CustomUse *use, const SandFormula *formula, const char *label);
int custom_work_out_whole (CustomUse *use, const SandFormula *formula, const char *label);
/* Refuses the step if a formula has had no answer. */
void custom_refuse_fault (CustomUse *use);

void custom_apply (CustomUse *use, const CustomEffects *effects, int times);
/* Runs the steps of a procedure within any step of the game, and gives its outcome. It can ask nothing, so
 * facts are the map's or their defaults. @piece, @target and @side may be NULL. */
SandDatum custom_perform (SandResolution *r,
                          const CustomProcedure *procedure,
                          SandPiece *piece,
                          SandPiece *target,
                          SandSide *side);
SandAudience custom_find_witnesses (CustomUse *use);

/* "Shaken" for a name, "Raw" for "quality = raw", and anything else as it was written. */
char *custom_describe_condition (const SandFormula *condition);
gboolean custom_is_fair_target (CustomUse *use);
/* FALSE only if the action's conditions rule the target out by what the piece's own side knows already. */
gboolean custom_target_meets_conditions (CustomUse *use);
gboolean custom_is_known (CustomUse *use);
double custom_get_reach (CustomUse *use);
/* Whether it could be done, by its kinds, conditions and range. */
gboolean custom_is_able (CustomUse *use);
void custom_check_action (SandResolution *r, SandPiece *piece);
/* The rest of the objections, for each piece that acts. */
void custom_check_actors (CustomUse *use);
void custom_run_action (SandResolution *r);

/* The next piece of a group after @last, which is NULL at first, in the game's order. */
SandPiece *custom_group_next (const CustomGroup *self, CustomUse *use, SandPiece *last);
/* What the map says of a count or a sum, if it can tell. */
gboolean custom_measure_total (const SandFormula *total, CustomUse *use, SandDatum *datum);
