/* The pages of the manual, and the links between them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-manual.h"

#include <glib/gi18n.h>

#include "sand-files.h"
#include "sand-widgets.h"
#include "sand-words.h"

/* Each is in data/sandtable.gresource.xml too. */
static SandManualPage pages[] = {
  { .name = "umpiring", .part = N_ ("Umpiring") },
  { .name = "large-battle" },
  { .name = "phones" },
  { .name = "paper" },
  { .name = "carry-over" },
  { .name = "accessibility" },
  { .name = "games/bundok", .part = N_ ("The Games") },
  { .name = "games/rebellion" },
  { .name = "games/delhi" },
  { .name = "games/prison" },
  { .name = "games/campaign" },
  { .name = "games/quick-battle" },
  { .name = "games/ancients" },
  { .name = "games/horse-and-musket" },
  { .name = "games/kriegsspiel" },
  { .name = "games/platoon" },
  { .name = "games/operational" },
  { .name = "scenarios", .part = N_ ("Scenarios and Rules") },
  { .name = "importing" },
  { .name = "playtest" },
  { .name = "custom-rules" },
  { .name = "rule-recipes" },
  { .name = "grids" },
  { .name = "rule-language", .part = N_ ("Reference") },
  { .name = "rule-sequence" },
  { .name = "scenario-reference" },
  { .name = "command-line" },
  { .name = "formats" },
};

/* Headings and anchors come to the same stem, once neither has apostrophes or stops. */
static char *
dup_link (const char *page, const char *heading)
{
  g_autoptr (GString) words = g_string_new (heading);
  g_autofree char *stem = NULL;

  g_string_replace (words, "'", "", 0);
  g_string_replace (words, "’", "", 0);
  g_string_replace (words, ".", "", 0);
  stem = sand_words_to_stem (words->str, "");
  return g_strconcat (page, "#", stem, NULL);
}

static SandManualSection *
add_section (SandManualPage *page, const char *heading)
{
  SandManualSection *section = g_new (SandManualSection, 1);
  GString *title = g_string_new (heading + strspn (heading, "# "));

  g_string_replace (title, "`", "", 0);
  *section = (SandManualSection){ .link = dup_link (page->name, title->str), .text = g_string_new (NULL) };
  section->title = g_string_free (title, FALSE);
  g_ptr_array_add (page->sections, section);
  return section;
}

static void
read_page (SandManualPage *page)
{
  g_autofree char *file = g_strconcat (page->name, ".md", NULL);
  g_autofree char *text = sand_text_load_shipped (file);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  SandManualSection *section = NULL;
  gboolean fenced = FALSE;

  page->sections = g_ptr_array_new ();
  page->length = strlen (text);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      fenced ^= g_str_has_prefix (lines[i], "```");
      if (!fenced && *lines[i] == '#')
        section = add_section (page, lines[i]);
      if (section != NULL)
        g_string_append_printf (section->text, "%s\n", lines[i]);
    }
}

const SandManualPage *
sand_manual_get_page (guint index)
{
  if (index >= G_N_ELEMENTS (pages))
    return NULL;

  if (pages[index].sections == NULL)
    read_page (&pages[index]);
  return &pages[index];
}

const SandManualPage *
sand_manual_find_page (const char *link)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_has_prefix (link, pages[i].name) && strcspn (link, "#") == strlen (pages[i].name))
      return sand_manual_get_page (i);
  return NULL;
}

const SandManualSection *
sand_manual_find_section (const char *link)
{
  const SandManualPage *page = sand_manual_find_page (link);
  const char *anchor = strchr (link, '#');
  g_autofree char *wanted = page != NULL && anchor != NULL ? dup_link (page->name, anchor) : NULL;

  for (guint i = 0; page != NULL && i < page->sections->len; i++)
    if (wanted == NULL || g_str_equal (((SandManualSection *) page->sections->pdata[i])->link, wanted))
      return page->sections->pdata[i];
  return NULL;
}

char *
sand_manual_resolve (const SandManualPage *from, const char *reference)
{
  const char *anchor = reference + strcspn (reference, "#");
  g_autofree char *file = g_strndup (reference, anchor - reference);
  g_autofree char *here = g_strconcat ("/docs/", from->name, NULL), *folder = g_path_get_dirname (here);
  g_autofree char *path = g_canonicalize_filename (file, folder);

  if (*file == '\0')
    return g_strconcat (from->name, anchor, NULL);
  if (!g_str_has_prefix (path, "/docs/") || !g_str_has_suffix (path, ".md"))
    return NULL;

  path[strlen (path) - strlen (".md")] = '\0';
  return sand_manual_find_page (path + strlen ("/docs/")) != NULL
           ? g_strconcat (path + strlen ("/docs/"), anchor, NULL)
           : NULL;
}

GPtrArray *
sand_manual_search (const char *typed)
{
  GPtrArray *found = g_ptr_array_new ();
  g_autofree char *folded = g_utf8_casefold (typed, -1);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  int n_by_title = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    for (guint j = 0; j < sand_manual_get_page (i)->sections->len; j++)
      {
        SandManualSection *section = pages[i].sections->pdata[j];
        g_autofree char *text = g_ascii_strdown (section->text->str, -1);
        gboolean matches = TRUE;

        for (guint k = 0; matches && words[k] != NULL; k++)
          matches = strstr (text, words[k]) != NULL;
        if (matches)
          g_ptr_array_insert (found, sand_search_matches (typed, section->title) ? n_by_title++ : -1,
                              section);
      }
  return found;
}
