/* How often something may be done: so many times at once, and then so many a second.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* Zeroed, it allows the whole burst. */
typedef struct
{
  gint64 free_at; /* the monotonic time at which nothing that has been done will count any more */
} SandRate;

/* Counts one more, unless that would be too often. */
static inline gboolean
sand_rate_take (SandRate *self, int burst, int per_second)
{
  gint64 now = g_get_monotonic_time (), cost = G_USEC_PER_SEC / per_second;

  if (self->free_at + cost > now + burst * cost)
    return FALSE;

  self->free_at = MAX (self->free_at, now) + cost;
  return TRUE;
}
