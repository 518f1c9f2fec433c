/* The server's links: one for each seat, the table and the umpire.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-server-private.h"

#include <sys/random.h>

#define TOKEN_BYTES 18

char *
sand_dup_random_text (void)
{
  guchar bytes[TOKEN_BYTES];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system has no random numbers to give");

  return g_strdelimit (g_strdelimit (g_base64_encode (bytes, sizeof bytes), "+", '-'), "/", '_');
}

SandLink *
sand_server_ensure_link (SandServer *self, const char *id)
{
  SandLink *link = g_hash_table_lookup (self->links, id);

  if (link == NULL)
    {
      link = sand_link_new (self, id);
      g_hash_table_insert (self->links, link->id, link);
    }

  return link;
}

SandLink *
sand_server_lookup_link (SandServer *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), NULL);

  SandLink *link = id != NULL ? g_hash_table_lookup (self->links, id) : NULL;

  return link != NULL && link->in_use ? link : NULL;
}

/* It takes as long however much of a guess is right. */
static gboolean
tokens_match (const char *token, const char *guess)
{
  gsize length = strlen (token);
  volatile guchar difference = 0;

  if (strlen (guess) != length)
    return FALSE;

  for (gsize i = 0; i < length; i++)
    difference |= token[i] ^ guess[i];
  return difference == 0;
}

SandLink *
sand_server_find_link (SandServer *self, const char *token)
{
  SandLink *link, *found = NULL;
  GHashTableIter iter;

  for (g_hash_table_iter_init (&iter, self->links); g_hash_table_iter_next (&iter, NULL, (gpointer *) &link);)
    if (link->in_use && link->token != NULL && tokens_match (link->token, token))
      found = link;

  return found;
}

gboolean
sand_server_is_unseated (SandServer *self, const char *token)
{
  gboolean found = FALSE;

  for (guint i = 0; i < self->unseated->len; i++)
    found |= tokens_match (self->unseated->pdata[i], token);
  return found;
}

GListModel *
sand_server_get_seats (SandServer *self)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), NULL);

  return G_LIST_MODEL (self->seats);
}

void
sand_server_follow_seats (SandServer *self)
{
  g_autoptr (GPtrArray) seats =
    sand_view_dup_seats (sand_link_get_view (sand_server_lookup_link (self, SAND_UMPIRE_LINK)));
  g_autoptr (GPtrArray) links = g_ptr_array_new ();
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->seats));
  gboolean differs = n_old != seats->len;

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];
      SandLink *link = sand_server_ensure_link (self, seat->id);

      /* A side may have taken one of the two names that no seat can. */
      if (link->in_use && link->side == NULL)
        continue;

      sand_link_set_seat (link, seat);
      g_ptr_array_add (links, link);
    }

  for (guint i = 0; i < n_old; i++)
    {
      g_autoptr (SandLink) old = g_list_model_get_item (G_LIST_MODEL (self->seats), i);

      differs |= i >= links->len || links->pdata[i] != old;
      if (!g_ptr_array_find (links, old, NULL))
        sand_link_set_seat (old, NULL);
    }

  if (differs)
    g_list_store_splice (self->seats, 0, n_old, links->pdata, links->len);
}

void
sand_server_refresh_links (SandServer *self)
{
  GHashTableIter iter;
  gpointer link;

  for (g_hash_table_iter_init (&iter, self->links); g_hash_table_iter_next (&iter, NULL, &link);)
    sand_link_refresh (link);
}

/* It is read from the table's view, so that no secret can end a phase. */
const char *
sand_server_get_phase (SandServer *self)
{
  SAND_SPEAK (sand_lookup_language ("en"));
  g_autoptr (SandPrompt) prompt = NULL;
  SandView *table;

  if (self->phase != NULL)
    return self->phase;

  table = sand_link_get_view (sand_server_lookup_link (self, SAND_TABLE_LINK));
  prompt = sand_prompt_new (table);
  self->phase = g_strdup_printf (
    "%d %d %d %s %s %s", sand_view_get_int (table, sand_view_get_game (table), KEY_TURN), prompt->phase,
    prompt->card, prompt->side != NULL ? sand_get_id (prompt->side) : "",
    prompt->piece != NULL ? sand_get_id (prompt->piece) : "",
    prompt->phases == NULL && prompt->side == NULL && prompt->headline != NULL ? prompt->headline : "");
  return self->phase;
}
