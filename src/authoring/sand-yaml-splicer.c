/* Editing YAML text in place.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-yaml-splicer.h"

#include "sand-yaml-spans.h"
#include "sand-yaml-writer.h"

#define MOST_SPLICES 200
/* In bytes: how much of the text after a splice stays in reach. */
#define MARGIN 4096

struct _SandYamlSplicer
{
  GString *text;
  GSList *tail; /* the rest of the text, in pieces, set aside so that each splice need not move it */
  SandYamlSpans spans;
  gsize intact; /* the list of spans is true of whatever ends before this */
  gboolean crlf;
  GArray *splices; /* NULL once there are too many to list */
  GError *error;
};

static void
clear_splice (gpointer splice)
{
  g_free (((SandSplice *) splice)->words);
}

SandYamlSplicer *
sand_yaml_splicer_new (const char *text)
{
  SandYamlSplicer *self = g_new0 (SandYamlSplicer, 1);

  self->text = g_string_new (text);
  self->crlf = g_str_has_prefix (text + strcspn (text, "\r\n"), "\r\n");
  self->splices = g_array_new (FALSE, FALSE, sizeof (SandSplice));
  g_array_set_clear_func (self->splices, clear_splice);
  return self;
}

void
sand_yaml_splicer_free (SandYamlSplicer *self)
{
  sand_yaml_spans_clear (&self->spans);
  g_string_free (self->text, TRUE);
  g_slist_free_full (self->tail, g_free);
  g_clear_pointer (&self->splices, g_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
join_tail (SandYamlSplicer *self)
{
  for (GSList *link = self->tail; link != NULL; link = link->next)
    g_string_append (self->text, link->data);
  g_clear_slist (&self->tail, g_free);
}

const char *
sand_yaml_splicer_get_text (SandYamlSplicer *self, GError **error)
{
  join_tail (self);
  /* They take long to free, so that is done by whoever does the slow work. */
  sand_yaml_spans_clear (&self->spans);
  self->intact = 0;
  if (self->error == NULL)
    return self->text->str;
  g_propagate_error (error, g_error_copy (self->error));
  return NULL;
}

GArray *
sand_yaml_splicer_get_splices (SandYamlSplicer *self)
{
  return self->splices;
}

static void
fail (SandYamlSplicer *self, const char *path)
{
  if (self->error == NULL)
    g_set_error (&self->error, SAND_ERROR, SAND_ERROR_INVALID,
                 _ ("“%s” is written in a way that can only be changed in the text."), path);
}

/* Lines */

static gsize
find_line_start (SandYamlSplicer *self, gsize at)
{
  while (at > 0 && self->text->str[at - 1] != '\n' && self->text->str[at - 1] != '\r')
    at--;
  return at;
}

static gsize
find_line_end (SandYamlSplicer *self, gsize at)
{
  return at + strcspn (self->text->str + at, "\r\n");
}

static gsize
find_next_line (SandYamlSplicer *self, gsize at)
{
  at = find_line_end (self, at);
  at += self->text->str[at] == '\r';
  return at + (self->text->str[at] == '\n');
}

static int
get_column (SandYamlSplicer *self, gsize at)
{
  return (int) (at - find_line_start (self, at));
}

static gboolean
starts_line (SandYamlSplicer *self, gsize at, const char *filling)
{
  return (int) strspn (self->text->str + find_line_start (self, at), filling) >= get_column (self, at);
}

/* The end of the last line of an entry in a block, counting any comments that are indented under it. */
static gsize
find_entry_end (SandYamlSplicer *self, const SandSpan *span)
{
  gsize end = find_line_end (self, span->end);
  int column = get_column (self, span->entry);

  for (gsize line = find_next_line (self, end); line < self->text->len; line = find_next_line (self, line))
    {
      gsize first = line + strspn (self->text->str + line, " ");
      gboolean blank = first == find_line_end (self, line), deeper = (int) (first - line) > column;

      if (!blank && !(deeper && self->text->str[first] == '#'))
        break;
      if (deeper)
        end = find_line_end (self, line);
    }
  return end;
}

/* Splicing */

/* Many edits go from the end of the text to its start, and one that does not has it read again. */
static void
set_tail_aside (SandYamlSplicer *self, gsize end)
{
  gsize cut;

  if (self->text->len - end <= MARGIN + MARGIN)
    return;

  cut = find_next_line (self, end + MARGIN);
  self->tail = g_slist_prepend (self->tail, g_strdup (self->text->str + cut));
  g_string_truncate (self->text, cut);
}

static void
splice (SandYamlSplicer *self, gsize start, gsize end, GString *words)
{
  if (self->crlf)
    g_string_replace (words, "\n", "\r\n", 0);
  if (self->splices != NULL && self->splices->len == MOST_SPLICES)
    g_clear_pointer (&self->splices, g_array_unref);
  if (self->splices != NULL)
    g_array_append_vals (self->splices,
                         &(SandSplice){ (int) g_utf8_strlen (self->text->str, (gssize) start),
                                        (int) g_utf8_strlen (self->text->str + start, (gssize) (end - start)),
                                        g_strdup (words->str) },
                         1);
  set_tail_aside (self, end);
  g_string_erase (self->text, (gssize) start, (gssize) (end - start));
  g_string_insert (self->text, (gssize) start, words->str);
  self->intact = MIN (self->intact, start);
}

/* Puts @words, which it takes, in place of some of the text of @span. */
static void
rewrite (SandYamlSplicer *self, const SandSpan *span, gsize start, gsize end, GString *words)
{
  g_autoptr (GString) rescued = g_string_new (NULL);
  gsize line;

  while (span->parent != NULL && (span->in_flow || !starts_line (self, span->entry, " -")))
    span = span->parent;
  line = find_line_start (self, span->entry);
  for (guint i = 0; i < self->spans.comments->len; i++)
    {
      const SandComment *comment = &g_array_index (self->spans.comments, SandComment, i);

      if (comment->start >= start && comment->start < end)
        g_string_append_printf (rescued, "%*s%.*s\n", (int) strspn (self->text->str + line, " "), "",
                                (int) (comment->end - comment->start), self->text->str + comment->start);
    }
  splice (self, start, end, words);
  if (rescued->len > 0)
    splice (self, MIN (line, start), MIN (line, start), rescued);
  g_string_free (words, TRUE);
}

/* Finding */

static SandSpan *
descend (SandSpan *span, const char *step)
{
  if (*step != '#')
    return sand_span_lookup (span, step);
  /* A list of one record may be written as that record. */
  if (span->type == SAND_NODE_MAPPING)
    return g_str_equal (step, "#0") ? span : NULL;
  return sand_span_get_child (span, (guint) g_ascii_strtoull (step + 1, NULL, 10));
}

/* The deepest span on @path. @rest receives the steps that the text lacks. */
static SandSpan *
follow (SandYamlSplicer *self, const char *path, const char **rest)
{
  SandSpan *span = self->spans.root;

  for (*rest = path; span != NULL && **rest != '\0'; *rest += **rest == '/')
    {
      g_autofree char *step = g_strndup (*rest, strcspn (*rest, "/"));
      SandSpan *child = descend (span, step);

      if (child == NULL)
        break;
      span = child;
      *rest += strlen (step);
    }
  return span;
}

static SandSpan *
find (SandYamlSplicer *self, const char *path, const char **rest)
{
  SandSpan *span = follow (self, path, rest);

  if (span == NULL || span->end >= self->intact
      || (!span->in_flow && find_entry_end (self, span) >= self->intact))
    {
      if (self->intact != G_MAXSIZE)
        {
          join_tail (self);
          sand_yaml_spans_clear (&self->spans);
          sand_yaml_spans_init (&self->spans, self->text->str);
        }
      self->intact = G_MAXSIZE;
      span = follow (self, path, rest);
    }
  if (span == NULL || (span->style == '*' && **rest != '\0'))
    fail (self, path);
  return self->error == NULL ? span : NULL;
}

/* Writing */

/* How far the lines of a block of text are indented beyond its key. */
static int
get_step (SandYamlSplicer *self, const SandSpan *span)
{
  int step =
    (int) strspn (self->text->str + find_next_line (self, span->start), " ") - get_column (self, span->entry);

  return span->style == '|' ? CLAMP (step - (int) strspn (span->text, " "), 1, 9) : 2;
}

static void
replace (SandYamlSplicer *self, const SandSpan *span, const SandNode *value)
{
  gboolean one_line = span->in_flow || span->parent == NULL || !sand_yaml_wants_block (value);
  GString *words = g_string_new (NULL);

  if (one_line && span->start < span->end && (!sand_span_is_block (span) || span->parent == NULL)
      && span->style != '|' && span->style != '>')
    {
      sand_yaml_write_flow (value, span->style, words);
      rewrite (self, span, span->start, span->end, words);
      return;
    }

  g_string_append (words, span->key != NULL ? ":" : "");
  if (one_line)
    sand_yaml_write_flow (value, 0, g_string_append_c (words, ' '));
  else if (span->key != NULL)
    sand_yaml_write_value (value, get_column (self, span->entry), get_step (self, span), words);
  else
    sand_yaml_write_item (value, get_column (self, span->entry), sand_span_is_block (span), words);
  rewrite (self, span, span->lead, one_line ? span->end : find_entry_end (self, span), words);
}

static void
write_entry (const SandNode *entries, guint index, const SandSpan *model, int column, GString *out)
{
  const SandNode *value = sand_node_get_item (entries, index);
  gboolean flow = model == NULL || model->in_flow;

  if (entries->type == SAND_NODE_MAPPING)
    {
      sand_yaml_write_flow (sand_node_get_key (entries, index), 0, out);
      g_string_append (out, flow ? ": " : ":");
    }
  if (flow)
    sand_yaml_write_flow (value, 0, out);
  else if (entries->type == SAND_NODE_MAPPING)
    sand_yaml_write_value (value, column, 2, out);
  else
    sand_yaml_write_item (value, column, sand_span_is_block (model), g_string_append_c (out, '-'));
}

/* Adds the keys or items of @entries to @span, in the manner of their neighbour. */
static void
add_entries (SandYamlSplicer *self, const SandSpan *span, guint index, const SandNode *entries)
{
  const SandSpan *model = sand_span_get_child (span, index > 0 ? index - 1 : 0);
  int column = model != NULL ? get_column (self, model->entry) : 0;
  gboolean own_lines = model != NULL && (!model->in_flow || starts_line (self, model->entry, " "));
  g_autofree char *between =
    own_lines ? g_strdup_printf ("%s\n%*s", model->in_flow ? "," : "", column, "") : g_strdup (", ");
  GString *words = g_string_new (NULL);
  gsize at = model == NULL    ? span->start + 1
             : index == 0     ? model->entry
             : model->in_flow ? model->end
                              : find_entry_end (self, model);

  for (guint i = 0; i < sand_node_get_length (entries); i++)
    {
      g_string_append (words, index > 0 || i > 0 ? between : "");
      write_entry (entries, i, model, column, words);
    }
  g_string_append (words, index == 0 && model != NULL ? between : "");
  rewrite (self, span, at, at, words);
}

/* Takes @value, and nests it under each step of @path. */
static SandNode *
nest (const char *path, SandNode *value)
{
  g_autofree char *step = g_strndup (path, strcspn (path, "/"));
  const char *rest = path + strlen (step);
  SandNode *mapping;

  if (*path == '\0')
    return value;
  mapping = sand_node_new_mapping ();
  sand_node_insert (mapping, step, nest (rest + (*rest == '/'), value));
  return mapping;
}

/* The children of @entries after those of @span, which may be a lone item that stands for a list. */
static SandNode *
join (const SandSpan *span, const SandNode *entries)
{
  SandNode *joined = span->type == entries->type ? sand_span_to_node (span) : sand_node_new_sequence ();

  if (span->type != entries->type)
    sand_node_append (joined, sand_span_to_node (span));
  for (guint i = 0; i < entries->children->len; i++)
    sand_node_append (joined, sand_node_ref (entries->children->pdata[i]));
  return joined;
}

static void
extend (SandYamlSplicer *self, const SandSpan *span, guint index, const SandNode *entries)
{
  gboolean empty =
    sand_span_is_null (span) || (span->type == entries->type && sand_span_get_length (span) == 0);

  if (empty && (span->type == SAND_NODE_SCALAR || !span->in_flow))
    replace (self, span, entries);
  else if (span->type == entries->type && (span->style != 0 || !span->in_flow))
    add_entries (self, span, MIN (index, sand_span_get_length (span)), entries);
  else
    {
      g_autoptr (SandNode) joined = join (span, entries);
      replace (self, span, joined);
    }
}

/* Where a new key goes among those of @span, so that it is not buried under a long list: words and numbers
 * come before the first section, and a section before the pieces unless it is about them. */
static guint
find_room (const SandSpan *span, const SandNode *entry)
{
  gboolean plain = sand_node_get_item (entry, 0)->type == SAND_NODE_SCALAR;
  gboolean about_pieces = sand_words_include ("events victory imports", sand_node_get_key (entry, 0)->text);

  for (guint i = 1; i < sand_span_get_length (span); i++)
    {
      const SandSpan *child = sand_span_get_child (span, i);

      if (plain ? sand_span_is_block (child) || (span->parent == NULL && child->type != SAND_NODE_SCALAR)
                : span->parent == NULL && !about_pieces && sand_word_matches (child->key, "pieces"))
        return i;
    }
  return G_MAXUINT;
}

/* Comparing */

static gboolean
says_the_same (const SandSpan *span, const SandNode *value)
{
  double a, b;

  if (span->type != value->type || span->style == '*'
      || sand_span_get_length (span) != sand_node_get_length (value))
    return FALSE;
  if (span->type == SAND_NODE_SCALAR)
    return sand_span_is_null (span) || sand_node_is_null (value)
             ? sand_span_is_null (span) == sand_node_is_null (value)
             : g_str_equal (span->text, value->text)
                 || (!value->quoted && sand_number_parse (span->text, &a, NULL)
                     && sand_number_parse (value->text, &b, NULL) && a == b);
  for (guint i = 0; i < sand_span_get_length (span); i++)
    {
      const SandSpan *child = sand_span_get_child (span, i);
      const SandNode *other =
        child->key != NULL ? sand_node_lookup (value, child->key) : sand_node_get_item (value, i);

      if (other == NULL || !says_the_same (child, other))
        return FALSE;
    }
  return TRUE;
}

/* Sets one key or item, or with a NULL @value, removes it. */
static void
set_child (SandYamlSplicer *self, const char *path, const char *key, guint index, SandNode *value)
{
  g_autofree char *child =
    key != NULL ? g_build_path ("/", path, key, NULL) : g_strdup_printf ("%s/#%u", path, index);

  if (value != NULL)
    sand_yaml_splicer_set (self, child, sand_node_ref (value));
  else
    sand_yaml_splicer_remove (self, child);
}

static void
patch_mapping (SandYamlSplicer *self, const char *path, const SandSpan *span, const SandNode *value)
{
  g_autoptr (SandNode) old = sand_span_to_node (span);

  for (guint i = 0; i < sand_node_get_length (value); i++)
    set_child (self, path, sand_node_get_key (value, i)->text, 0, sand_node_get_item (value, i));
  for (guint i = sand_node_get_length (old); i-- > 0;)
    if (sand_node_lookup (value, sand_node_get_key (old, i)->text) == NULL)
      set_child (self, path, sand_node_get_key (old, i)->text, 0, NULL);
}

/* Leaves alone the items at either end that are the same, and pairs off those between. */
static void
patch_sequence (SandYamlSplicer *self, const char *path, const SandSpan *span, const SandNode *value)
{
  guint n_old = sand_span_get_length (span), n_new = sand_node_get_length (value), first = 0;
  SandNode *added = sand_node_new_sequence ();

  while (first < MIN (n_old, n_new)
         && says_the_same (sand_span_get_child (span, first), sand_node_get_item (value, first)))
    first++;
  for (; first < MIN (n_old, n_new)
         && says_the_same (sand_span_get_child (span, n_old - 1), sand_node_get_item (value, n_new - 1));
       n_old--)
    n_new--;

  for (guint i = n_old; i < n_new; i++)
    sand_node_append (added, sand_node_ref (sand_node_get_item (value, i)));
  sand_yaml_splicer_insert (self, path, n_old, added);
  for (guint i = n_old; i-- > first;)
    set_child (self, path, NULL, i, i < n_new ? sand_node_get_item (value, i) : NULL);
}

static gboolean
can_be_patched (const SandSpan *span, const SandNode *value)
{
  for (guint i = 0; i < sand_node_get_length (value) && value->type == SAND_NODE_MAPPING; i++)
    if (strpbrk (sand_node_get_key (value, i)->text, "/#") != NULL
        || *sand_node_get_key (value, i)->text == '\0')
      return FALSE;
  return span->type == value->type && sand_span_get_length (span) > 0 && sand_node_get_length (value) > 0;
}

void
sand_yaml_splicer_set (SandYamlSplicer *self, const char *path, SandNode *value)
{
  const char *rest;
  const SandSpan *span = find (self, path, &rest);
  g_autoptr (SandNode) wanted = nest (rest, value);

  if (span == NULL)
    return;
  if (*rest != '\0'
      && (strchr (rest, '#') != NULL || (span->type != SAND_NODE_MAPPING && !sand_span_is_null (span))))
    fail (self, path);
  else if (*rest != '\0')
    extend (self, span, find_room (span, wanted), wanted);
  else if (says_the_same (span, wanted))
    return;
  else if (!can_be_patched (span, wanted))
    replace (self, span, wanted);
  else if (span->type == SAND_NODE_MAPPING)
    patch_mapping (self, path, span, wanted);
  else
    patch_sequence (self, path, span, wanted);
}

void
sand_yaml_splicer_insert (SandYamlSplicer *self, const char *path, guint index, SandNode *sequence)
{
  g_autoptr (SandNode) items = sequence;
  const char *rest;
  const SandSpan *span = sand_node_get_length (items) > 0 ? find (self, path, &rest) : NULL;

  if (span == NULL)
    return;
  if (*rest != '\0')
    sand_yaml_splicer_set (self, path, g_steal_pointer (&items));
  else if (span->style == '*')
    fail (self, path);
  else
    extend (self, span, index, items);
}

/* Removing */

static void
remove_span (SandYamlSplicer *self, const SandSpan *span, guint index)
{
  const SandSpan *before = index > 0 ? sand_span_get_child (span->parent, index - 1) : NULL,
                 *after = sand_span_get_child (span->parent, index + 1);

  if (before == NULL && after == NULL)
    {
      g_autoptr (SandNode) empty = span->key != NULL ? sand_node_new_mapping () : sand_node_new_sequence ();

      replace (self, span->parent, empty);
    }
  else if (span->in_flow && before != NULL)
    rewrite (self, span, before->end, span->end, g_string_new (NULL));
  else if (!span->in_flow && starts_line (self, span->entry, " "))
    rewrite (self, span, find_line_start (self, span->entry),
             find_next_line (self, find_entry_end (self, span)), g_string_new (NULL));
  else if (after != NULL)
    rewrite (self, span, span->entry, after->entry, g_string_new (NULL));
}

void
sand_yaml_splicer_remove (SandYamlSplicer *self, const char *path)
{
  const char *rest;
  const SandSpan *span = find (self, path, &rest), *holder;
  guint index = 0;

  if (span == NULL)
    return;
  holder = *rest != '\0' ? span : span->parent;
  /* A value that is merged in from elsewhere can only be overridden. */
  if (holder != NULL && sand_span_lookup (holder, "<<") != NULL)
    sand_yaml_splicer_set (self, path, sand_node_new_null ());
  else if (*rest == '\0' && holder != NULL && g_ptr_array_find (holder->children, span, &index))
    {
      /* What happens to the first depends on what follows it now. */
      if (index == 0 && self->intact != G_MAXSIZE)
        {
          self->intact = 0;
          span = find (self, path, &rest);
        }
      if (span != NULL)
        remove_span (self, span, index);
    }
}
