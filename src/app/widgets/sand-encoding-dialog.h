/* Asks which encoding a file is in, and shows how its text would read in each.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-words.h"

G_BEGIN_DECLS

#define SAND_TYPE_ENCODING_DIALOG (sand_encoding_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandEncodingDialog, sand_encoding_dialog, SAND, ENCODING_DIALOG, AdwWindow)

/* Those that are offered, each labelled with its script or region. */
extern const SandChoice sand_encodings[];

/* Called only if one was chosen. */
typedef void (*SandEncodingChosen) (GtkWindow *parent, const char *source, const char *encoding);

/* If @error is a SAND_ENCODING_ERROR, asks about its file and returns TRUE. @source is whatever was being
 * opened, and is handed back. */
gboolean
sand_ask_for_encoding (GtkWindow *parent, const GError *error, const char *source, SandEncodingChosen chosen);

G_END_DECLS
