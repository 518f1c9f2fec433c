/* A link follows its player into the next game, a battle or a copy, so a token that is revoked in one game
 * must end in the others, whenever they are next served. Each leaves an empty file named for its digest.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-private-file.h"
#include "sand-server-private.h"

static char *
dup_path (const char *token)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);

  return g_build_filename (g_get_user_data_dir (), "sandtable", "revoked", name, NULL);
}

void
sand_token_revoke (const char *token)
{
  g_autofree char *path = dup_path (token);
  g_autoptr (SandPrivateFile) file = sand_private_file_new (path);

  sand_private_file_write_now (file, g_strdup (""), NULL);
}

static void
drop_if_revoked (gpointer id, gpointer data, gpointer unused)
{
  SandLink *link = data;
  g_autofree char *path = link->token != NULL ? dup_path (link->token) : NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    g_clear_pointer (&link->token, g_free);
}

void
sand_server_drop_revoked_tokens (SandServer *self)
{
  g_hash_table_foreach (self->links, drop_if_revoked, NULL);
}
