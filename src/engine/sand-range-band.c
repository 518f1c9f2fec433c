/* Ranges given by their band.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static gboolean
begins (const char *word, const char *name, const char *translated)
{
  return *word != '\0'
         && (g_ascii_strncasecmp (word, name, strlen (word)) == 0
             || (g_unichar_isalpha (g_utf8_get_char (word)) && g_str_match_string (word, translated, FALSE)));
}

SandRangeBand
sand_range_band_find (const char *word)
{
  g_return_val_if_fail (word != NULL, SAND_BAND_NONE);

  if (begins (word, "close", C_ ("range", "close")) || g_ascii_strcasecmp (word, "short") == 0)
    return SAND_BAND_CLOSE;
  return begins (word, "long", C_ ("range", "long")) ? SAND_BAND_LONG : SAND_BAND_NONE;
}

SandValue *
sand_request_dup_band (SandRequest *request, const SandArgument *argument, SandRangeBand band)
{
  g_return_val_if_fail (request != NULL, NULL);

  SandReach reach;
  double range;

  if (argument->reach == NULL || band == SAND_BAND_NONE)
    return NULL;

  /* A gun that reaches whatever is in sight has no far edge, and one with a single band is close at half of
   * it. */
  reach = argument->reach (request);
  if (band == SAND_BAND_CLOSE)
    range = reach.short_range > 0 ? reach.short_range : reach.long_range / 2;
  else
    range = reach.long_range > 0 ? reach.long_range : 2 * reach.short_range;
  return range > 0 ? sand_property_fit (&argument->property, sand_value_new_number (range)) : NULL;
}

SandReach
sand_reach_of_actor (SandRequest *request)
{
  g_return_val_if_fail (request != NULL, ((SandReach){ 0 }));

  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  g_autoptr (SandView) view = sand_view_new_for_umpire (request->game);

  return piece != NULL ? sand_view_get_reach (view, piece) : (SandReach){ 0 };
}
