/* Finding the Latin letter on a key.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-latin-key.h"

/* The second legend on such keyboards, for when no Latin layout is installed. Each row has its first code. */
static const struct
{
  guint code;
  const char *letters;
} legends[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,." } };

static guint
find_latin (guint code)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keys = NULL;
  int count = 0;

  gdk_display_map_keycode (gdk_display_get_default (), code, &places, &keys, &count);
  for (int i = 0; i < count; i++)
    if (places[i].level == 0 && keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z)
      return keys[i];

  for (guint i = 0; i < G_N_ELEMENTS (legends); i++)
    if (code >= legends[i].code && code - legends[i].code < strlen (legends[i].letters))
      return (guchar) legends[i].letters[code - legends[i].code];
  return 0;
}

guint
sand_key_to_latin (guint key, guint code)
{
  gunichar letter = gdk_keyval_to_unicode (key);
  gboolean foreign = (g_unichar_isalpha (letter) || g_unichar_ismark (letter))
                     && g_unichar_get_script (letter) != G_UNICODE_SCRIPT_LATIN;
  guint latin = foreign ? find_latin (code) : 0;

  if (latin == 0)
    return key;
  return g_unichar_isupper (letter) ? gdk_keyval_to_upper (latin) : latin;
}
