/* Makes paper off the main thread. It works from a copy of the game as it stood, so play can neither
 * disturb it nor be held up by it. Its jobs take turns, and it keeps the pages that it last set.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#include "sand-formats.h"
#include "sand-paper.h"

#define SAND_TYPE_PAPER_WORKER (sand_paper_worker_get_type ())
G_DECLARE_FINAL_TYPE (SandPaperWorker, sand_paper_worker, SAND, PAPER_WORKER, GObject)

/* The other sides follow the first. */
typedef enum
{
  SAND_READER_UMPIRE,
  SAND_READER_TABLE,
  SAND_READER_FIRST_SIDE
} SandReader;

/* One page, as an image. */
typedef struct
{
  cairo_surface_t *image;
  SandPoint size; /* of the sheet, in points */
  guint n_pages;
} SandPreview;

SandPaperWorker *sand_paper_worker_new (SandSave *save);
/* Takes @scenario, and rolls none of its dice. */
SandPaperWorker *sand_paper_worker_new_for_scenario (SandScenario *scenario);

/* The image is as large as fits in @room, which is in pixels. */
void sand_paper_worker_preview_async (SandPaperWorker *self,
                                      const SandPaperOrder *order,
                                      SandReader reader,
                                      guint page,
                                      SandPoint room,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer data);
SandPreview *sand_paper_worker_preview_finish (SandPaperWorker *self, GAsyncResult *result, GError **error);
void sand_preview_free (SandPreview *self);

/* As sand_paper_export(). */
void sand_paper_worker_export_async (SandPaperWorker *self,
                                     const SandPaperOrder *order,
                                     SandReader reader,
                                     const char *path,
                                     GAsyncReadyCallback callback,
                                     gpointer data);
gboolean sand_paper_worker_export_finish (SandPaperWorker *self, GAsyncResult *result, GError **error);

/* For a printer, on the calling thread: a page of the order that was last previewed. Cairo may go on reading
 * it until @cr's surface is finished, so ask for no preview before then. */
void sand_paper_worker_draw (SandPaperWorker *self, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPreview, sand_preview_free)
