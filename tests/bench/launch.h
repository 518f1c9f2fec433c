/* Starting a program, and measuring it at its first frame.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "bench.h"

typedef struct
{
  const char *program, *argument;
  const char *widget; /* the type whose first frame is awaited */
  double milliseconds, megabytes;
} Launch;

/* Probes whose data is a Launch. */
double bench_launch_time (gpointer data);
double bench_launch_memory (gpointer data);
