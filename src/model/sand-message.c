/* Sentences that are translated when shown.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-message.h"

#include <math.h>

#include "sand-piece.h"
#include "sand-units.h"
#include "sand-words.h"

#define MAX_ARGS 6

/* Its arguments own their text, and hold no entity. */
struct _SandMessage
{
  char *msgid;
  SandArg args[MAX_ARGS + 1];
  char *pieces[MAX_ARGS]; /* for each argument that is a piece's name, its id */
};

typedef struct
{
  const char *start; /* at the opening brace */
  gsize length;      /* both braces included */
} Placeholder;

SandMessage *
sand_message_new (const char *msgid, const SandArg *args)
{
  SandMessage *self = g_rc_box_new0 (SandMessage);

  self->msgid = g_strdup (msgid);
  for (int i = 0; args != NULL && i < MAX_ARGS && args[i].type != SAND_ARG_END; i++)
    {
      SandArg arg = args[i];

      if (arg.type == SAND_ARG_ENTITY && SAND_IS_PIECE ((gpointer) arg.pointer))
        self->pieces[i] = g_strdup (sand_get_id ((gpointer) arg.pointer));
      if (arg.type == SAND_ARG_ENTITY)
        arg = sand_arg_text (arg.pointer != NULL ? sand_get_name ((gpointer) arg.pointer) : NULL);
      arg.pointer = g_strdup (arg.pointer);
      self->args[i] = arg;
    }

  return self;
}

SandMessage *
sand_message_ref (SandMessage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandMessage *self = data;

  g_free (self->msgid);
  for (int i = 0; i < MAX_ARGS; i++)
    {
      g_free ((gpointer) self->args[i].pointer);
      g_free (self->pieces[i]);
    }
}

void
sand_message_unref (SandMessage *self)
{
  g_return_if_fail (self != NULL);

  g_rc_box_release_full (self, clear);
}

gboolean
sand_message_has_same_text (const SandMessage *self, const SandMessage *other)
{
  return self != NULL && other != NULL ? g_str_equal (self->msgid, other->msgid) : self == other;
}

gboolean
sand_message_equal (const SandMessage *self, const SandMessage *other)
{
  g_return_val_if_fail (other != NULL, FALSE);

  if (!sand_message_has_same_text (self, other))
    return FALSE;

  for (int i = 0; self != NULL && i < MAX_ARGS; i++)
    if (self->args[i].type != other->args[i].type || self->args[i].number != other->args[i].number
        || g_strcmp0 (self->args[i].pointer, other->args[i].pointer) != 0)
      return FALSE;

  return TRUE;
}

static gboolean
next_placeholder (const char *text, Placeholder *found)
{
  for (const char *p = strchr (text, '{'); p != NULL; p = strchr (p + 1, '{'))
    {
      gsize length = strspn (p + 1, "abcdefghijklmnopqrstuvwxyz0123456789-_");

      if (length > 0 && p[length + 1] == '}')
        {
          *found = (Placeholder){ p, length + 2 };
          return TRUE;
        }
    }

  return FALSE;
}

static int
find_name (const Placeholder *names, int n_names, Placeholder name)
{
  for (int i = 0; i < n_names; i++)
    if (names[i].length == name.length && memcmp (names[i].start, name.start, name.length) == 0)
      return i;

  return -1;
}

static int
list_names (const char *english, Placeholder names[MAX_ARGS])
{
  Placeholder name;
  int n_names = 0;

  for (const char *p = english; n_names < MAX_ARGS && next_placeholder (p, &name);
       p = name.start + name.length)
    if (find_name (names, n_names, name) < 0)
      names[n_names++] = name;

  return n_names;
}

/* gettext takes the empty string for a request for the catalogue's header. */
static const char *
translate (const char *msgid)
{
  return msgid == NULL || *msgid == '\0' ? "" : _ (msgid);
}

static char *
format_number (double number)
{
  double rounded = round (number * 100) / 100;

  return g_strdup_printf ("%s%.10g", rounded < 0 ? "−" : "", fabs (rounded));
}

char *
sand_format_distance (double inches)
{
  g_autofree char *number = format_number (round (inches * sand_units_get_scale () * 10) / 10);

  return g_strconcat (number, sand_units_are_metric () ? "\u00a0cm" : "″", NULL);
}

static char *
format_arg (const SandArg *arg)
{
  switch (arg->type)
    {
    case SAND_ARG_NUMBER:
      return format_number (arg->number);
    case SAND_ARG_DISTANCE:
      return sand_format_distance (arg->number);
    case SAND_ARG_CARD:
      return sand_card_dup_name ((SandCard) arg->number);
    case SAND_ARG_TERM:
      return g_strdup (translate (arg->pointer));
    default:
      return g_strdup (arg->pointer != NULL ? arg->pointer : "");
    }
}

const char *
sand_message_get_msgid (const SandMessage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->msgid;
}

const char *
sand_message_get_piece (const SandMessage *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (int i = 0; i < MAX_ARGS; i++)
    if (self->pieces[i] != NULL && index-- == 0)
      return self->pieces[i];

  return NULL;
}

/* Whether the name that fills @placeholder, after @before, should read "the Garrison". A title or a file
 * keeps its capital, and so does whatever follows a stop, a colon or a quotation mark. */
static gboolean
loses_capital (const char *name, Placeholder placeholder, const GString *before)
{
  static const char *const verbatim[] = { "{title}", "{battle}", "{file}", "{name}",
                                          "{value}", "{before}", "{after}" };

  if (!g_str_has_prefix (name, "The ") || !g_unichar_isupper (g_utf8_get_char (name + strlen ("The ")))
      || before->len < 2 || before->str[before->len - 1] != ' '
      || !g_ascii_isalpha (before->str[before->len - 2]))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (verbatim); i++)
    if (g_str_has_prefix (placeholder.start, verbatim[i]))
      return FALSE;

  return TRUE;
}

char *
sand_message_translate (const SandMessage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_auto (GStrv) forms = g_strsplit (self->msgid, SAND_PLURAL_SEPARATOR, 2);
  gboolean plural = g_strv_length (forms) == 2;
  Placeholder names[MAX_ARGS], name;
  int n_names = list_names (plural ? forms[1] : self->msgid, names);
  GString *out = g_string_new (NULL);
  const char *text;
  gboolean english;

  if (plural)
    {
      int index = find_name (names, n_names, (Placeholder){ "{n}", 3 });
      double n = index >= 0 ? fabs (self->args[index].number) : 0;

      text = sand_translate_plural (forms[0], forms[1], n == floor (n) && n < G_MAXINT ? (gulong) n : 2);
    }
  else
    text = translate (self->msgid);
  english = g_strv_contains ((const char *const *) forms, text);

  for (; next_placeholder (text, &name); text = name.start + name.length)
    {
      int index = find_name (names, n_names, name);
      g_autofree char *filling =
        index >= 0 ? format_arg (&self->args[index]) : g_strndup (name.start, name.length);

      g_string_append_len (out, text, name.start - text);
      if (english && loses_capital (filling, name, out))
        filling[0] = 't';
      g_string_append (out, filling);
    }

  return g_string_free (g_string_append (out, text), FALSE);
}

char *
sand_format_phrase (const char *msgid, const SandArg *args)
{
  g_autoptr (SandMessage) message = sand_message_new (msgid, args);

  return sand_message_translate (message);
}

static SandNode *
arg_to_node (const SandArg *arg, const char *piece)
{
  SandNode *node;

  if (piece != NULL)
    {
      node = sand_node_new_sequence ();
      sand_node_append (node, sand_node_new_text (arg->pointer));
      sand_node_append (node, sand_node_new_text (piece));
      return node;
    }
  if (arg->type == SAND_ARG_NUMBER)
    return sand_node_new_number (isfinite (arg->number) ? arg->number : 0);
  if (arg->type == SAND_ARG_TEXT)
    return sand_node_new_text (arg->pointer != NULL ? arg->pointer : "");

  node = sand_node_new_mapping ();
  if (arg->type == SAND_ARG_DISTANCE)
    sand_node_insert (node, "inches", sand_node_new_number (isfinite (arg->number) ? arg->number : 0));
  else if (arg->type == SAND_ARG_CARD)
    sand_node_insert (node, "card", sand_node_new_text (sand_card_get_code ((SandCard) arg->number)));
  else
    sand_node_insert (node, "term", sand_node_new_text (arg->pointer));
  return node;
}

SandNode *
sand_message_to_node (const SandMessage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandNode *node = sand_node_new_sequence ();

  sand_node_append (node, sand_node_new_text (self->msgid));
  for (int i = 0; self->args[i].type != SAND_ARG_END; i++)
    sand_node_append (node, arg_to_node (&self->args[i], self->pieces[i]));

  return node;
}

/* A piece is written as its name and then its id. */
static const char *
get_piece_text (const SandNode *node, guint index)
{
  return node->type == SAND_NODE_SEQUENCE && sand_node_get_length (node) == 2
           ? sand_node_get_item (node, index)->text
           : NULL;
}

static SandArg
arg_from_node (const SandNode *node)
{
  const char *inches = sand_node_lookup_text (node, "inches");
  double number;

  if (node->type == SAND_NODE_SCALAR)
    return !node->quoted && sand_number_parse (node->text, &number, NULL) ? sand_arg_number (number)
                                                                          : sand_arg_text (node->text);
  if (node->type == SAND_NODE_SEQUENCE)
    return sand_arg_text (get_piece_text (node, 0));
  if (inches != NULL && sand_number_parse (inches, &number, NULL))
    return sand_inches (number);
  if (sand_node_lookup (node, "card") != NULL)
    return sand_card_term (sand_card_parse (sand_node_lookup_text (node, "card")));

  return sand_term (sand_node_lookup_text (node, "term"));
}

SandMessage *
sand_message_new_from_node (const SandNode *node)
{
  guint length = sand_node_get_length (node);
  SandArg args[MAX_ARGS + 1] = { 0 };
  SandMessage *self;

  if (length == 0 || length > MAX_ARGS + 1 || node->type != SAND_NODE_SEQUENCE
      || sand_node_get_item (node, 0)->text == NULL)
    return NULL;

  for (guint i = 1; i < length; i++)
    args[i - 1] = arg_from_node (sand_node_get_item (node, i));

  self = sand_message_new (sand_node_get_item (node, 0)->text, args);
  for (guint i = 1; i < length; i++)
    self->pieces[i - 1] = g_strdup (get_piece_text (sand_node_get_item (node, i), 1));

  return self;
}
