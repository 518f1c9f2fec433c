/* A rule set with no scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-lone-rule-set.h"

#include "sand-registry.h"

gboolean
sand_is_lone_rule_set (const SandNode *root)
{
  return sand_node_lookup (root, "rules") == NULL && sand_node_lookup (root, "sides") == NULL
         && (sand_node_lookup (root, "kinds") != NULL || sand_node_lookup (root, "values") != NULL
             || sand_node_lookup (root, "actions") != NULL);
}

/* The sides that its chits name, and enough others to make two. */
static SandNode *
new_sides_for (const SandNode *rule_set)
{
  static const char *const usual[] = { "red", "blue" };
  const SandNode *chits = sand_node_lookup (sand_node_lookup (rule_set, "sequence"), "chits");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  SandNode *sides = sand_node_new_sequence ();
  guint n_chits = sand_node_get_length (chits);

  for (guint i = 0; i < n_chits || sand_node_get_length (sides) < G_N_ELEMENTS (usual); i++)
    {
      const char *id =
        i < n_chits ? sand_node_lookup_text (sand_node_get_item (chits, i), "side") : usual[i - n_chits];

      if (id != NULL && g_hash_table_add (seen, (gpointer) id))
        sand_node_insert (sand_node_append (sides, sand_node_new_mapping ()), "id", sand_node_new_text (id));
    }
  return sides;
}

SandNode *
sand_lone_rule_set_new_scenario (SandNode *rule_set)
{
  const char *title = sand_node_lookup_text (rule_set, "title");
  SandNode *root = sand_node_new_mapping ();

  sand_node_insert (root, "title", sand_node_new_text (title != NULL ? title : _ ("Rule Set")));
  sand_node_insert (root, "rules", sand_node_new_text (sand_registry_get_custom_book ()->name));
  sand_node_insert (root, "sides", new_sides_for (rule_set));
  sand_node_insert (root, "rule-set", sand_node_ref (rule_set));
  return root;
}
