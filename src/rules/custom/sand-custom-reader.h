/* Reading the parts of a rule set into its tree, and the tables by which the language is extended.
 *
 *   A name       a row in a table of CustomFact, which is listed in sand-custom-facts.c
 *   A function   a row in a table of SandFunction, which is listed in sand-custom-names.c
 *   An effect    a row in a table of CustomEffectType, which is listed in sand-custom-effects.c
 *   A section    a CustomSection, which is listed in sand-custom.c
 *
 * Their keys go in the tables of sand-custom-language.c. A faulty rule set is read to its end, so any field,
 * even a required one, may be missing; it is never played.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-use.h"

typedef struct
{
  SandFormulaScope scope;
  CustomRules *rules;
  CustomProcedure *procedure; /* in hand, which says whether there is a piece and a target */
  CustomStep *step;           /* whose own results and effects are in hand, or NULL */
  gboolean has_each;
  gboolean in_group;  /* so a bare name is about each piece */
  gboolean in_actors; /* and the group is of those that act */
  gboolean in_switch; /* in what ticks a modifier */
  guint depth;
  SandFormulaReads reads; /* of every formula since this was last cleared */
} CustomReader;

/* A name that formulas can use besides the rule set's own, which win. */
struct _CustomFact
{
  const char *name;
  const char *label; /* N_() */
  SandValueType type;
  enum
  {
    CUSTOM_ABOUT_PIECE,  /* "terrain" is the piece's, and "target.terrain" the target's */
    CUSTOM_ABOUT_TARGET, /* "cover" is the target's, and "piece.cover" the piece's */
    CUSTOM_ABOUT_PAIR,   /* "uphill" is of the piece from the target, and "target.uphill" the reverse */
    CUSTOM_ABOUT_BOTH,   /* as a pair, but the same either way round */
    CUSTOM_ABOUT_GAME,
  } about;
  /* Gives FALSE if the game cannot tell, as with no map. The pieces are not NULL, so far as it is about them.
   */
  gboolean (*measure) (CustomUse *use, SandPiece *first, SandPiece *second, SandDatum *datum);

  gboolean is_asked;                                     /* it is an argument of the action too */
  const char *initial;                                   /* of that; with none, the umpire must say */
  const SandChoice *(*get_choices) (CustomRules *rules); /* of a choice */
  const char *argument;                                  /* its name, if that is not the fact's */
};

struct _CustomEffectType
{
  const char *verb; /* the key that makes an effect this one */
  const char *keys; /* the others that it may have besides "when", with spaces between */
  void (*read) (CustomReader *reader, CustomPart part, CustomEffect *effect);
  /* @times is above 1 only under "each-success". */
  void (*apply) (CustomUse *use, const CustomEffect *effect, int times);
};

/* Each function is optional, and runs for every section before the next does for any. */
typedef struct
{
  /* Before any formula is read. */
  void (*declare) (CustomReader *reader, CustomPart rule_set);
  /* Reads its formulas and steps, and reports its faults. */
  void (*read) (CustomReader *reader, CustomPart rule_set);
  /* Adds kinds, properties, actions and chapters, if nothing was faulty. */
  void (*define) (CustomRules *rules);
} CustomSection;

CustomReader custom_reader_new (CustomRules *rules, SandProblems *problems);
/* Begins formulas or steps that are no action's, in a procedure of their own. */
CustomProcedure *custom_begin_procedure (CustomReader *self, gboolean has_piece, gboolean has_target);

/* Finding one's way. Locating gives the part's own node if it lacks the field. */
gboolean custom_has (CustomPart part, SandAnyKey field);
SandNode *custom_locate (CustomPart part, SandAnyKey field);
CustomPart custom_get_field (CustomPart part, SandAnyKey field);
CustomPart custom_get_part (CustomPart whole, SandAnyKey list, guint index);

/* Reporting. The second takes @message, and suggests the nearest of the ids in @list or of the words in
 * @others.
 */
#define custom_report(self, part, field, ...)                                                                \
  sand_problems_error ((self)->scope.problems, custom_locate (part, field), __VA_ARGS__)
void custom_report_unknown (CustomReader *self,
                            const SandNode *where,
                            const char *word,
                            const SandValue *list,
                            const char *others,
                            char *message);
/* Reports ids that are repeated, or among the words in @taken; and kinds that are neither declared nor in
 * @others.
 */
void custom_check_ids (CustomReader *self, CustomPart whole, SandAnyKey list, const char *taken);
void custom_check_kinds (CustomReader *self, CustomPart whole, SandAnyKey list, const char *others);
/* Reports it, and gives FALSE, if the procedure in hand has no such owner. */
gboolean custom_check_owner (CustomReader *self, CustomOwner owner, const SandNode *where);
/* A new message that says why not, or NULL if it has. */
char *custom_explain_owner (CustomReader *self, CustomOwner owner);

/* Reading a field. The first gives NULL if it is missing. */
SandFormula *
custom_read_formula (CustomReader *self, CustomPart part, SandAnyKey field, SandFormulaType type);
SandFormula *
custom_read_choice (CustomReader *self, CustomPart part, SandAnyKey field, const SandChoice *expected);
/* "piece", "target", "each" or "pieces"; @otherwise if it is missing or faulty. */
CustomOwner custom_read_who (CustomReader *self, CustomPart part, SandAnyKey field, CustomOwner otherwise);
/* A stored value, to be changed. */
CustomPlace custom_read_place (CustomReader *self, CustomPart part, SandAnyKey field);
/* What @place is to be set to. */
SandFormula *custom_read_setting (CustomReader *self, CustomPart part, SandAnyKey field, CustomPlace place);
CustomRoll custom_read_roll (CustomReader *self, CustomPart part, SandAnyKey field);
CustomEffects custom_read_effects (CustomReader *self, CustomPart part, SandAnyKey field);
/* The action that a field names, which may not have been read yet; or NULL after reporting it. */
CustomProcedure *custom_read_action_name (CustomReader *self, CustomPart part, SandAnyKey field);
/* Makes the "steps" of @part, and then its "do", those of the procedure in hand, with its "seen-by". */
void custom_read_steps (CustomReader *self, CustomPart part);

/* Gives the action in hand an argument, and gives its number for custom_get_input(). */
int custom_add_input (CustomReader *self, const SandArgument *argument);

/* The rest is for the readers of the language itself. */

extern const CustomSection custom_values_section, custom_kinds_section, custom_actions_section;

CustomValue *custom_lookup_value (CustomRules *rules, const char *name);
/* The bits of all that decides whether a piece is in play. */
guint64 custom_find_in_play_reads (CustomRules *rules);
/* A default as it is stored: the 4 of a rule book's "4+". */
const char *custom_trim_default (CustomRules *rules, const SandProperty *property, const char *text);
void custom_read_derived (CustomReader *self, CustomValue *value);
/* The value that a name reads, or NULL for any other formula. */
const CustomValue *custom_get_value_read (const SandFormula *formula);
/* Reports it unless @text is something that @value can start as. */
void
custom_check_setting (CustomReader *self, const CustomValue *value, const char *text, const SandNode *where);
/* These rules with nothing declared, for the names that are taken. */
SandRules *custom_new_bare_rules (void);
/* "Men", or "Target’s Men". */
const char *custom_label_for (CustomRules *self, CustomOwner owner, const char *label);
void custom_add_words (CustomRules *rules, const SandChoice *choices);
/* Takes "target." or the like off @name. CUSTOM_OF_NOBODY if it has none. */
CustomOwner custom_split_owner (const char **name);
/* Fits @owner to a value, which a bare name leaves open. A new message if it cannot be done. */
char *custom_settle_owner (CustomReader *self, const CustomValue *value, CustomOwner *owner);
/* A step above the one in hand, or that one for its own results; else NULL. */
CustomStep *custom_lookup_step (CustomReader *self, const char *id);
void custom_bind_step (CustomReader *self, SandFormula *formula, const CustomStep *step, int slot);

extern const CustomFact custom_table_facts[];
const CustomFact *custom_lookup_fact (const char *name);
void custom_list_facts (CustomReader *self, GPtrArray *names);
void
custom_bind_fact (SandFormulaParser *parser, SandFormula *formula, const CustomFact *fact, CustomOwner owner);
/* The input that a name of a fact reads, or -1. */
int custom_get_input_read (const SandFormula *formula);
int custom_add_fact_input (CustomReader *self, const CustomFact *fact, CustomOwner first, CustomOwner second);
/* The list that gives a fact for each of several that act. */
void custom_add_fact_list (CustomReader *self, const CustomFact *fact, CustomOwner first);
int custom_add_switch (CustomReader *self, const char *id, const CustomModifier *modifier, const char *step);
/* Makes the inputs of the procedure that is called those of the one in hand too. */
void custom_link_call (CustomReader *self, CustomCall *call, const char *prefix);

extern const SandFunction custom_step_functions[], custom_group_functions[], custom_modifier_functions[];
/* Reads "friends within 6" or the like. NULL if the field is no group. */
const CustomGroup *custom_read_group (CustomReader *reader, CustomPart part, SandAnyKey field);

/* Warns of a letter that two actions answer to, once all are defined. */
void custom_check_keys (CustomRules *self, SandProblems *problems);
void custom_read_action (CustomReader *outer, CustomProcedure *procedure);
void custom_read_step (CustomReader *self, CustomPart part, gboolean is_whole_action);
void custom_read_run (CustomReader *self, CustomStep *step);
void custom_read_step_dice (CustomReader *self, CustomStep *step);
void custom_read_modifiers (CustomReader *self, CustomStep *step);
void custom_read_results (CustomReader *self, CustomStep *step, SandAnyKey list);
/* Once all of a procedure's steps are read. */
void custom_finish_steps (CustomReader *self, CustomPart part);
const SandArgument *custom_new_arguments (CustomRules *rules, CustomProcedure *procedure);
