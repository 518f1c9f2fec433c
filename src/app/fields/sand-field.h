/* The control that edits a value of one described property, whatever its type. It changes no game: it shows
 * the value that it is given, and reports the value that the user asks for.
 *
 * Signals: "edited", with a borrowed SandValue, which is NULL to unset it; "typed", with the value that text
 * still being typed would give; and "rejected", with a sentence that says what is wrong with what was typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_FIELD (sand_field_get_type ())
G_DECLARE_FINAL_TYPE (SandField, sand_field, SAND, FIELD, AdwBin)

/* @game supplies the pieces and sides to choose from. It and @property must outlive the field. */
GtkWidget *sand_field_new (const SandProperty *property, const char *name, SandGame *game, gboolean editable);

/* Text that is being typed stays, unless the value differs from the last. */
void sand_field_set_value (SandField *self, SandValue *value);
/* Has it offer the pieces and sides of another game with the same rules. */
void sand_field_set_game (SandField *self, SandGame *game);
/* Offers only the pieces that suit the property as an argument of @request. */
void sand_field_set_request (SandField *self, SandRequest *request);
/* What it says while it has no value, or NULL for the usual words. */
void sand_field_set_hint (SandField *self, const char *hint);
/* Whether it needs a line to itself. */
gboolean sand_field_is_wide (SandField *self);

/* Reports what is still being typed. FALSE if that was rejected. */
gboolean sand_field_flush (SandField *self);
/* Whether the edit that it is now reporting came from the focus leaving it. */
gboolean sand_field_is_being_left (SandField *self);

/* Says what is wrong with the edit that it is reporting. Its text stays, to be mended. */
void sand_field_reject (SandField *self, const char *sentence);
/* Whether it holds text that has not been reported, or was rejected. */
gboolean sand_field_holds_typing (SandField *self);

/* Flushes whichever field of @widget's window is being typed in. Do it before any command. */
void sand_fields_flush (GtkWidget *widget);
/* Drops the unreported text of the fields within @widget, which are about to show something else. */
void sand_fields_discard (GtkWidget *widget);
