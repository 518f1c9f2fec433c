/* A shared rule set, which is a document of its own. The scenario is always read with what its file holds, so
 * it is read again whenever that is saved.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"
#include "sand-location.h"
#include "sand-shipped-rule-sets.h"

static void
on_standing_changed (SandDocument *self, SandDocument *rule_set)
{
  if (g_strcmp0 (self->rule_set_text, rule_set->saved_text) != 0)
    {
      g_free (self->rule_set_text);
      self->rule_set_text = g_strdup (rule_set->saved_text);
      self->edition++;
      sand_document_work (self);
    }
  g_signal_emit_by_name (self, "standing-changed");
}

static void
on_opened (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandDocument) self = data;
  g_autoptr (SandDocument) opened = sand_document_open_finish (result, NULL);

  /* Two scenarios that name each other would go on opening for ever. */
  if (opened != NULL)
    g_clear_pointer (&opened->rule_set_path, g_free);
  if (opened == NULL || self->rule_set != NULL
      || g_strcmp0 (sand_document_open_get_source (result), self->rule_set_path) != 0)
    return;

  self->rule_set = g_steal_pointer (&opened);
  g_free (self->rule_set_text);
  self->rule_set_text = g_strdup (self->rule_set->saved_text);
  g_signal_connect_object (self->rule_set, "standing-changed", G_CALLBACK (on_standing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rule_set, "notice", G_CALLBACK (sand_document_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit_by_name (self, "read");
  g_signal_emit_by_name (self, "standing-changed");
}

void
sand_document_follow_rule_set (SandDocument *self)
{
  const char *name = sand_parsed_scenario_get_rule_set_file (self->reading);
  g_autofree char *found =
    name != NULL && self->path != NULL ? sand_file_dup_neighbour (self->path, name) : NULL;
  g_autofree char *path = found != NULL ? g_canonicalize_filename (found, NULL) : NULL;

  /* Text that is half typed may name none, or one that is not there. */
  if (g_strcmp0 (path, self->rule_set_path) == 0
      || (sand_document_is_broken (self) && self->rule_set != NULL))
    return;

  g_clear_object (&self->rule_set);
  g_free (self->rule_set_path);
  self->rule_set_path = g_steal_pointer (&path);
  if (self->rule_set_path != NULL && !g_str_equal (self->rule_set_path, self->path))
    sand_document_open_async (self->rule_set_path, self->encoding, NULL, on_opened, g_object_ref (self));
}

const char *
sand_document_get_missing_rule_set (SandDocument *self)
{
  const char *name = sand_parsed_scenario_get_named_rules (self->reading);
  g_autofree char *folder = NULL, *beside = NULL, *found = NULL, *shipped = NULL;

  if (name == NULL || *name == '\0' || self->path == NULL || !sand_document_is_broken (self))
    return NULL;

  found = sand_file_dup_neighbour (self->path, name);
  if (found == NULL)
    return (shipped = sand_shipped_rule_set_dup_text (name)) == NULL ? name : NULL;

  /* If the scenario has never worked with the file that was pointed out, that may be the wrong one. */
  folder = g_path_get_dirname (self->path);
  beside = g_canonicalize_filename (name, folder);
  return self->parsed == NULL && !g_file_test (beside, G_FILE_TEST_IS_REGULAR) ? name : NULL;
}

void
sand_document_choose_rule_set (SandDocument *self, const char *path)
{
  const char *name = sand_document_get_missing_rule_set (self);
  g_autoptr (GError) error = NULL;

  if (name == NULL)
    return;
  if (!sand_file_remember_neighbour (self->path, name, path, &error)
      || (self->rule_set != NULL && !sand_document_flush (self->rule_set, &error)))
    {
      sand_document_notify (self, error->message);
      return;
    }

  g_clear_object (&self->rule_set);
  g_clear_pointer (&self->rule_set_path, g_free);
  self->edition++;
  sand_document_work (self);
}

void
sand_document_pass_on_rule_set (SandDocument *self, const char *path)
{
  const char *name = sand_parsed_scenario_get_named_rules (self->reading);
  g_autofree char *old =
    name != NULL && self->path != NULL ? sand_file_dup_neighbour (self->path, name) : NULL;
  g_autofree char *new = old != NULL ? sand_file_dup_neighbour (path, name) : NULL;

  /* Should this fail, the editor asks again. */
  if (old != NULL && new == NULL && sand_path_is_in_portal (path))
    sand_file_remember_neighbour (path, name, old, NULL);
}

SandDocument *
sand_document_get_rule_set (SandDocument *self)
{
  if (self->rule_set != NULL)
    return self->rule_set->parsed == NULL || sand_parsed_scenario_is_rule_set (self->rule_set->parsed)
             ? self->rule_set
             : NULL;

  return self->parsed != NULL && sand_parsed_scenario_get_rule_set (self->parsed) != NULL
             && sand_parsed_scenario_get_rule_set_file (self->parsed) == NULL
           ? self
           : NULL;
}

char *
sand_document_dup_shipped_rules_title (SandDocument *self)
{
  const char *name = self->parsed != NULL ? sand_parsed_scenario_get_rule_set_file (self->parsed) : NULL;

  return name != NULL && self->rule_set == NULL ? sand_shipped_rule_set_dup_title (name) : NULL;
}

void
sand_document_copy_shipped_rules (SandDocument *self)
{
  g_autofree char *text = NULL;

  if (!sand_document_catch_up (self))
    return;

  text = sand_shipped_rule_set_write_into (sand_document_peek_text (self));
  if (text != NULL)
    sand_document_set_text (self, text);
  else
    sand_document_notify (self, _ ("Put “rule-set” on a line of its own first."));
}
