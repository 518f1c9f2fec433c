/* Serving the page's files.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-files.h"

#include "sand-catalogue-resources.h"
#include "sand-page-json.h"
#include "sand-web-resources.h"

#define PAGE_FOLDER "/sandtable/web"
#define CATALOGUE_FOLDER "/sandtable/catalogues"

static const char *const content_types[][2] = {
  { ".html", "text/html; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

/* The catalogues are built in, since a desktop installs only its own language's. NULL if there is none. */
static const SandLanguage *
load_language (const char *code)
{
  static GHashTable *loaded;
  g_autofree char *path = g_strdup_printf (CATALOGUE_FOLDER "/%s.mo", code);
  g_autoptr (GBytes) catalogue = g_resource_lookup_data (sand_catalogue_get_resource (), path, 0, NULL);

  if (catalogue == NULL && !g_str_equal (code, "en"))
    return NULL;

  code = g_intern_string (code);
  if (loaded == NULL)
    loaded = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (loaded, code))
    g_hash_table_insert (
      loaded, (gpointer) code,
      sand_language_new (code, catalogue != NULL ? g_bytes_get_data (catalogue, NULL) : NULL));
  return g_hash_table_lookup (loaded, code);
}

const SandLanguage *
sand_lookup_language (const char *code)
{
  const SandLanguage *language = code != NULL ? load_language (code) : NULL;

  return language != NULL ? language : load_language ("en");
}

const SandLanguage *
sand_find_language (SoupServerMessage *message)
{
  const char *header =
    soup_message_headers_get_list (soup_server_message_get_request_headers (message), "Accept-Language");
  GSList *wishes = header != NULL ? soup_header_parse_quality_list (header, NULL) : NULL;
  const SandLanguage *language = NULL;

  for (GSList *wish = wishes; wish != NULL && language == NULL; wish = wish->next)
    {
      g_autofree char *code = g_ascii_strdown (wish->data, (gssize) strcspn (wish->data, "-"));

      language = load_language (code);
    }

  soup_header_free_list (wishes);
  return language != NULL ? language : load_language ("en");
}

static GBytes *
load_file (const char *name)
{
  g_autofree char *path = g_strconcat (PAGE_FOLDER "/", name, NULL);

  return strchr (name, '/') == NULL ? g_resource_lookup_data (sand_web_get_resource (), path, 0, NULL) : NULL;
}

/* Translates the first text of each call of _() and ngettext() in @script. */
static void
put_words (SandNode *strings, const SandLanguage *language, const char *script)
{
  g_autoptr (GRegex) call =
    g_regex_new ("\\b(?:_|ngettext)\\(\\s*(['\"])((?:\\\\.|(?!\\1).)*)\\1", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (call, script, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *written = g_match_info_fetch (match, 2);
      g_autofree char *text = g_strcompress (written);
      const char *many, *one = sand_language_look_up (language, text, &many);
      SandNode *forms = many != NULL ? sand_put_list (strings, text) : NULL;

      if (forms == NULL)
        sand_put_text (strings, text, one);
      for (int i = 0; forms != NULL && i < 2; i++)
        sand_node_append (forms, sand_node_new_text (i == 0 ? one : many));
    }
}

static SandNode *
describe_words (const SandLanguage *language)
{
  g_auto (GStrv) names = g_resource_enumerate_children (sand_web_get_resource (), PAGE_FOLDER, 0, NULL);
  SandNode *node = sand_node_new_mapping (), *strings;

  sand_put_text (node, "language", sand_language_get_code (language));
  strings = sand_put_mapping (node, "strings");
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GBytes) script = g_str_has_suffix (names[i], ".js") ? load_file (names[i]) : NULL;

      if (script != NULL)
        put_words (strings, language, g_bytes_get_data (script, NULL));
    }

  return node;
}

gboolean
sand_reply_page_file (SoupServerMessage *message, const char *path)
{
  const char *name = g_str_equal (path, "/") ? "index.html" : path + (*path == '/');
  g_autoptr (GBytes) file = load_file (name);

  if (g_str_equal (name, "strings.json"))
    {
      sand_reply_json (message, SOUP_STATUS_OK, describe_words (sand_find_language (message)));
      return TRUE;
    }

  for (gsize i = 0; file != NULL && i < G_N_ELEMENTS (content_types); i++)
    if (g_str_has_suffix (name, content_types[i][0]))
      {
        sand_reply_bytes (message, SOUP_STATUS_OK, content_types[i][1], file);
        return TRUE;
      }

  return FALSE;
}
