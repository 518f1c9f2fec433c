/* A banner for leading news, to lie over a page. It goes by itself, and takes neither the focus nor a click.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_NEWS_BANNER (sand_news_banner_get_type ())
G_DECLARE_FINAL_TYPE (SandNewsBanner, sand_news_banner, SAND, NEWS_BANNER, AdwBin)

/* From now on it tells of each step that @view sees. */
void sand_news_banner_watch (SandNewsBanner *self, SandView *view);
