/* Real key presses, sent through the display to a window, and how long each one waits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "frames.h"

typedef struct
{
  GtkWidget *window;
  GArray *waits; /* for each key, in milliseconds: from its arrival until the display has the next picture */
  gboolean released, painted;
} BenchKeyboard;

/* Gives the keyboard to @window, which must be the only one on the display. The caller frees the waits. */
void bench_keyboard_init (BenchKeyboard *self, GtkWidget *window);
/* @key is named as xdotool names it: "Return", "alt+a". */
void bench_keyboard_press (BenchKeyboard *self, const char *key);
/* Presses a key for each character. */
#define bench_keyboard_type(self, ...) bench_keyboard_take_text (self, g_strdup_printf (__VA_ARGS__))
void bench_keyboard_take_text (BenchKeyboard *self, char *text);

/* Runs a program to its end, which must be a success, and gives what it printed. */
char *bench_run (const char *const *argv);
