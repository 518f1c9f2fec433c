/* A rule set's own terrain on a measured table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-map-rows.h"

#include "sand-model-private.h"

struct _SandMapRows
{
  SandProperty *properties;
  SandProperty item, *fields; /* of the terrain */
  SandChoice kinds[SAND_TERRAIN_ZONE + 1 + SAND_MAX_GROUNDS + 1];
};

static SandProperty *
copy_rows (const SandProperty *rows)
{
  return g_memdup2 (rows, (sand_properties_count (rows) + 1) * sizeof *rows);
}

static SandProperty *
find_row (SandProperty *rows, const char *name)
{
  while (!g_str_equal (rows->name, name))
    rows++;
  return rows;
}

SandMapRows *
sand_map_rows_new (void)
{
  SandMapRows *self = g_new0 (SandMapRows, 1);
  SandProperty *terrain;

  self->properties = copy_rows (sand_map_properties);
  terrain = find_row (self->properties, sand_key_get_name (KEY_TERRAIN));
  self->item = *terrain->item;
  self->item.fields = self->fields = copy_rows (self->item.fields);
  terrain->item = &self->item;
  memcpy (self->kinds, sand_terrain_kinds, (SAND_TERRAIN_ZONE + 1) * sizeof *self->kinds);
  find_row (self->fields, "kind")->choices = self->kinds;
  return self;
}

void
sand_map_rows_free (SandMapRows *self)
{
  g_free (self->properties);
  g_free (self->fields);
  g_free (self);
}

const SandProperty *
sand_map_rows_get_properties (const SandMapRows *self)
{
  return self->properties;
}

const SandChoice *
sand_map_rows_get_terrain_choices (const SandMapRows *self)
{
  return self->kinds;
}

void
sand_map_rows_add_terrain (SandMapRows *self, const SandLegend *legend)
{
  for (guint i = 0; i + 1 < legend->n_grounds; i++)
    if (sand_choices_find (self->kinds, legend->grounds[i].id) < 0)
      self->kinds[sand_choices_count (self->kinds)] =
        (SandChoice){ legend->grounds[i].id, legend->grounds[i].name };
}

SandTerrainKind
sand_ground_get_terrain_kind (const SandGround *ground)
{
  static const SandTerrainKind kinds[SAND_SCENERY_NONE] = {
    [SAND_SCENERY_CLEAR] = SAND_TERRAIN_FIELD, [SAND_SCENERY_FIELD] = SAND_TERRAIN_FIELD,
    [SAND_SCENERY_SAND] = SAND_TERRAIN_FIELD,  [SAND_SCENERY_ROUGH] = SAND_TERRAIN_ROUGH,
    [SAND_SCENERY_SCRUB] = SAND_TERRAIN_SCRUB, [SAND_SCENERY_MARSH] = SAND_TERRAIN_MARSH,
    [SAND_SCENERY_HILL] = SAND_TERRAIN_HILL,   [SAND_SCENERY_MOUNTAIN] = SAND_TERRAIN_HILL,
    [SAND_SCENERY_WOOD] = SAND_TERRAIN_WOOD,   [SAND_SCENERY_ORCHARD] = SAND_TERRAIN_WOOD,
    [SAND_SCENERY_TOWN] = SAND_TERRAIN_TOWN,   [SAND_SCENERY_FORT] = SAND_TERRAIN_TOWN,
    [SAND_SCENERY_WATER] = SAND_TERRAIN_LAKE,  [SAND_SCENERY_RIVER] = SAND_TERRAIN_RIVER,
    [SAND_SCENERY_FORD] = SAND_TERRAIN_FORD,   [SAND_SCENERY_BRIDGE] = SAND_TERRAIN_BRIDGE,
    [SAND_SCENERY_ROAD] = SAND_TERRAIN_ROAD,   [SAND_SCENERY_RAILWAY] = SAND_TERRAIN_RAILWAY,
  };
  const char *hyphen = strrchr (ground->id, '-');
  /* So "barbed-wire" is wire, which no cell of a grid can look like. */
  int named = sand_choices_find (sand_terrain_kinds, hyphen != NULL ? hyphen + 1 : ground->id);

  return named >= 0 && named != SAND_TERRAIN_ZONE && !ground->has_looks ? (SandTerrainKind) named
                                                                        : kinds[ground->scenery];
}
