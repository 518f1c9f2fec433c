/* A battle on a large scanned map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "scenarios.h"

#define WIDTH 10000
#define HEIGHT 7500
/* In bytes. The rows overlap, since a program that is started later inherits this one's peak of memory. */
#define ROW_SHIFT 21

static void
write_scan (const char *path)
{
  const int n_bytes = 3 * WIDTH + ROW_SHIFT * HEIGHT;
  g_autofree guchar *bytes = g_malloc (n_bytes);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) scan = NULL;
  g_autoptr (GError) error = NULL;

  /* Grainy paper, with fine lines. */
  for (int i = 0; i < n_bytes; i++)
    bytes[i] = (i / 3 % 97 < 3 ? 60 : 230) - 15 * (i % 3) + g_rand_int_range (random, 0, 20);
  scan = gdk_pixbuf_new_from_data (bytes, GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT, ROW_SHIFT, NULL, NULL);
  if (!gdk_pixbuf_save (scan, path, "jpeg", &error, NULL))
    g_error ("%s", error->message);
}

char *
bench_write_scanned_battle (void)
{
  g_autofree char *scan = g_build_filename (g_get_home_dir (), "scan.jpg", NULL);
  char *path = g_build_filename (g_get_home_dir (), "scan.scenario.yaml", NULL);
  g_autoptr (GString) text = g_string_new ("title: Scan\nrules: bundok\nsides: [{id: red}, {id: blue}]\n"
                                           "map: {size: [400, 300], picture: {file: scan.jpg}}\npieces:\n");

  for (int i = 0; i < 2500; i++)
    g_string_append_printf (text, "  - {id: u%d, side: %s, kind: infantry, figures: 20, at: [%d, %d]}\n", i,
                            i < 1250 ? "red" : "blue", 4 + i % 50 * 8, 3 + i / 50 * 6);
  write_scan (scan);
  g_file_set_contents (path, text->str, -1, NULL);
  return path;
}
