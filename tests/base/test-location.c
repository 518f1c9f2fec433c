/* Files that come through the portal. A plain folder stands in for one of version 1.20, which tells each
 * file's place; tests/desktop uses the real one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "sand-location.h"
#include "sand-test.h"

/* @host may be NULL. Gives NULL if this file system cannot hold one. */
static char *
grant (const char *document, const char *host)
{
  g_autofree char *runtime = test_path ("run");
  g_autofree char *path = g_build_filename (runtime, "doc", document, NULL),
                  *folder = g_path_get_dirname (path);

  g_setenv ("XDG_RUNTIME_DIR", runtime, TRUE);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  if (host == NULL || setxattr (path, "user.document-portal.host-path", host, strlen (host), 0) == 0)
    return g_steal_pointer (&path);

  g_test_skip ("This file system has no extended attributes");
  return NULL;
}

static void
assert_shown_as (const char *path, const char *expected)
{
  g_autofree char *name = sand_file_dup_display_name (path);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_a_file_is_named_as_its_user_knows_it (void)
{
  g_autofree char *silent = grant ("1/ford.yaml", NULL), *told = grant ("2/ford.yaml", "/club/ford.yaml");

  assert_shown_as ("games/ford.yaml", "games/ford.yaml");
  assert_shown_as ("/run/flatpak/doc/3/ford.yaml", "ford.yaml");
  assert_shown_as (silent, "ford.yaml");
  if (told != NULL)
    assert_shown_as (told, "/club/ford.yaml");
}

static void
test_one_answer_serves_a_folder_while_its_file_lasts (void)
{
  g_autofree char *ford = grant ("1/ford.yaml", "/club/ford.yaml"),
                  *hill = grant ("2/hill.yaml", "/club/hill.yaml"),
                  *other = grant ("3/ford.yaml", "/other/ford.yaml"), *rules = grant ("4/rules.yaml", NULL),
                  *found = NULL;

  if (ford == NULL)
    return;

  g_assert_null (sand_file_dup_neighbour (ford, "rules.yaml"));
  g_assert_true (sand_file_remember_neighbour (ford, "rules.yaml", rules, NULL));
  g_assert_cmpstr (found = sand_file_dup_neighbour (hill, "rules.yaml"), ==, rules);
  g_assert_null (sand_file_dup_neighbour (other, "rules.yaml"));
  g_assert_null (sand_file_dup_neighbour (ford, "more-rules.yaml"));

  g_unlink (rules);
  g_assert_null (sand_file_dup_neighbour (ford, "rules.yaml"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/location/a-file-is-named-as-its-user-knows-it",
                   test_a_file_is_named_as_its_user_knows_it);
  g_test_add_func ("/location/one-answer-serves-a-folder-while-its-file-lasts",
                   test_one_answer_serves_a_folder_while_its_file_lasts);
  return g_test_run ();
}
