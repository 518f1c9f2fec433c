/* What the parts of a document share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-document.h"

typedef struct _SandDocumentJob SandDocumentJob;

struct _SandDocument
{
  GObject parent_instance;

  GtkTextBuffer *buffer;
  SandParsedScenario *reading, *parsed;
  guint edition;      /* counts changes to the text… */
  guint edition_read; /* …and the one that @reading is of */
  guint reading_timeout;
  char *text; /* the buffer's, if it has been asked for since it changed */
  SandScene *scene;

  GQueue edits;         /* that have yet to reach the text */
  SandDocumentJob *job; /* the reading that is being made */
  gboolean working;     /* on the queue, further up the stack */
  gboolean was_busy;    /* so the panes must be told when it is not */

  SandDocument *rule_set; /* the shared one that it names, once that has been opened */
  char *rule_set_path, *rule_set_text;

  SandSave *trial; /* that waits for the window */
  GPtrArray *selection;
  int terrain;
  guint n_selections; /* that the author has made */

  char *path;
  const char *encoding; /* interned; of its file or its rule set, for as long as that is not UTF-8 */
  char *draft_key;      /* names the draft's files */
  char *saved_text;     /* what the file held, or what a new one began with */
  char *base;           /* the checksum of the version that the edits began from; NULL until it is needed */
  gboolean typing_kept; /* the draft holds a field's typing, and not the buffer's text */
  gboolean outdated;
  GFileMonitor *monitor;
  char *stamp; /* of the file when it was last looked at again, or NULL */
  GThreadPool *drafting;
  guint draft_timeout;
  gboolean draft_failed; /* atomic */

  GHashTable *pictures; /* by name, so that undo can bring an earlier one back */
  GRefString *embedded; /* the last that was embedded */
};

/* It must adopt a reading before it is used. */
SandDocument *sand_document_new_unread (const char *text, const char *picture);
/* Takes @reading, which is of the text as it stands, and selects the pieces with the ids in @added, if any.
 */
void sand_document_adopt (SandDocument *self, SandParsedScenario *reading, GPtrArray *added);
/* The same for a reading of another text, which becomes this one's. It borrows @revised. */
void sand_document_take_revised (SandDocument *self, SandParsedScenario *revised, GPtrArray *added);

/* Starts on whatever is waiting: a reading of the text, or the next edit. */
void sand_document_work (SandDocument *self);
void sand_document_read_now (SandDocument *self);
void sand_document_stop_work (SandDocument *self);
GPtrArray *sand_document_dup_selected_ids (SandDocument *self);

/* It lasts until the text changes. */
const char *sand_document_peek_text (SandDocument *self);
char *sand_document_dup_text (SandDocument *self);
/* Changes only what differs, as one step to undo. */
void sand_document_set_text (SandDocument *self, const char *text);

void sand_document_schedule_draft (SandDocument *self);
/* Takes @edited, whose text becomes the draft. */
void sand_document_draft_edit (SandDocument *self, SandYamlEditor *edited);
/* What was left unsaved of the file at @path, or NULL. On any thread. */
SandScenario *sand_document_load_draft (const char *path);
/* Call it once the draft of the document's file has been taken. */
void sand_document_check_base (SandDocument *self);
/* Whether @path is itself a draft, which has no file. */
gboolean sand_document_is_draft_path (const char *path);
/* Makes a new document that of the file or draft at @path. */
void sand_document_settle (SandDocument *self, const char *path);
/* Changes the text, and the picture if @scenario embeds one. */
void sand_document_take_text (SandDocument *self, const SandScenario *scenario);

/* Starts to open the rule set that the latest reading names, if that is another. */
void sand_document_follow_rule_set (SandDocument *self);
/* Has the scenario keep the rule set that it has now, when it is saved through the portal as @path. */
void sand_document_pass_on_rule_set (SandDocument *self, const char *path);

void sand_document_init_pictures (SandDocument *self);
/* Takes @data, which may be NULL, as the picture that the file embeds. */
void sand_document_reset_pictures (SandDocument *self, const char *data);
/* Lends the game its picture, or starts to load that. */
void sand_document_show_picture (SandDocument *self);
/* From now on, one that came from a file beside it is saved with the text. */
void sand_document_embed_picture (SandDocument *self);
/* The base64 to save with the text, or NULL. With @always, even one that is in a file beside it. */
GRefString *sand_document_get_picture_data (SandDocument *self, gboolean always);
