/* Makes paper off the main thread. It works from a copy of the game as it stood, so play can neither
 * disturb it nor be held up by it. Its jobs take turns, and it keeps the pages that it last set.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#include "sand-formats.h"
#include "sand-paper.h"

#define SAND_TYPE_PRESS (sand_press_get_type ())
G_DECLARE_FINAL_TYPE (SandPress, sand_press, SAND, PRESS, GObject)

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

SandPress *sand_press_new (SandSave *save);
/* Takes @scenario, and rolls none of its dice. */
SandPress *sand_press_new_for_scenario (SandScenario *scenario);

/* The image is as large as fits in @room, which is in pixels. */
void sand_press_preview_async (SandPress *self,
                               const SandPaperOrder *order,
                               SandReader reader,
                               guint page,
                               SandPoint room,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer data);
SandPreview *sand_press_preview_finish (SandPress *self, GAsyncResult *result, GError **error);
void sand_preview_free (SandPreview *self);

/* As sand_paper_export(). */
void sand_press_export_async (SandPress *self,
                              const SandPaperOrder *order,
                              SandReader reader,
                              const char *path,
                              GAsyncReadyCallback callback,
                              gpointer data);
gboolean sand_press_export_finish (SandPress *self, GAsyncResult *result, GError **error);

/* For a printer, on the calling thread: a page of the order that was last previewed. Cairo may go on reading
 * it until @cr's surface is finished, so ask for no preview before then. */
void sand_press_draw (SandPress *self, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPreview, sand_preview_free)
