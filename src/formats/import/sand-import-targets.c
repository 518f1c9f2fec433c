/* What a column can be for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

/* Each has a second name for a game that has a value of the first. */
static const SandProperty own_targets[][2] = {
  { { "men", N_ ("Men"), .type = SAND_VALUE_NUMBER },
    { "sandtable.men", N_ ("Men"), .type = SAND_VALUE_NUMBER } },
  { { "seat", N_ ("Seat"), .type = SAND_VALUE_TEXT },
    { "sandtable.seat", N_ ("Seat"), .type = SAND_VALUE_TEXT } },
};
static const SandProperty name_end = { "rest-of-name", N_ ("Rest of the Name"), .type = SAND_VALUE_TEXT };
static const SandProperty id = { "id", N_ ("Id"), .type = SAND_VALUE_ID };

static const SandProperty *
add (SandTargets *self, GHashTable *named, const SandProperty *target)
{
  if (!g_hash_table_contains (named, target->name))
    {
      g_hash_table_insert (named, (gpointer) target->name, (gpointer) target);
      g_ptr_array_add (self->all, (gpointer) target);
    }
  return g_hash_table_lookup (named, target->name);
}

static void
add_kind (SandTargets *self, GHashTable *named, const SandKind *kind)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot), *target;

      if (sand_property_is_derived (property) || property->flags & SAND_INTERNAL)
        continue;
      target = add (self, named, property);
      if (self->figures == NULL && property->role == SAND_ROLE_FIGURES)
        self->figures = target;
      if (self->weapon == NULL && property->role == SAND_ROLE_WEAPON)
        self->weapon = target;
      if (self->number == NULL && property == sand_kind_get_number_property (kind))
        self->number = target;
    }
}

/* Moves @target up beside the group, among what most sheets have. */
static void
promote (SandTargets *self, const SandProperty *target)
{
  guint group;

  if (g_ptr_array_find (self->all, self->group, &group) && g_ptr_array_remove (self->all, (gpointer) target))
    g_ptr_array_insert (self->all, (int) group + 1, (gpointer) target);
}

SandTargets *
sand_targets_new (SandGame *game)
{
  SandTargets *self = g_atomic_rc_box_new0 (SandTargets);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));
  SandChoice *choices = g_new0 (SandChoice, kinds->len + 1);
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  const SandProperty *strength;

  self->all = g_ptr_array_new ();
  self->kind = (SandProperty){ "kind", N_ ("Kind"), .type = SAND_VALUE_CHOICE, .choices = choices };
  add (self, named, &self->kind);
  for (guint i = 0; i < kinds->len; i++)
    {
      choices[i] =
        (SandChoice){ sand_kind_get_name (kinds->pdata[i]), sand_kind_get_info (kinds->pdata[i])->label };
      add_kind (self, named, kinds->pdata[i]);
    }

  /* A club's own rules may count a unit in points of strength. */
  strength = g_hash_table_lookup (named, "strength");
  if (self->figures == NULL && strength != NULL && sand_property_is_number (strength))
    self->figures = strength;
  self->name = g_hash_table_lookup (named, "name");
  self->side = g_hash_table_lookup (named, "side");
  self->group = g_hash_table_lookup (named, "group");
  self->notes = g_hash_table_lookup (named, "notes");
  if (self->figures != NULL)
    self->men = add (self, named, &own_targets[0][g_hash_table_contains (named, "men")]);
  self->seat = add (self, named, &own_targets[1][g_hash_table_contains (named, "seat")]);
  promote (self, self->seat);
  promote (self, self->men);
  self->name_end = add (self, named, &name_end);
  self->id = add (self, named, &id);
  return self;
}

static void
clear (gpointer data)
{
  SandTargets *self = data;

  g_free ((gpointer) self->kind.choices);
  g_ptr_array_unref (self->all);
}

void
sand_targets_unref (SandTargets *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const SandProperty *
sand_import_find_target (SandImport *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *suggestion = NULL;

  for (int by_label = 0; by_label < 2; by_label++)
    for (guint i = 0; i < self->targets->all->len; i++)
      {
        const SandProperty *target = self->targets->all->pdata[i];

        if (sand_import_is_term (name, target->name, by_label ? target->label : NULL))
          return target;
        if (by_label)
          g_ptr_array_add (names, (gpointer) target->name);
      }
  if (error != NULL)
    {
      suggestion = sand_word_suggest (name, names);
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("No piece in this game has a property “%s”. %s"),
                   name, suggestion);
    }
  return NULL;
}
