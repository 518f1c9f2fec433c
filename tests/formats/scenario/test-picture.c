/* The picture under a map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gstdio.h>

#include "sand-image-size.h"
#include "sand-scenario-picture.h"
#include "sand-test.h"

#define TEXT(file) "title: T\nrules: bundok\nsides: [{id: a}]\nmap: {picture: {file: " file "}}\n"

static char *
dup_picture (const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 40, 30);
  g_autofree char *bytes = NULL;
  gsize size;

  gdk_pixbuf_fill (pixbuf, 0x336699ff);
  gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, type, NULL, NULL);
  return g_base64_encode ((guchar *) bytes, size);
}

static const char *
get_data (SandGame *game)
{
  return sand_get_text (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE_DATA);
}

static void
test_a_saved_game_embeds_a_neighbouring_picture (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml"), *beside = test_path ("map.png"),
                  *kept = test_path ("a.sandtable"), *data = dup_picture ("png");
  g_autoptr (GBytes) bytes = sand_image_from_base64 (data);
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandGame) game = NULL;
  g_autoptr (SandSave) save = NULL;

  g_file_set_contents (beside, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL);
  g_assert_true (sand_scenario_save (path, TEXT ("map.png"), NULL, NULL));
  scenario = sand_scenario_load (path, NULL, NULL);
  game = test_start (scenario, 1);
  save = sand_save_new (game, scenario);
  g_assert_true (sand_save_move (save, kept, FALSE, NULL));
  g_clear_object (&save);
  g_unlink (beside);
  save = sand_save_open (kept, SAND_SAVE_READ, NULL);
  g_assert_cmpstr (get_data (sand_save_get_game (save)), ==, data);
}

static void
test_only_the_scenarios_own_folder_is_read (void)
{
  g_autofree char *path = test_path ("inner/a.scenario.yaml"), *outside = test_path ("map.svg");
  g_autofree char *problems = test_problems (TEXT ("gone.png"));

  g_file_set_contents (outside, "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>", -1, NULL);
  g_assert_null (sand_picture_load_beside (path, "../map.svg", NULL));
  g_assert_null (sand_picture_load_beside (path, outside, NULL));
  assert_contains (problems, "test:4:16: warning: The map is drawn without its picture.");
}

static void
test_an_embedded_picture_counts_apart_from_the_text (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml"), *data = dup_picture ("jpeg"),
                  *padding = g_strnfill (SAND_MAX_TEXT, 'A');
  g_autofree char *large = g_strconcat (g_strdelimit (data, "=", 'A'), padding, NULL);
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandGame) game = NULL;

  g_assert_true (sand_scenario_save (path, TEXT ("map.jpg"), large, NULL));
  scenario = sand_scenario_load (path, NULL, NULL);
  g_assert_cmpstr (sand_scenario_get_text (scenario), ==, TEXT ("map.jpg"));
  game = test_start (scenario, 1);
  g_assert_true (g_str_equal (get_data (game), large));
}

static void
test_a_drawing_is_decoded_at_the_size_asked_for (void)
{
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'>"
                            "<rect width='4' height='3' fill='#336699'/></svg>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (svg, sizeof svg - 1);
  g_autoptr (GdkPixbuf) pixbuf = sand_image_decode (bytes, 400, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (pixbuf), ==, 400);
  g_assert_cmpint (gdk_pixbuf_get_height (pixbuf), ==, 300);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (pixbuf), 3, "\x33\x66\x99", 3);
}

static void
test_a_picture_that_claims_a_huge_size_is_refused (void)
{
  static const char png[] =
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30\x08\x02\0\0\0\xe9\x45\x6f\xed\0\0\0\x10IDAT\x78\x9c";
  static const char jpeg[] = "\xff\xd8\xff\xe0\0\x04\0\0\xff\xc0\0\x11\x08\x75\x30\x75\x30\x03";
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='20000' height='20000'/>";
  /* A WebP is 16,383 pixels each way at most, unless it has a canvas. */
  static const char lossy[] = "RIFF\x20\0\0\0WEBPVP8 \x14\0\0\0\x50\x03\0\x9d\x01\x2a\xff\x3f\xff\x3f";
  static const char lossless[] = "RIFF\x20\0\0\0WEBPVP8L\x14\0\0\0\x2f\xfe\xbf\xff\x0f";
  static const char canvas[] = "RIFF\x20\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2f\x75\0\x2f\x75\0";
  g_autofree char *scan = g_base64_encode ((const guchar *) png, sizeof png);
  g_autofree char *traced = g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'>"
                                             "<image href='data:image/png;base64,%.8s&#10;%s'/></svg>",
                                             scan, scan + 8);
  const struct
  {
    const char *bytes;
    gsize size;
  } pictures[] = { { jpeg, sizeof jpeg },      { png, sizeof png },           { svg, sizeof svg - 1 },
                   { lossy, sizeof lossy },    { lossless, sizeof lossless }, { canvas, sizeof canvas },
                   { traced, strlen (traced) } };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *data = g_base64_encode ((const guchar *) pictures[i].bytes, pictures[i].size);
      g_autofree char *text = sand_picture_attach (TEXT ("x"), data), *problems = test_problems (text);

      assert_contains (problems, "error: The picture is too large: the limit is 64 MiB and 150 megapixels.");
    }
}

static void
test_each_sort_of_webp_is_read (void)
{
  /* 40 by 30 in #336699: lossy, lossless, and half transparent. */
  static const char *const pictures[] = {
    ("UklGRkYAAABXRUJQVlA4IDoAAABQAwCdASooAB4APpFGnkslo6KhpWgAsBIJZwDDYoAAK/fDcAD+6zb/2pgkjIA/0K"
     "NlEnlkgVeENgAA"),
    ("UklGRh4AAABXRUJQVlA4TBEAAAAvJ0AHAAdQs840s/+BiOh/AAA="),
    ("UklGRmoAAABXRUJQVlA4WAoAAAAQAAAAJwAAHQAAQUxQSAoAAAABB1DAiAhERP8DVlA4IDoAAABQAwCdASooAB4APp"
     "FGnkslo6KhpWgAsBIJZwDDYoAAK/fDcAD+6zb/2pgkjIA/0KNlEnlkgVeENgAA")
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (GBytes) bytes = sand_image_from_base64 (pictures[i]);
      SandImageSize size = sand_webp_get_size (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autoptr (GdkPixbuf) pixbuf = sand_image_decode (bytes, 0, NULL);

      g_assert_cmpuint (size.width, ==, 40);
      g_assert_cmpuint (size.height, ==, 30);
      g_assert_cmpint (gdk_pixbuf_get_width (pixbuf), ==, 40);
      g_assert_cmpfloat_with_epsilon (gdk_pixbuf_read_pixels (pixbuf)[2], 0x99, 4);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/picture/a-saved-game-embeds-a-neighbouring-picture",
                   test_a_saved_game_embeds_a_neighbouring_picture);
  g_test_add_func ("/picture/only-the-scenarios-own-folder-is-read",
                   test_only_the_scenarios_own_folder_is_read);
  g_test_add_func ("/picture/an-embedded-picture-counts-apart-from-the-text",
                   test_an_embedded_picture_counts_apart_from_the_text);
  g_test_add_func ("/picture/each-sort-of-webp-is-read", test_each_sort_of_webp_is_read);
  g_test_add_func ("/picture/a-drawing-is-decoded-at-the-size-asked-for",
                   test_a_drawing_is_decoded_at_the_size_asked_for);
  g_test_add_func ("/picture/a-picture-that-claims-a-huge-size-is-refused",
                   test_a_picture_that_claims_a_huge_size_is_refused);
  return g_test_run ();
}
