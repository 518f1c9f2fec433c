/* XML, read one tag or run of text at a time. It uses no network and expands no entities: a document that
 * declares any is refused. Names are without their prefixes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

typedef struct _SandXml SandXml;

/* With no @bytes it is empty. @part names it within an archive, or is NULL. Its first fault goes to @error,
 * which must outlive it, and it stops once anything has set that. */
SandXml *sand_xml_new (GBytes *bytes, const char *part, GError **error);
void sand_xml_free (SandXml *self);

/* FALSE at the end. An empty element both opens and closes. */
gboolean sand_xml_next (SandXml *self);
/* Goes on to the tag that closes the element which has just opened. */
void sand_xml_skip (SandXml *self);
/* The same, adding the text within it to @text. */
void sand_xml_read_text (SandXml *self, GString *text);

gboolean sand_xml_opens (SandXml *self, const char *name);
gboolean sand_xml_closes (SandXml *self, const char *name);
/* NULL at a tag. */
const char *sand_xml_get_text (SandXml *self);

/* These are of the element that has just opened, and give "" for what it lacks. */
const char *sand_xml_get_namespace (SandXml *self);
const char *sand_xml_get (SandXml *self, const char *attribute);
/* A whole number, held below a billion so that a few can be added. */
guint sand_xml_get_count (SandXml *self, const char *attribute, guint fallback);
gboolean sand_xml_get_boolean (SandXml *self, const char *attribute);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandXml, sand_xml_free)
