/* A rule's number as a small tag, such as “B6 · Stand-in”, which opens the rule's text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

/* NULL for no citation. */
GtkWidget *sand_citation_tag_new (const char *citation);
