/* Undo in a game that players have a hand in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-players-undo.h"

#include "sand-compat.h"

typedef struct
{
  GtkWidget *page;
  SandSession *session;
  SandPhones *phones;
} Question;

char *
sand_describe_undo (SandGame *game)
{
  SandStep *step = sand_history_peek_undo (sand_game_get_history (game));

  return step != NULL && step->giver != NULL
           ? sand_format (N_ ("Undo the step from {seat}"), sand_step_get_giver_name (step, game))
           : g_strdup (_ ("Undo"));
}

static void
undo (SandSession *session, SandPhones *phones)
{
  SandGame *game = sand_session_get_game (session);
  SandStep *step = sand_history_peek_undo (sand_game_get_history (game));

  if (step != NULL && step->giver != NULL)
    {
      g_autofree char *headline = sand_step_dup_headline (step);
      g_autofree char *sentence = sand_format (N_ ("Took back the step from {seat}: {headline}"),
                                               sand_step_get_giver_name (step, game), headline);

      sand_session_notify (session, sentence);
    }

  sand_history_undo (sand_game_get_history (game));
  sand_phones_follow_history (phones);
}

/* Its number, or 0 if the umpire has taken none. */
static guint
find_umpires_last (SandHistory *history)
{
  guint number = sand_history_get_length (history);

  while (number > 0 && sand_history_get_step (history, number - 1)->giver != NULL)
    number--;
  return number;
}

static void
on_answered (GtkWindow *parent, const char *response, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GtkWidget) page = question->page;

  if (g_str_equal (response, "undo"))
    undo (question->session, question->phones);
  else if (g_str_equal (response, "drop"))
    gtk_widget_activate_action (
      page, "play.drop", "u",
      find_umpires_last (sand_game_get_history (sand_session_get_game (question->session))));
}

void
sand_undo_among_players (GtkWidget *page, SandSession *session, SandPhones *phones)
{
  SandGame *game = sand_session_get_game (session);
  SandStep *step = sand_history_peek_undo (sand_game_get_history (game));

  if (step == NULL || step->giver == NULL || sand_phones_is_looking_back (phones)
      || !sand_server_is_running (sand_phones_get_server (phones)))
    {
      undo (session, phones);
      return;
    }

  g_autofree char *heading =
    sand_format (N_ ("Undo the Step From {seat}?"), sand_step_get_giver_name (step, game));
  g_autofree char *headline = sand_step_dup_headline (step);
  SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "undo", _ ("_Undo It"), ADW_RESPONSE_DESTRUCTIVE },
    { find_umpires_last (sand_game_get_history (game)) > 0 ? "drop" : NULL, _ ("Drop _My Last Step…"),
      ADW_RESPONSE_DEFAULT },
    {},
  };
  Question *question = g_new (Question, 1);

  *question = (Question){ g_object_ref (page), session, phones };
  sand_phones_hold_for (phones, sand_ask (GTK_WINDOW (gtk_widget_get_root (page)), heading, headline,
                                          responses, on_answered, question));
}
