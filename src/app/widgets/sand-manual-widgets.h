/* The Markdown of the manual as widgets. It knows only as much as those pages use.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-manual.h"

/* A click on a link activates "help.go" with it. A @folded section is just a link to itself. */
GtkWidget *
sand_manual_section_new (const SandManualPage *page, const SandManualSection *section, gboolean folded);
