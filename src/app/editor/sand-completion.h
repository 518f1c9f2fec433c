/* Offers the keys, keywords and ids that fit at the cursor, each with its description.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_COMPLETION (sand_completion_get_type ())
G_DECLARE_FINAL_TYPE (SandCompletion, sand_completion, SAND, COMPLETION, GObject)

SandCompletion *sand_completion_new (SandDocument *document);

G_END_DECLS
