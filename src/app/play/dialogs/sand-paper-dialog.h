/* Print and Export: a choice of paper and of its reader, with a preview of each page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-formats.h"

#define SAND_TYPE_PAPER_DIALOG (sand_paper_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandPaperDialog, sand_paper_dialog, SAND, PAPER_DIALOG, AdwWindow)

/* Its papers are of the game as it stands now. */
GtkWindow *sand_paper_dialog_new (SandSave *save);
/* Its papers have blanks for whatever is rolled at the start. Takes @scenario; @game is any game of it. */
GtkWindow *sand_paper_dialog_new_for_scenario (SandScenario *scenario, SandGame *game);
