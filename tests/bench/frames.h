/* Timing the frames of a window, and the floor that they are held against.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "bench.h"

#define BENCH_WIDTH 1366
#define BENCH_HEIGHT 768

/* Does the work of one frame, counted from 0. */
typedef void (*BenchMove) (gpointer data, int frame);

/* The window that the benchmark draws in, now showing @child, on which the caller keeps a reference. */
void bench_show (GtkWidget *child);
/* The time of each of @n_frames, in milliseconds: from before @move runs until the display has the picture.
 */
GArray *bench_time_frames (GtkWidget *widget, BenchMove move, gpointer data, int n_frames);
/* Runs the main loop for so many milliseconds. */
void bench_rest (guint milliseconds);

/* A frame of the same window showing one texture, at the median. */
extern const BenchProbe bench_floor_frame;
/* The same at the 95th percentile. */
extern const BenchProbe bench_slow_floor_frame;
