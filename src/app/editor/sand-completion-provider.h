/* Offers the keys, keywords and ids that fit at the cursor, each with its description.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_COMPLETION_PROVIDER (sand_completion_provider_get_type ())
G_DECLARE_FINAL_TYPE (SandCompletionProvider, sand_completion_provider, SAND, COMPLETION_PROVIDER, GObject)

SandCompletionProvider *sand_completion_provider_new (SandDocument *document);

G_END_DECLS
