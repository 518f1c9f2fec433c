/* sandtable-cli: its commands, their options and the exit status.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "sand-cli.h"

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary; /* N_() */
  SandCommandFunc *run;
  guint least_words, most_words;
  const char *options; /* their long names, separated by spaces */
} Command;

static const Command commands[] = {
  { "list", "", N_ ("List the shipped scenarios"), sand_cli_list, 0, 0, "json" },
  { "check", "SCENARIO…", N_ ("Report every problem in scenarios"), sand_cli_check, 1, G_MAXUINT,
    "encoding" },
  { "new", "SCENARIO GAME", N_ ("Start a game in a new file"), sand_cli_new, 2, 2, "seed from encoding" },
  { "show", "GAME", N_ ("Show how a game stands"), sand_cli_show, 1, 1, "as json" },
  { "log", "GAME", N_ ("Show every step, with its working"), sand_cli_log, 1, 1, "as json" },
  { "actions", "GAME", N_ ("List what can be done now"), sand_cli_actions, 1, 1, "as json" },
  { "do", "GAME ACTION [NAME=VALUE…]", N_ ("Take a step"), sand_cli_do, 2, G_MAXUINT, "as dice force json" },
  { "odds", "GAME ACTION [NAME=VALUE…]", N_ ("Give the chance of each outcome of an action"), sand_cli_odds,
    2, G_MAXUINT, "as dice force json" },
  { "undo", "GAME", N_ ("Take back the last step"), sand_cli_undo, 1, 1, "" },
  { "redo", "GAME", N_ ("Take an undone step again"), sand_cli_redo, 1, 1, "" },
  { "amend", "GAME STEP [NAME=VALUE…]",
    N_ ("Correct a step’s facts or dice, or drop it, and keep the later steps"), sand_cli_amend, 2, G_MAXUINT,
    "dice drop answer preview force json" },
  { "branches", "GAME", N_ ("List the lines of play that have been set aside"), sand_cli_branches, 1, 1,
    "json" },
  { "restore", "GAME ID", N_ ("Go back to a line of play that was set aside"), sand_cli_restore, 2, 2, "" },
  { "serve", "GAME", N_ ("Let the players play from their phones"), sand_cli_serve, 1, 1,
    "listen revoke json" },
  { "playtest", "SCENARIO", N_ ("Play many games with simple automatic players"), sand_cli_playtest, 1, 1,
    "games seed jobs keep compare random text progress encoding json" },
  { "export", "GAME|SCENARIO WHAT -o FILE",
    N_ ("Write a briefing, roster, cards, reference, map, report, slips, history or dispatch"),
    sand_cli_export, 2, 2, "as output paper square tiled encoding" },
  { "fight", "CAMPAIGN BATTLE", N_ ("Set up a mission’s battle in a new file"), sand_cli_fight, 2, 2,
    "force" },
  { "bring-back", "CAMPAIGN BATTLE", N_ ("Enter a finished battle’s result in its campaign"),
    sand_cli_bring_back, 2, 2, "preview force json" },
  { "import", "FILE --into SCENARIO", N_ ("Add the rows of a spreadsheet to a scenario, as pieces"),
    sand_cli_import, 1, 1,
    "header into map set value encoding sheet separator men-per-figure skip units formations revises remove-missing add-leaders" },
  { "reference", "", N_ ("Print every key that a scenario can have, in Markdown"), sand_cli_reference, 0, 0,
    "" },
  { "recover", "GAME COPY", N_ ("Copy all that can be trusted from a damaged game"), sand_cli_recover, 2, 2,
    "" },
};

/* The commands whose work is a file. What they print only tells of it. */
#define WRITERS "new do undo redo amend restore export fight bring-back import recover"

static void
print_commands (void (*print) (const char *format, ...))
{
  print ("%s\n", _ ("Usage: sandtable-cli COMMAND [ARGUMENT…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-10s %s", commands[i].name, _ (commands[i].summary));
  print ("\n%s",
         _ ("SCENARIO is a file or a shipped scenario’s name. For a command’s options, add --help to it."));
}

/* File names are the one kind of argument that GOption leaves as it was typed. FALSE, with no error set, if
 * only help was wanted. */
static gboolean
parse (const Command *command, SandInvocation *invocation, GStrv *words, GError **error)
{
  gboolean help = FALSE;
  const GOptionEntry entries[] = {
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &invocation->as,
      N_ ("See and do only what this side or seat, or the whole “table”, may"), N_ ("SIDE|SEAT") },
    { "dice", 0, 0, G_OPTION_ARG_FILENAME, &invocation->dice,
      N_ ("Real results, one for each roll, such as 3,1/4/6,QH"), N_ ("RESULTS") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &invocation->encoding,
      N_ ("The encoding of any file that is not UTF-8, such as windows-1252"), N_ ("NAME") },
    { "drop", 0, 0, G_OPTION_ARG_NONE, &invocation->drop, N_ ("Take the step out"), NULL },
    { "answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->answers,
      N_ ("Settle the next question about a step: a result, a value, “roll”, “allow” or “drop”"),
      N_ ("STEP=ANSWER") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &invocation->force, N_ ("Allow it even if the rules object"), NULL },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &invocation->from,
      N_ ("Start with the survivors of this finished game"), N_ ("GAME") },
    { "preview", 0, 0, G_OPTION_ARG_NONE, &invocation->preview,
      N_ ("Show what would happen, and change nothing"), NULL },
    { "header", 0, 0, G_OPTION_ARG_FILENAME, &invocation->header,
      N_ ("The line that has the headings, or 0 for none"), N_ ("LINE") },
    { "into", 0, 0, G_OPTION_ARG_FILENAME, &invocation->into, N_ ("The file to add to"), N_ ("SCENARIO") },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &invocation->sheet, N_ ("The sheet of a workbook to read"),
      N_ ("NAME") },
    { "separator", 0, 0, G_OPTION_ARG_FILENAME, &invocation->separator,
      N_ ("What divides the cells: a character, “tab” or “none”"), N_ ("SIGN") },
    { "men-per-figure", 0, 0, G_OPTION_ARG_FILENAME, &invocation->men_per_figure,
      N_ ("How many men one figure stands for"), "N" },
    { "skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->skips, N_ ("Rows to leave out"),
      N_ ("LINE,…") },
    { "units", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->units,
      N_ ("Rows that are units, whatever they look like"), N_ ("LINE,…") },
    { "formations", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->formations,
      N_ ("Rows that head formations, whatever they look like"), N_ ("LINE,…") },
    { "revises", 0, 0, G_OPTION_ARG_FILENAME, &invocation->revises,
      N_ ("Update the pieces that came from this file, or with “none”, add them all"), N_ ("FILE") },
    { "remove-missing", 0, 0, G_OPTION_ARG_NONE, &invocation->remove_missing,
      N_ ("Remove the pieces that the revised file no longer lists"), NULL },
    { "add-leaders", 0, 0, G_OPTION_ARG_NONE, &invocation->add_leaders,
      N_ ("Give a leader to each formation that has none"), NULL },
    { "map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->maps, N_ ("The property that a column holds"),
      N_ ("COLUMN=PROPERTY") },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->sets,
      N_ ("A value for every row that gives none"), N_ ("PROPERTY=VALUE") },
    { "value", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->values,
      N_ ("What a word in the spreadsheet stands for"), N_ ("PROPERTY=WORD=VALUE") },
    { "listen", 0, 0, G_OPTION_ARG_FILENAME, &invocation->listen,
      N_ ("Where to listen; only this computer unless you say"), N_ ("ADDRESS:PORT") },
    { "revoke", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->revoke,
      N_ ("Give this seat a new link in place of its old one"), N_ ("SEAT") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &invocation->json, N_ ("Print JSON"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &invocation->output,
      N_ ("The file to write, whose extension picks the format"), N_ ("FILE") },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &invocation->paper, N_ ("The size of the sheets"), "a4|letter" },
    { "tiled", 0, 0, G_OPTION_ARG_NONE, &invocation->tiled,
      N_ ("Print the map at true scale, over many sheets"), NULL },
    { "square", 0, 0, G_OPTION_ARG_FILENAME, &invocation->square,
      N_ ("The size of each square of a tiled map, or of each hex from side to side"), N_ ("INCHES") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &invocation->seed,
      N_ ("The number that decides every die and card"), "N" },
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &invocation->games,
      N_ ("How many games to play; 1000 unless you say"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_FILENAME, &invocation->jobs,
      N_ ("How many to play at once; one for each core unless you say"), "N" },
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &invocation->keep, N_ ("Save every game in this folder"),
      N_ ("FOLDER") },
    { "compare", 0, 0, G_OPTION_ARG_FILENAME, &invocation->compare,
      N_ ("Play this variant too, and show the two side by side"), N_ ("SCENARIO") },
    { "random", 0, 0, G_OPTION_ARG_FILENAME, &invocation->random, N_ ("Let these sides play at random"),
      N_ ("SIDE,…") },
    { "text", 0, 0, G_OPTION_ARG_FILENAME, &invocation->text,
      N_ ("Take the scenario’s text from this draft instead"), N_ ("FILE") },
    { "progress", 0, 0, G_OPTION_ARG_NONE, &invocation->progress, N_ ("Count the games on standard error"),
      NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->words, NULL, command->usage },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  guint n_words;

  /* GOption's own help would end the program with status 0, whether or not it could be printed. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_summary (context, _ (command->summary));
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (*entries[i].long_name == '\0' || sand_words_include (command->options, entries[i].long_name))
      g_option_context_add_main_entries (context, (GOptionEntry[]){ entries[i], G_OPTION_ENTRY_NULL },
                                         GETTEXT_PACKAGE);
  g_option_context_add_main_entries (
    context,
    (GOptionEntry[]){ { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show these options"), NULL },
                      G_OPTION_ENTRY_NULL },
    GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, words, error))
    return FALSE;
  if (help)
    {
      g_autofree char *text = g_option_context_get_help (context, TRUE, NULL);

      sand_print ("%s", g_strchomp (text));
      return FALSE;
    }

  if (invocation->encoding != NULL && !sand_encoding_is_known (invocation->encoding))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("There is no encoding called “%s”. “iconv --list” names them all."),
                   invocation->encoding);
      return FALSE;
    }

  n_words = invocation->words != NULL ? g_strv_length (invocation->words) : 0;
  if (n_words >= command->least_words && n_words <= command->most_words)
    return TRUE;

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       n_words < command->least_words ? _ ("Something is missing.")
                                                      : _ ("There are too many arguments."));
  return FALSE;
}

gboolean
sand_cli_read_number (const char *option,
                      const char *text,
                      guint64 least,
                      guint64 most,
                      guint64 *number,
                      GError **error)
{
  g_autofree char *range = g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, least, most);

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes a whole number (%s), not “%s”."),
               option, range, text);
  return FALSE;
}

void
sand_cli_ask_for_encoding (void)
{
  sand_print_error ("%s",
                    _ ("Add --encoding NAME, such as windows-1252 for Western European text, windows-1250 "
                       "for Central European or windows-1251 for Cyrillic."));
}

static SandExit
report (const Command *command, const GError *error)
{
  sand_print_error ("%s", error->message);

  if (error->domain == SAND_ENCODING_ERROR)
    sand_cli_ask_for_encoding ();
  if (error->domain == G_OPTION_ERROR)
    {
      sand_print_error (_ ("Usage: sandtable-cli %s %s"), command->name, command->usage);
      return SAND_EXIT_USAGE;
    }
  if (g_error_matches (error, SAND_ERROR, SAND_ERROR_OBJECTION))
    {
      sand_print_error ("%s", _ ("Add --force to allow it anyway."));
      return SAND_EXIT_OBJECTION;
    }

  return SAND_EXIT_FAILED;
}

static void
clear_invocation (SandInvocation *invocation)
{
  g_strfreev (invocation->words);
  g_free (invocation->as);
  g_free (invocation->header);
  g_free (invocation->into);
  g_free (invocation->sheet);
  g_free (invocation->separator);
  g_free (invocation->men_per_figure);
  g_free (invocation->revises);
  g_strfreev (invocation->skips);
  g_strfreev (invocation->units);
  g_strfreev (invocation->formations);
  g_strfreev (invocation->maps);
  g_strfreev (invocation->sets);
  g_strfreev (invocation->values);
  g_free (invocation->dice);
  g_free (invocation->encoding);
  g_strfreev (invocation->answers);
  g_free (invocation->listen);
  g_strfreev (invocation->revoke);
  g_free (invocation->seed);
  g_free (invocation->games);
  g_free (invocation->jobs);
  g_free (invocation->keep);
  g_free (invocation->compare);
  g_free (invocation->random);
  g_free (invocation->text);
  g_free (invocation->from);
  g_free (invocation->output);
  g_free (invocation->paper);
  g_free (invocation->square);
}

/* Once a file has changed the status must be 0, or a script would take the step again. */
static SandExit
finish_output (SandExit status, gboolean wrote_file)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;

  sand_print_error ("%s", wrote_file ? _ ("The work is done and saved, but its report could not be printed.")
                                     : _ ("The output could not be written."));
  return wrote_file || status != SAND_EXIT_DONE ? status : SAND_EXIT_FAILED;
}

static SandExit
run (const Command *command, char **arguments)
{
  g_autofree char *program = g_strconcat ("sandtable-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;
  SandInvocation invocation = { 0 };
  SandExit status = SAND_EXIT_DONE;
  gboolean writes = FALSE;

  g_set_prgname (program);
  if (parse (command, &invocation, &words, &error))
    {
      writes =
        (sand_words_include (WRITERS, command->name) && !invocation.preview) || invocation.keep != NULL;
      if (writes)
        signal (SIGPIPE, SIG_IGN);
      status = command->run (&invocation, &error);
    }
  clear_invocation (&invocation);

  return error != NULL ? report (command, error) : finish_output (status, writes && status == SAND_EXIT_DONE);
}

/* A stream that the caller closed would give its number to the next file opened, and be printed into it. */
static void
reserve_streams (void)
{
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl (fd, F_GETFD) < 0)
      open ("/dev/null", O_RDONLY);
}

SandExit
sand_cli_run (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";

  reserve_streams ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run (&commands[i], argv + 1);

  if (g_str_equal (name, "--version"))
    sand_print ("sandtable-cli %s", PACKAGE_VERSION);
  else if (sand_words_include ("--help -h help", name))
    print_commands (sand_print);
  else
    {
      if (argc > 1)
        sand_print_error (_ ("There is no command “%s”."), name);
      print_commands (sand_print_error);
      return SAND_EXIT_USAGE;
    }

  return finish_output (SAND_EXIT_DONE, FALSE);
}
