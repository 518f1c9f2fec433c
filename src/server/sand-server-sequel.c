/* Taking the phones from one game into the next.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-next-game.h"
#include "sand-server-private.h"

static SandLink *
find_first_seat (SandServer *self, const char *side)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->seats)); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (G_LIST_MODEL (self->seats), i);

      if (g_strcmp0 (link->token_side, side) == 0)
        return link;
    }

  return NULL;
}

static const char *
get_side_id (SandLink *link)
{
  return link->side != NULL ? sand_get_id (link->side) : NULL;
}

/* The same seat's link on the same side or, in a campaign's battle, that of the side that fights; or NULL. */
static SandLink *
find_predecessor (SandLink *link, SandServer *former)
{
  SandLink *old = sand_server_lookup_link (former, link->id);

  if (link->side != NULL && sand_is_staged_battle (link->server->game)
      && !sand_is_staged_battle (former->game))
    return find_first_seat (former, sand_get_campaign_side (link->side));

  return old != NULL && g_strcmp0 (get_side_id (link), get_side_id (old)) == 0 ? old : NULL;
}

static void
inherit (gpointer id, gpointer data, gpointer former)
{
  SandLink *link = data, *old = link->in_use && link->token == NULL ? find_predecessor (link, former) : NULL;

  if (old == NULL || sand_server_find_link (link->server, old->token) != NULL)
    return;

  link->token = g_strdup (old->token);
  link->token_side = g_strdup (get_side_id (link));
  sand_link_set_mode (link, old->mode);
}

static void
note_unseated (gpointer id, gpointer data, gpointer server)
{
  SandServer *self = server;
  SandLink *old = data;

  if (old->in_use && sand_server_find_link (self, old->token) == NULL)
    g_ptr_array_add (self->unseated, g_strdup (old->token));
}

gboolean
sand_server_take_over (SandServer *self, SandServer *former, gboolean same_players, GError **error)
{
  g_return_val_if_fail (SAND_IS_SERVER (self) && !sand_server_is_running (self), FALSE);
  g_return_val_if_fail (SAND_IS_SERVER (former) && sand_server_is_running (former), FALSE);

  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (former->address);
  gboolean is_new = self->address == NULL;

  sand_server_stop (former);
  sand_server_write_file_now (former, NULL);
  if (is_new)
    {
      g_free (self->game_name);
      self->game_name = self->game == former->game ? g_strdup (former->game_name) : sand_dup_random_text ();
    }

  if (same_players)
    {
      g_hash_table_foreach (self->links, inherit, former);
      g_hash_table_foreach (former->links, note_unseated, self);
      for (guint i = 0; i < former->unseated->len; i++)
        g_ptr_array_add (self->unseated, g_strdup (former->unseated->pdata[i]));
    }

  return sand_server_start (self, address, is_new ? former->port : SAND_USUAL_PORT, error);
}
