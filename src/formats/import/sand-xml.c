/* Reading XML with libxml2.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-xml.h"

#include <libxml/xmlreader.h>

#define MOST_COUNT 999999999

struct _SandXml
{
  xmlTextReader *reader;
  char *part;
  GError **error;
  int type;
  gboolean empty; /* the element that has opened has no closing tag */
  const char *name;
  GPtrArray *attributes; /* names and values by turns */
};

static void
fail (SandXml *self, int line, const char *cause)
{
  g_autofree char *text = g_strstrip (g_strdelimit (g_utf8_make_valid (cause, -1), "\n", ' '));
  g_autofree char *message =
    self->part != NULL
      ? sand_format (N_ ("Line {line} of its part “{part}” cannot be read: {cause}"), line, self->part, text)
      : sand_format (N_ ("Line {line} of this XML cannot be read: {cause}"), line, text);

  if (*self->error == NULL)
    g_set_error_literal (self->error, SAND_ERROR, SAND_ERROR_INVALID, message);
}

static void
on_error (void *data, const char *message, xmlParserSeverities severity, xmlTextReaderLocatorPtr locator)
{
  if (severity == XML_PARSER_SEVERITY_ERROR)
    fail (data, xmlTextReaderLocatorLineNumber (locator), message);
}

SandXml *
sand_xml_new (GBytes *bytes, const char *part, GError **error)
{
  static gsize started;
  SandXml *self = g_new0 (SandXml, 1);

  if (g_once_init_enter (&started))
    {
      xmlInitParser ();
      g_once_init_leave (&started, 1);
    }
  self->part = g_strdup (part);
  self->error = error;
  self->attributes = g_ptr_array_new_with_free_func (g_free);
  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    self->reader = xmlReaderForMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), NULL,
                                       NULL, XML_PARSE_NONET);
  if (self->reader != NULL)
    xmlTextReaderSetErrorHandler (self->reader, on_error, self);
  return self;
}

void
sand_xml_free (SandXml *self)
{
  g_clear_pointer (&self->reader, xmlFreeTextReader);
  g_ptr_array_unref (self->attributes);
  g_free (self->part);
  g_free (self);
}

static void
read_attributes (SandXml *self)
{
  g_ptr_array_set_size (self->attributes, 0);
  while (xmlTextReaderMoveToNextAttribute (self->reader) == 1)
    {
      g_ptr_array_add (self->attributes,
                       g_strdup ((const char *) xmlTextReaderConstLocalName (self->reader)));
      g_ptr_array_add (self->attributes, g_strdup ((const char *) xmlTextReaderConstValue (self->reader)));
    }
  xmlTextReaderMoveToElement (self->reader);
}

gboolean
sand_xml_next (SandXml *self)
{
  if (self->empty)
    {
      self->empty = FALSE;
      self->type = XML_READER_TYPE_END_ELEMENT;
      return *self->error == NULL;
    }
  for (int status;
       self->reader != NULL && *self->error == NULL && (status = xmlTextReaderRead (self->reader)) != 0;)
    {
      self->type = xmlTextReaderNodeType (self->reader);
      self->name = (const char *) xmlTextReaderConstLocalName (self->reader);
      if (status < 0)
        fail (self, xmlTextReaderGetParserLineNumber (self->reader), _ ("It is damaged."));
      else if (self->type == XML_READER_TYPE_DOCUMENT_TYPE)
        fail (self, 1, _ ("It has a DOCTYPE, as a web page does and no spreadsheet or roster."));
      else if (self->type == XML_READER_TYPE_ELEMENT)
        {
          self->empty = xmlTextReaderIsEmptyElement (self->reader) == 1;
          read_attributes (self);
          return TRUE;
        }
      else if (self->type == XML_READER_TYPE_END_ELEMENT || sand_xml_get_text (self) != NULL)
        return TRUE;
    }
  self->type = XML_READER_TYPE_NONE;
  return FALSE;
}

void
sand_xml_read_text (SandXml *self, GString *text)
{
  for (int depth = 1; depth > 0 && sand_xml_next (self);)
    if (sand_xml_get_text (self) == NULL)
      depth += self->type == XML_READER_TYPE_ELEMENT ? 1 : -1;
    else if (text != NULL)
      g_string_append (text, sand_xml_get_text (self));
}

void
sand_xml_skip (SandXml *self)
{
  sand_xml_read_text (self, NULL);
}

gboolean
sand_xml_opens (SandXml *self, const char *name)
{
  return self->type == XML_READER_TYPE_ELEMENT && g_strcmp0 (self->name, name) == 0;
}

gboolean
sand_xml_closes (SandXml *self, const char *name)
{
  return self->type == XML_READER_TYPE_END_ELEMENT && g_strcmp0 (self->name, name) == 0;
}

const char *
sand_xml_get_text (SandXml *self)
{
  gboolean text = self->type == XML_READER_TYPE_TEXT || self->type == XML_READER_TYPE_CDATA
                  || self->type == XML_READER_TYPE_WHITESPACE
                  || self->type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE;

  return text ? (const char *) xmlTextReaderConstValue (self->reader) : NULL;
}

const char *
sand_xml_get_namespace (SandXml *self)
{
  const char *uri = (const char *) xmlTextReaderConstNamespaceUri (self->reader);

  return uri != NULL ? uri : "";
}

const char *
sand_xml_get (SandXml *self, const char *attribute)
{
  for (guint i = 0; i < self->attributes->len; i += 2)
    if (g_strcmp0 (self->attributes->pdata[i], attribute) == 0 && self->attributes->pdata[i + 1] != NULL)
      return self->attributes->pdata[i + 1];

  return "";
}

guint
sand_xml_get_count (SandXml *self, const char *attribute, guint fallback)
{
  const char *text = sand_xml_get (self, attribute);

  return g_ascii_isdigit (*text) ? (guint) MIN (g_ascii_strtoull (text, NULL, 10), MOST_COUNT) : fallback;
}

gboolean
sand_xml_get_boolean (SandXml *self, const char *attribute)
{
  return g_str_equal (sand_xml_get (self, attribute), "1")
         || g_str_equal (sand_xml_get (self, attribute), "true");
}
