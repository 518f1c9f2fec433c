/* Building located trees from libyaml's events.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-yaml.h"

#include <yaml.h>

#include "sand-files.h"

typedef struct
{
  SandNode *node;
  gsize size; /* as it would be written out, with its own aliases expanded */
  guint height;
} Anchor;

typedef struct
{
  yaml_parser_t parser;
  const char *text;
  SandProblems *problems;
  GHashTable *anchors;
  gsize size;
  guint deepest;
} Reader;

static SandNode *read_node (Reader *reader, yaml_event_t *event, guint depth);

static void
complain (Reader *reader, yaml_mark_t mark, char *message)
{
  sand_problems_add (reader->problems, SAND_SEVERITY_ERROR, mark.line + 1, mark.column + 1, message);
}

static char *
dup_line (const char *text, gsize number)
{
  for (const char *end; number > 0 && (end = strchr (text, '\n')) != NULL; number--)
    text = end + 1;

  return g_strndup (text, strcspn (text, "\r\n"));
}

static gboolean
has_bare_colour (const char *line)
{
  return g_regex_match_simple ("colou?r\\s*:\\s+#[0-9a-f]{3,6}\\b", line, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static const char *
explain_bare_colour (void)
{
  return _ ("A colour needs quotes, as in \"#c01c28\", because # starts a comment.");
}

/* The usual slips, told in plainer words than libyaml has. */
static const char *
recognize_slip (const char *text, gsize number)
{
  g_autofree char *line = dup_line (text, number);

  if (line[strspn (line, " ")] == '\t')
    return _ ("This line is indented with a tab. Use spaces.");
  if (has_bare_colour (line))
    return explain_bare_colour ();
  if (strstr (line, "\u00a0") != NULL)
    return _ (
      "This line has a no-break space, as text copied from a web page may. Type an ordinary space there.");
  if (g_str_has_prefix (line, "```"))
    return _ ("This line of backticks is Markdown, and no part of the scenario. Remove it.");
  if (strstr (line, "“") != NULL || strstr (line, "‘") != NULL)
    return _ ("This line has curly quotes. Put straight ones (\") around text that has a comma or a colon.");

  return NULL;
}

/* Such a line reads as plain text, so libyaml notices nothing until the next. */
static gboolean
has_colon_before_no_break_space (const char *text, gsize number)
{
  g_autofree char *line = dup_line (text, number);

  return strstr (line, ":\u00a0") != NULL;
}

static yaml_mark_t
locate_offset (const char *text, gsize offset)
{
  yaml_mark_t mark = { 0 };

  for (gsize i = 0; i < offset; i++)
    {
      mark.line += text[i] == '\n';
      mark.column = text[i] == '\n' ? 0 : mark.column + ((text[i] & 0xc0) != 0x80);
    }

  return mark;
}

static void
report_syntax (Reader *reader)
{
  const yaml_parser_t *parser = &reader->parser;
  const char *problem = parser->problem != NULL ? parser->problem : "";
  yaml_mark_t mark = parser->error == YAML_READER_ERROR ? locate_offset (reader->text, parser->problem_offset)
                                                        : parser->problem_mark;
  gboolean unclosed =
    parser->context != NULL
    && (strstr (parser->context, "flow") != NULL || strstr (parser->context, "quoted") != NULL);
  const char *slip;

  if ((slip = recognize_slip (reader->text, mark.line)) != NULL)
    complain (reader, mark, g_strdup (slip));
  else if (unclosed && (slip = recognize_slip (reader->text, parser->context_mark.line)) != NULL)
    complain (reader, parser->context_mark, g_strdup (slip));
  else if (mark.line > 0 && has_colon_before_no_break_space (reader->text, mark.line - 1))
    complain (reader, (yaml_mark_t){ .line = mark.line - 1 },
              g_strdup (recognize_slip (reader->text, mark.line - 1)));
  else if (unclosed)
    complain (
      reader, parser->context_mark,
      g_strdup_printf (_ ("The bracket or quote that opens here is not closed properly: %s on line %u."),
                       problem, (guint) mark.line + 1));
  else
    complain (
      reader, mark,
      g_strdup_printf (
        _ ("This is not valid YAML: %s. Check the indentation, and put quotes around text that has a colon."),
        problem));
}

static gboolean
next_event (Reader *reader, yaml_event_t *event)
{
  if (yaml_parser_parse (&reader->parser, event))
    return TRUE;

  report_syntax (reader);
  return FALSE;
}

static gboolean
fits (Reader *reader, yaml_mark_t mark, gsize size, guint depth)
{
  reader->size += size;
  reader->deepest = MAX (reader->deepest, depth);

  if (depth > SAND_MAX_DEPTH)
    complain (reader, mark,
              g_strdup_printf (_ ("This is nested too deeply: the limit is %d levels."), SAND_MAX_DEPTH));
  else if (reader->size > SAND_MAX_TEXT)
    complain (reader, mark,
              g_strdup (_ ("With its aliases written out, this text is past the limit of 16 MiB.")));
  else
    return TRUE;

  return FALSE;
}

/* A word processor curls the quotes that were meant to enclose text. */
static SandNode *
new_plain_scalar (const char *text)
{
  static const char opening[] = "“", closing[] = "”";
  g_autofree char *inner = NULL;

  if (!g_str_has_prefix (text, opening) || g_strcmp0 (strstr (text, closing), closing) != 0)
    return sand_node_new_scalar (text, FALSE);

  inner = g_strndup (text + strlen (opening), strlen (text) - strlen (opening) - strlen (closing));
  return sand_node_new_text (inner);
}

static SandNode *
read_scalar (Reader *reader, const yaml_event_t *event)
{
  const char *text = (const char *) event->data.scalar.value;

  if (!fits (reader, event->start_mark, event->data.scalar.length + 1, 0))
    return NULL;

  if (!g_utf8_validate_len (text, event->data.scalar.length, NULL))
    {
      complain (reader, event->start_mark, g_strdup (_ ("This text has a character that cannot be stored.")));
      return NULL;
    }

  return event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE ? new_plain_scalar (text)
                                                             : sand_node_new_text (text);
}

static SandNode *
read_alias (Reader *reader, const yaml_event_t *event, guint depth)
{
  const char *name = (const char *) event->data.alias.anchor;
  const Anchor *anchor = g_hash_table_lookup (reader->anchors, name);

  if (anchor == NULL)
    {
      complain (
        reader, event->start_mark,
        g_strdup_printf (
          _ ("Nothing before this is marked “&%s”. Put quotes around text that starts with *."), name));
      return NULL;
    }

  return fits (reader, event->start_mark, anchor->size, depth + anchor->height) ? sand_node_ref (anchor->node)
                                                                                : NULL;
}

static void
merge (SandNode *mapping, GHashTable *seen, SandNode *source)
{
  for (guint i = 0; i < sand_node_get_length (source); i++)
    if (source->type == SAND_NODE_SEQUENCE)
      merge (mapping, seen, sand_node_get_item (source, i));
    else if (g_hash_table_add (seen, sand_word_normalize (sand_node_get_key (source, i)->text)))
      {
        sand_node_append (mapping, sand_node_ref (sand_node_get_key (source, i)));
        sand_node_append (mapping, sand_node_ref (sand_node_get_item (source, i)));
      }
}

/* Reports repeated keys, and fills in what "<<" brings from other mappings. */
static void
tidy_mapping (Reader *reader, SandNode *mapping)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SandNode) merged = NULL;

  for (guint i = 0; i < sand_node_get_length (mapping); i++)
    {
      SandNode *key = sand_node_get_key (mapping, i), *value = sand_node_get_item (mapping, i);

      if (!g_hash_table_add (seen, sand_word_normalize (key->text)))
        sand_problems_error (reader->problems, key, _ ("“%s” is given twice."), key->text);
      else if (g_str_equal (key->text, "<<") && value->type != SAND_NODE_SCALAR)
        {
          merged = sand_node_ref (value);
          g_ptr_array_remove_range (mapping->children, 2 * i--, 2);
        }
      else if (sand_node_is_null (value) && sand_word_matches (key->text, "colour")
               && sand_problems_want_suggestions (reader->problems))
        {
          g_autofree char *line = dup_line (reader->text, key->line - 1);

          sand_problems_error (reader->problems, key, "%s",
                               has_bare_colour (line) ? explain_bare_colour ()
                                                      : _ ("“colour” needs a value."));
        }
    }

  merge (mapping, seen, merged);
}

static SandNode *
read_collection (Reader *reader, const yaml_event_t *start, guint depth)
{
  gboolean mapping = start->type == YAML_MAPPING_START_EVENT;
  g_autoptr (SandNode) node = mapping ? sand_node_new_mapping () : sand_node_new_sequence ();

  if (!fits (reader, start->start_mark, 1, depth + 1))
    return NULL;

  for (;;)
    {
      yaml_event_t event;
      SandNode *child;

      if (!next_event (reader, &event))
        return NULL;
      if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT)
        break;

      child = read_node (reader, &event, depth + 1);
      if (child == NULL)
        return NULL;

      sand_node_append (node, child);
      if (mapping && node->children->len % 2 == 1 && child->type != SAND_NODE_SCALAR)
        {
          sand_problems_error (reader->problems, child, _ ("A key must be a plain word."));
          return NULL;
        }
    }

  if (mapping)
    tidy_mapping (reader, node);
  return g_steal_pointer (&node);
}

static const char *
get_anchor (const yaml_event_t *event)
{
  if (event->type == YAML_SCALAR_EVENT)
    return (const char *) event->data.scalar.anchor;

  return (const char *) (event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor
                                                                 : event->data.sequence_start.anchor);
}

static void
free_anchor (gpointer anchor)
{
  sand_node_unref (((Anchor *) anchor)->node);
  g_free (anchor);
}

/* Takes @event, which starts a node inside @depth collections. */
static SandNode *
read_node (Reader *reader, yaml_event_t *event, guint depth)
{
  guint deepest = reader->deepest;
  gsize size = reader->size;
  SandNode *node;

  reader->deepest = depth;
  if (event->type == YAML_ALIAS_EVENT)
    node = read_alias (reader, event, depth);
  else
    node =
      event->type == YAML_SCALAR_EVENT ? read_scalar (reader, event) : read_collection (reader, event, depth);

  if (node != NULL && event->type != YAML_ALIAS_EVENT)
    {
      node->line = event->start_mark.line + 1;
      node->column = event->start_mark.column + 1;

      if (get_anchor (event) != NULL)
        {
          Anchor anchor = { sand_node_ref (node), reader->size - size, reader->deepest - depth };

          g_hash_table_insert (reader->anchors, g_strdup (get_anchor (event)),
                               g_memdup2 (&anchor, sizeof anchor));
        }
    }

  reader->deepest = MAX (reader->deepest, deepest);
  yaml_event_delete (event);
  return node;
}

static SandNode *
read_stream (Reader *reader)
{
  g_autoptr (SandNode) root = NULL;
  yaml_event_t event;

  while (next_event (reader, &event))
    {
      yaml_event_type_t type = event.type;
      yaml_mark_t mark = event.start_mark;

      if (type == YAML_STREAM_END_EVENT)
        return root != NULL ? g_steal_pointer (&root) : sand_node_new_null ();

      if (type >= YAML_ALIAS_EVENT && root == NULL)
        {
          if ((root = read_node (reader, &event, 0)) == NULL)
            break;
          continue;
        }

      yaml_event_delete (&event);
      if (type >= YAML_ALIAS_EVENT)
        {
          complain (reader, mark, g_strdup (_ ("A second document starts here, and a file holds only one.")));
          break;
        }
    }

  return NULL;
}

SandNode *
sand_yaml_parse (const char *text, SandProblems *problems)
{
  g_autoptr (GHashTable) anchors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_anchor);
  Reader reader = { .text = text, .problems = problems, .anchors = anchors };
  SandNode *root;

  yaml_parser_initialize (&reader.parser);
  yaml_parser_set_encoding (&reader.parser, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string (&reader.parser, (const guchar *) text, strlen (text));
  root = read_stream (&reader);
  yaml_parser_delete (&reader.parser);
  return root;
}
