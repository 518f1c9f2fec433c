/* One game's rules: its schema, its actions, and what follows from a change. A game assembles them from its
 * own parts and from shared ones, such as cards and trains.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-prompt.h"
#include "sand-resolution.h"

#define SAND_TYPE_RULES (sand_rules_get_type ())
G_DECLARE_FINAL_TYPE (SandRules, sand_rules, SAND, RULES, SandSchema)

/* A game's entry in the registry. */
typedef struct
{
  const char *name;   /* a scenario's "rules", and its file of figures in data/rules/ */
  const char *title;  /* N_() */
  const char *credit; /* N_(): whose game it is */
  void (*define) (SandRules *rules);

  /* N_(): a name for its reports, if they matter enough in play to have a button of their own. */
  const char *reports;

  /* In place of @define, for rules that a scenario declares under "rule-set". Reports every fault. */
  void (*read_rule_set) (SandRules *rules, SandNode *rule_set, SandProblems *problems);

  /* For a campaign whose battles can be fought as games of their own. @stage makes a battle's scenario from
   * @pattern, which is data/rules/NAME-battle.yaml; @recall makes the request that enters its result. */
  SandNode *(*stage) (SandGame *campaign, SandNode *pattern);
  SandRequest *(*recall) (SandGame *campaign, SandGame *battle, GError **error);
} SandRulebook;

/* Collects the warnings about a scenario. */
typedef struct _SandAudit SandAudit;

/* Points at a property of @entity in the scenario's text, or with a NULL @property, at the entity. */
#define sand_warn(audit, entity, property, citation, ...)                                                    \
  sand_audit_report (audit, SAND_SEVERITY_WARNING, entity, property, citation, SAND_PHRASE (__VA_ARGS__))
/* The same for a fault that leaves the scenario unplayable. */
#define sand_reject(audit, entity, property, ...)                                                            \
  sand_audit_report (audit, SAND_SEVERITY_ERROR, entity, property, NULL, SAND_PHRASE (__VA_ARGS__))

void sand_audit_report (SandAudit *self,
                        SandSeverity severity,
                        SandAnyEntity entity,
                        SandAnyKey property,
                        const char *citation,
                        const char *msgid,
                        const SandArg *args);

/* What becomes of a piece when a new game starts from its own. */
typedef enum
{
  SAND_FATE_SURVIVES,
  SAND_FATE_LOST,        /* it is left out of the new game */
  SAND_FATE_UNCONCERNED, /* the new game has it as its scenario says */
} SandFate;

/* A roll that is no good luck for its roller, and that early saved games do not mark as such. */
typedef struct
{
  const char *citation, *purpose;
  SandFavour favours;
} SandUnmarkedRoll;

/* What one part of the rules adds to every game. Each function is optional; parts run in the order added. */
typedef struct
{
  /* Fills in what a scenario left out. Runs for each new piece, and at the start for each side and then the
   * game. */
  void (*prepare) (SandResolution *r, SandEntity *entity);
  /* Draws the consequences for an entity that has changed, whether by a rule or an edit: a hull at zero
   * sinks. It runs again for whatever it changes, so it must do nothing the second time. */
  void (*settle) (SandResolution *r, SandEntity *entity);
  /* Each runs once a step has settled, and may change more. All react before any concludes. */
  void (*react) (SandResolution *r);
  void (*conclude) (SandResolution *r);
  /* Whether it will yet bring on a piece of one of @kinds. */
  gboolean (*brings) (SandGame *game, SandKinds kinds);
  /* Looks over a new game. */
  void (*audit) (SandAudit *audit, SandGame *game);
  /* Runs after every step, so its cost should not grow with the number of pieces. */
  void (*prompt) (SandView *view, SandPrompt *prompt);
  /* Adds to the umpire's prompt for a game that is not over, after every chapter has had its say. */
  void (*finish_prompt) (SandGame *game, SandPrompt *prompt);
  void (*report) (SandView *view, GPtrArray *reports);
  /* Adds the tables, cards and counters that are only for paper. */
  void (*handout) (SandView *view, GPtrArray *handouts);

  /* Between games; see sand-carry-over.h. The first chapter to give a fate other than survival decides. @fate
   * may set @heir to another piece that takes the veteran's place. @carry_over follows the copying of values.
   */
  SandFate (*fate) (SandPiece *veteran, SandPiece **heir);
  void (*carry_over) (SandResolution *r, SandPiece *piece, SandPiece *veteran);

  /* Once the game is over: whether the request only completes the step that ended it, and so may be taken. */
  gboolean (*completes_last_step) (SandResolution *r);

  const SandUnmarkedRoll *unmarked_roll;
} SandChapter;

/* With no action at all; sand_rules_new() gives those that can be played. */
SandRules *sand_rules_new_empty (const SandRulebook *book);
SandRules *sand_game_get_rules (SandGame *game);
const SandRulebook *sand_rules_get_book (SandRules *self);

/* All that these are given must outlive the rules. */
void sand_rules_add_chapter (SandRules *self, const SandChapter *chapter);
/* Replaces any action of the same name. Every game adds a "next". */
void sand_rules_add_action (SandRules *self, const SandAction *action);
/* Adds properties to any scope but pieces: the game's own, its sides', its house rules, its scenario's. */
void sand_rules_add_properties (SandRules *self, SandScope scope, const SandProperty *table);
SandKind *sand_rules_add_kind (SandRules *self, const SandKindInfo *info, const SandProperty *table);
void sand_rules_add_table (SandRules *self, const SandTable *table);
/* The same for one that matters only to a game with a piece of one of @kinds. */
void sand_rules_add_table_for (SandRules *self, const SandTable *table, SandKinds kinds);
/* Whether a table concerns any piece that @view shows or, for the umpire, that an event will bring on. */
gboolean sand_view_needs_table (SandView *view, const SandTable *table);

/* Each a const SandChapter, or a const SandAction. */
GPtrArray *sand_rules_get_chapters (SandRules *self);
GPtrArray *sand_rules_get_actions (SandRules *self);
/* NULL if these rules have no such action. The second takes a name as someone typed it. */
const SandAction *sand_rules_get_action (SandRules *self, const SandActionKey *action);
const SandAction *sand_rules_lookup_action (SandRules *self, const char *name);

/* Prepares a game that has just been built, and audits it. What this changes is part of the starting state.
 * @places maps each entity to the SandNode that it came from. */
void sand_game_start (SandGame *game, GHashTable *places, SandProblems *problems);

/* A scenario has this if its rules read one. */
SAND_DECLARE_KEY (KEY_RULE_SET, SandCompoundKey);

/* The scenario's key for SandRulebook.read_rule_set. */
SAND_DECLARE_KEY (KEY_RULE_SET, SandCompoundKey);
