/* Printing the players’ codes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-invitation-printing.h"

#include "sand-invitations.h"
#include "sand-printing.h"

typedef struct
{
  GArray *invitations;
  const char *title;
} Job;

static void
clear_invitation (gpointer data)
{
  SandInvitation *invitation = data;

  g_free (invitation->name);
  g_free (invitation->url);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
  SandPoint size = { gtk_print_context_get_width (context), gtk_print_context_get_height (context) };

  sand_invitations_draw (job->invitations, job->title, page, size,
                         gtk_print_context_get_cairo_context (context));
}

void
sand_print_invitations (GtkWindow *parent, GListModel *seats, const char *title)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GArray) invitations = g_array_new (FALSE, FALSE, sizeof (SandInvitation));
  Job job = { invitations, title };

  g_array_set_clear_func (invitations, clear_invitation);
  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (seats, i);
      SandInvitation invitation = { g_strdup (sand_link_get_name (link)),
                                    g_strdup (sand_link_get_url (link)) };

      g_array_append_val (invitations, invitation);
    }

  g_object_set (operation, "job-name", _ ("Players’ Codes"), "n-pages",
                (int) ((invitations->len + SAND_INVITATIONS_A_PAGE - 1) / SAND_INVITATIONS_A_PAGE), "unit",
                GTK_UNIT_POINTS, "use-full-page", TRUE, NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), &job);
  sand_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent);
}
