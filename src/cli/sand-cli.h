/* The commands of sandtable-cli, and what they share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

typedef enum
{
  SAND_EXIT_DONE,
  SAND_EXIT_FAILED,
  SAND_EXIT_USAGE,
  SAND_EXIT_OBJECTION,
} SandExit;

/* Obeys a whole command line. */
SandExit sand_cli_run (int argc, char **argv);

/* What followed the command's name. Text is as it was typed, whatever the locale. */
typedef struct
{
  GStrv words;
  gboolean json;
  gboolean force;
  char *as;
  char *header, *into, *sheet, *separator, *men_per_figure, *revises;
  GStrv maps, sets, values, skips, units, formations;
  gboolean remove_missing, add_leaders;
  char *dice;
  char *encoding;
  gboolean drop;
  GStrv answers;
  char *seed;
  char *from;
  gboolean preview;
  char *output;
  char *paper;
  char *square;
  gboolean tiled;
  char *games, *jobs, *keep, *compare, *random, *text;
  gboolean progress;
  char *listen;
  GStrv revoke;
} SandInvocation;

/* A command that sets @error needs to print nothing about it. G_OPTION_ERROR means wrong usage. */
typedef SandExit SandCommandFunc (const SandInvocation *invocation, GError **error);

SandCommandFunc sand_cli_list, sand_cli_check, sand_cli_new;
SandCommandFunc sand_cli_playtest, sand_cli_export, sand_cli_import, sand_cli_reference;
SandCommandFunc sand_cli_show, sand_cli_log, sand_cli_actions;
SandCommandFunc sand_cli_do, sand_cli_odds, sand_cli_recover, sand_cli_serve;
SandCommandFunc sand_cli_undo, sand_cli_redo, sand_cli_amend, sand_cli_branches, sand_cli_restore;
SandCommandFunc sand_cli_fight, sand_cli_bring_back;

/* Reads an option's whole number. With a NULL @text, leaves @number as it is. */
gboolean sand_cli_read_number (const char *option,
                               const char *text,
                               guint64 least,
                               guint64 most,
                               guint64 *number,
                               GError **error);

/* Tells standard error what to do about a SAND_ENCODING_ERROR. */
void sand_cli_ask_for_encoding (void);

/* Opens a saved game, and tells standard error of whatever is dropped, set aside or written afresh. */
SandSave *sand_cli_open (const char *path, SandSaveMode mode, GError **error);
/* The view that --as names, or else the umpire's. */
SandView *sand_cli_dup_view (SandGame *game, const SandInvocation *invocation, GError **error);
/* Starts a scenario, and tells standard error of its problems. NULL, with no error set, if it has errors. */
SandGame *sand_cli_start (const SandScenario *scenario, guint64 seed);
SandGame *sand_cli_start_unrolled (const SandScenario *scenario);

/* Each prints a line of UTF-8, with anything that a terminal would obey replaced. */
void sand_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void sand_print_error (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Takes @node. */
void sand_print_json (SandNode *node);
/* A step's headline after @prefix, and its working below. */
void sand_print_step (SandView *view, SandStep *step, const char *prefix);
void sand_print_lines (SandView *view, SandStep *step);
void sand_print_report (const SandReport *report);
void sand_print_prompt (SandView *view);
