/* What each program does first.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <locale.h>
#include <signal.h>

#include "sand-formats.h"

/* A program that is not installed lies two folders down in the build folder, whose "po" has the catalogues.
 */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program != NULL
      && (g_str_has_suffix (program, "/src/app/sandtable")
          || g_str_has_suffix (program, "/src/cli/sandtable-cli")))
    return g_canonicalize_filename ("../../../po", program);

  return g_strdup (LOCALEDIR);
}

void
sand_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A limit on the size of files should be a failed write, like any other. */
  signal (SIGXFSZ, SIG_IGN);
}
