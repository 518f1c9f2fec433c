/* What differs between the oldest and the newest GTK and libadwaita that Sandtable is built on: mostly
 * dialogs. Every such choice is made here.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

/* Called only if a file was chosen. */
typedef void (*SandFileChosen) (GtkWindow *parent, GFile *file);
typedef void (*SandAnswered) (GtkWindow *parent, const char *response, gpointer data);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} SandResponse;

void sand_choose_file_to_open (GtkWindow *parent,
                               GtkFileFilter *filter,
                               const char *folder,
                               SandFileChosen chosen);
/* Offers the files that end in one of @suffixes, which are separated by spaces, under the name @sort. */
void sand_choose_file (GtkWindow *parent,
                       const char *title,
                       const char *sort,
                       const char *suffixes,
                       SandFileChosen chosen);
/* NULL, after an alert, for a file that has no path on this computer. */
const char *sand_file_get_local_path (GtkWindow *parent, GFile *file);
void sand_choose_file_to_save (GtkWindow *parent, const char *title, const char *name, SandFileChosen chosen);
/* Opens a file manager at the folder that holds @path. */
void sand_show_folder_of (GtkWindow *parent, const char *path);

/* @heading and @body are plain text. */
void sand_show_alert (GtkWindow *parent, const char *heading, const char *body);
/* @responses end with an empty row, and Escape gives the first. @answered is called exactly once. The
 * dialog is borrowed. */
GtkWindow *sand_ask (GtkWindow *parent,
                     const char *heading,
                     const char *body,
                     const SandResponse *responses,
                     SandAnswered answered,
                     gpointer data);
/* @credits are lines of plain text, ending with NULL. */
void sand_show_about (GtkWindow *parent, const char **credits);

/* The screen's pixels to one of the surface's. Older GTKs draw at a whole number, which the compositor
 * shrinks. */
double sand_surface_get_scale (GdkSurface *surface);
