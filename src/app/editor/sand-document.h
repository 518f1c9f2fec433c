/* A scenario that is being edited: its text, its latest reading, its selection and its file. The editor's
 * panes share one, and speak to each other only through it. The text buffer's undo history is the only one.
 *
 * Signals: "read", after each new reading; "selection-changed", with whether it came from the text;
 * "standing-changed", when it is saved, changed or found to differ from its file; "flush", for the
 * panes to hand in what is being typed; "is-held", to which a pane answers TRUE while a new reading would
 * upset a drag; and "notice", with a sentence.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtksourceview/gtksource.h>

#include "sand-formats.h"
#include "sand-import-result.h"
#include "sand-scenario-edit.h"
#include "sand-scene.h"

G_BEGIN_DECLS

#define SAND_TYPE_DOCUMENT (sand_document_get_type ())
G_DECLARE_FINAL_TYPE (SandDocument, sand_document, SAND, DOCUMENT, GObject)

/* One with no file yet. @picture is base64, or NULL. */
SandDocument *sand_document_new (const char *text, const char *picture);
/* @source is a path or a shipped scenario's name, which gives a copy. Changes that were never saved come
 * back. @encoding is as for sand_scenario_load(). */
void sand_document_open_async (const char *source,
                               const char *encoding,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer data);
/* The @source that it was called with. */
const char *sand_document_open_get_source (GAsyncResult *result);
/* One with no file, of a game's scenario: as it began, or as the game now stands. */
void sand_document_open_game_async (SandSave *save,
                                    gboolean as_it_stands,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer data);
SandDocument *sand_document_open_finish (GAsyncResult *result, GError **error);

GtkTextBuffer *sand_document_get_buffer (SandDocument *self);
/* The latest reading, and the latest that had no errors, with its game. Those two are NULL if none has. */
SandParsedScenario *sand_document_get_reading (SandDocument *self);
SandParsedScenario *sand_document_get_parsed (SandDocument *self);
SandGame *sand_document_get_game (SandDocument *self);
gboolean sand_document_is_broken (SandDocument *self);
/* Whether the text is as it was when it was last read, and has no errors. */
gboolean sand_document_is_read (SandDocument *self);
/* The one that holds a club's rules: itself, or a shared rule set's. NULL for a built-in game, and until a
 * shared one has been opened, when "read" comes again. */
SandDocument *sand_document_get_rule_set (SandDocument *self);
/* The name of a shared one that the author must point out, or NULL; and his answer, which is remembered. */
const char *sand_document_get_missing_rule_set (SandDocument *self);
void sand_document_choose_rule_set (SandDocument *self, const char *path);
/* The title of the shipped rule set that it names, or NULL; and writing that into it, as one step to undo. */
char *sand_document_dup_shipped_rules_title (SandDocument *self);
void sand_document_copy_shipped_rules (SandDocument *self);
/* The game's counters, if a worker has made them and nobody has taken them yet. */
SandScene *sand_document_steal_scene (SandDocument *self);
/* Waits for every edit, and takes in any typing, in the text or in a field. FALSE, after a notice, if the
 * text has errors. */
gboolean sand_document_catch_up (SandDocument *self);

/* Makes an edit's changes. The pieces that were selected when it was asked for, and its path, have been
 * followed through the edits before it. */
typedef void SandEditFunc (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data);

typedef struct
{
  SandEditFunc *make;
  const char *path; /* optional. If an earlier edit removes it, this one is dropped. */
  gpointer data;
  GDestroyNotify free_data;
  /* Optional. Without it, a refusal is a notice. */
  void (*done) (SandDocument *document, const GError *refusal, gpointer data);
} SandEditRequest;

/* Edits are made in the order asked, each as one step to undo, which selects any pieces that it adds. In a
 * short text that is before this returns; in a long one, a worker does it. */
void sand_document_edit (SandDocument *self, SandEditRequest request);
/* These take their turn among the edits. */
void sand_document_undo (SandDocument *self);
void sand_document_redo (SandDocument *self);
/* Whether any edit has yet to reach the text. "standing-changed" follows it. */
gboolean sand_document_is_busy (SandDocument *self);
/* Waits until none has. */
void sand_document_finish_edits (SandDocument *self);
/* Carries out an import that was read against the present text, as one step to undo, and selects the pieces
 * that it adds. No other thread may use the nodes of @result meanwhile. */
void sand_document_import_async (SandDocument *self,
                                 SandImportResult *result,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
gboolean sand_document_import_finish (SandDocument *self, GAsyncResult *result, GError **error);
void sand_document_notify (SandDocument *self, const char *sentence);

/* The selection is some pieces, or one feature of the terrain by its index, or -1. */
GPtrArray *sand_document_get_selection (SandDocument *self);
int sand_document_get_terrain (SandDocument *self);
void sand_document_select (SandDocument *self, GPtrArray *pieces, int terrain);
/* Selects whatever is written at a place, counted from 1. */
void sand_document_select_at (SandDocument *self, guint line, guint column);

/* NULL until it has been saved. */
const char *sand_document_get_path (SandDocument *self);
gboolean sand_document_is_modified (SandDocument *self);
/* Whether another program has changed the file while there were changes here too. */
gboolean sand_document_is_outdated (SandDocument *self);
/* Takes in any such change, here or in its rule set, that no file monitor has told of. */
void sand_document_look_again (SandDocument *self);
/* It never writes over another program's changes: that is G_IO_ERROR_WRONG_ETAG. */
gboolean sand_document_save (SandDocument *self, const char *path, GError **error);
/* Saves to its own file all the same, once what that holds has been kept as a draft. */
gboolean sand_document_overwrite (SandDocument *self, GError **error);
/* Goes back to what the file holds, or to how a new one began, as a step that can be undone. If it is
 * outdated, its own version is first kept as a draft. */
void sand_document_revert (SandDocument *self);
/* Has the draft hold what @request would make of the scenario, for a field that is still being typed in. */
void sand_document_keep_typing (SandDocument *self, SandEditRequest request);
/* Waits until the draft is on the disk. */
gboolean sand_document_flush (SandDocument *self, GError **error);
/* The paths of the drafts and scenarios that have been edited here, latest first. */
GPtrArray *sand_list_own_scenarios (void);

/* Loads a picture off the main thread, and then embeds it. */
void sand_document_choose_picture (SandDocument *self, const char *path);
/* For the selected pieces. */
void sand_document_choose_piece_picture (SandDocument *self, const char *path);
void sand_document_remove_piece_picture (SandDocument *self);
/* Why the map's picture cannot be shown, or NULL. */
const char *sand_document_get_picture_fault (SandDocument *self);

/* The text as it was last checked, with its picture. */
SandScenario *sand_document_dup_scenario (SandDocument *self);
/* A new game of the text as it stands; NULL after a notice. */
SandSave *sand_document_try (SandDocument *self);
/* Has the window of @widget show @trial, by raising "win.try", whose handler takes it from the document. */
void sand_document_show_trial (SandDocument *self, SandSave *trial, GtkWidget *widget);
SandSave *sand_document_steal_trial (SandDocument *self);

G_END_DECLS
